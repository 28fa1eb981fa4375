"""What the page's forms offer: the pack's actions, regions and examples, and the values that each fact takes."""

from collections.abc import Iterable
from pathlib import Path

from lexhorn.adjudicator.literals import quoted
from lexhorn.adjudicator.result import Part
from lexhorn.agents.labels import Labels, capital, labels_of
from lexhorn.agents.phrases import Language
from lexhorn.agents.reader import has_cues
from lexhorn.cli.service.law import NotFound
from lexhorn.cli.service.worksheet.sheet import verdict_words
from lexhorn.compiler.quantities import BOOLEAN, DURATION, Number, Unit, show
from lexhorn.compiler.rules import Pack
from lexhorn.compiler.vocabulary import Fact
from lexhorn.grammar.encoding import read_text
from lexhorn.grammar.limits import MEGABYTE

MOST_EXAMPLES = 4


class Option(Part):
    value: str
    label: str
    note: str = ""


class Field(Part):
    """A fact has `choices` or `units`, or is a date or a plain number."""

    name: str
    owner: str
    type: str
    label: str
    note: str
    choices: list[Option]
    units: list[Option]
    unit: str | None
    presumed: str | None


class Fields(Part):
    fields: list[Field]


class Glossary(Part):
    """`reads` says whether the pack can take facts from a narrative, and `models` whether the server has any."""

    name: str
    title: str
    reads: bool
    models: bool
    sides: dict[str, str]
    verdicts: dict[str, str]
    article: str
    review: str
    actions: list[Option]
    regions: list[Option]
    dated: list[Field]
    examples: list[str]


def glossary(pack: Pack, language: Language, *, models: bool) -> Glossary:
    say, vocabulary = labels_of(pack, language), pack.vocabulary
    examples = sorted(pack.root.glob("examples/*.txt")) if pack.root else list[Path]()
    sides = say.words["side"] | {"record": say("condition.undisputed")}
    return Glossary(
        name=pack.name,
        title=pack.title or pack.name,
        reads=has_cues(pack),
        models=models,
        sides={side: capital(words) for side, words in sides.items()},
        verdicts=verdict_words(say),
        article=say.words["article"],
        review=say("review"),
        actions=[Option(value=name, **say.of(action)._asdict()) for name, action in vocabulary.actions.items()],
        regions=[Option(value=code.upper(), label=say.region(code)) for code in sorted(pack.regions)],
        dated=[_field(fact, say) for fact in vocabulary.parameters.values() if fact.dated is not None],
        examples=[read_text(path, MEGABYTE) for path in examples[:MOST_EXAMPLES]],
    )


def fields(action: str | None, pack: Pack, language: Language) -> Fields:
    """Of one action, or of the person."""
    vocabulary = pack.vocabulary
    if action is not None and action not in vocabulary.actions:
        raise NotFound(f"the pack {pack.name} has no action {quoted(action)}")
    facts = vocabulary.actor if action is None else vocabulary.actions[action].facts
    return Fields(fields=[_field(fact, labels_of(pack, language)) for fact in facts.values()])


def _field(fact: Fact, say: Labels) -> Field:
    type, currency = fact.type, say.vocabulary.currency
    choices = ("true", "false") if type.kind == BOOLEAN else type.choices
    usual = None if not type.is_quantity or type.is_plain_number else show(2, type, currency).partition(" ")[2]
    units = _one_of_each_size((u for u in say.vocabulary.units.values() if usual and u.kind == type.kind), usual)
    return Field(
        name=fact.name,
        owner=fact.owner,
        type=type.kind,
        **say.of(fact)._asdict(),
        choices=[Option(value=name, label=say.choice(fact, name)) for name in choices],
        units=[Option(value=unit.name, label=say.unit(unit)) for unit in units],
        unit=usual,
        presumed=None if fact.presumed is None else say.values(show(fact.presumed, type, currency), fact),
    )


def _one_of_each_size(units: Iterable[Unit], usual: str | None) -> list[Unit]:
    """In the spelling that a value is shown in, which for a period is the plural."""

    def fitness(unit: Unit) -> tuple[bool, bool]:
        return unit.name == usual, unit.kind == DURATION and unit.name.endswith("s")

    best: dict[Number, Unit] = {}
    for unit in sorted(units, key=fitness, reverse=True):
        best.setdefault(unit.size, unit)
    return [best[size] for size in sorted(best)]
