import copy
import inspect
import pickle
from dataclasses import FrozenInstanceError, asdict, dataclass, field, replace

import pytest

from lexhorn.grammar.records import record
from lexhorn.grammar.source import Source, Span


def defined(decorate):
    @decorate
    class Base:
        name: str

    @decorate
    class Child(Base):
        size: int = 3
        label: str = field(default="", compare=False, repr=False)
        parts: tuple = field(default_factory=tuple)

    return Base, Child


@pytest.mark.parametrize("eq", [True, False])
def test_a_record_behaves_as_a_frozen_dataclass(eq):
    def observed(base, child):
        one = child("a", label="x")
        with pytest.raises(FrozenInstanceError):
            one.size = 4
        with pytest.raises(FrozenInstanceError):
            del one.size
        with pytest.raises(TypeError):
            child()
        others = (child("a"), child("a", 4), base("a"), copy.copy(one), replace(one, parts=(1,)), "a")
        return (
            repr(one).rpartition(".")[2],
            asdict(one),
            [(other == one, hash(other) == hash(one)) for other in others],
            list(inspect.signature(child).parameters),
            child.__match_args__,
            hasattr(one, "__dict__"),
        )

    assert observed(*defined(record(eq=eq))) == observed(*defined(dataclass(frozen=True, slots=True, eq=eq)))


def test_a_record_can_be_pickled():
    assert pickle.loads(pickle.dumps(Span(Source("a.law", "one two"), 4, 7))).text == "two"
