"""A cue's pattern: a regular expression with named words, bounded gaps and at most one kind of slot."""

import re
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from lexhorn.agents.reader.dates import DATE_PATTERN
from lexhorn.agents.reader.figures import NUMBER, figure_pattern
from lexhorn.agents.reader.needles import Needles, needles_of
from lexhorn.agents.reader.text import DEFENDANT, NARROW
from lexhorn.grammar.source import Diagnostic, Fault, InputError, Source, Span, suggest

SLOTS = ("figure", "number", "date", "list")
BUILT_IN_WORDS = {"defendant": f"{DEFENDANT}{{1,40}}", "a_date": DATE_PATTERN, "a_number": NUMBER}
LONGEST_REPEAT, LONGEST_PATTERN = 200, 50_000
WORD = re.compile(r"\{([a-z_][a-z0-9_]*)\}")
GAP = re.compile(r"(~~?)([0-9]+)")
ESCAPE_OR_CLASS = re.compile(r"\\.|\[(?:\\.|[^\]\\])*\]")
REPEAT = re.compile(r"[*+]|\{[0-9]*,\}|\{(?:[0-9]*,)?([0-9]+)\}")
WIDE = {code: re.escape(chr(narrow)) for code, narrow in NARROW.items()}


@dataclass(frozen=True, eq=False)
class Pattern:
    """Compiled when first used, since a narrative needs few of a pack's patterns.

    `outline` is the source without what fills its slot, which is slow to parse and gives no needle.
    """

    span: Span
    source: str
    slot: str | None = None
    outline: str | None = None

    def fault(self) -> Diagnostic | None:
        try:
            with warnings.catch_warnings(action="error"):
                compiled = re.compile(self.source)
        except (re.error, Warning, RecursionError, OverflowError) as error:
            return Diagnostic("cue-pattern", self.span, f"not a valid pattern: {getattr(error, 'msg', error)}")
        if compiled.match(""):
            return Diagnostic("cue-pattern", self.span, "this pattern matches where there is no text")
        return None

    @cached_property
    def regex(self) -> re.Pattern[str]:
        if fault := self.fault():
            raise InputError(str(fault))
        return re.compile(self.source)

    @cached_property
    def _needles(self) -> tuple[Needles, ...]:
        return needles_of(self.outline or self.source)

    def may_be_in(self, pieces: set[str]) -> bool:
        """`pieces` are a text's `characters_and_pairs`. If this is false, the pattern has no match there."""
        return not any(map(pieces.isdisjoint, self._needles))


NO_PATTERN = Pattern(Span(Source("", ""), 0, 0), "(?!)")


class Words:
    """The named parts that a pack's patterns share."""

    def __init__(self, written: Mapping[str, tuple[str, Span]]) -> None:
        self._written = written
        self._expanded = dict(BUILT_IN_WORDS)
        self._open: list[str] = []

    def pattern(self, written: str, span: Span, units: Iterable[str] = ()) -> Pattern:
        source = self._expand(written, span)
        slots = set(WORD.findall(source))
        if len(slots) > 1:
            raise Fault("cue-pattern", span, f"a pattern has one kind of slot, not {' and '.join(sorted(slots))}")
        if not slots:
            return Pattern(span, source)
        slot = slots.pop()
        body = {"number": NUMBER, "date": DATE_PATTERN, "list": "[^,:;\n]{1,80}?"}.get(slot) or figure_pattern(units)
        first, *rest = source.split(f"{{{slot}}}")
        filled = first + "".join(f"(?P<slot{n}>{body}){part}" for n, part in enumerate(rest))
        return Pattern(span, filled, slot, "(.)".join([first, *rest]))

    def _expand(self, written: str, span: Span) -> str:
        for repeat in REPEAT.finditer(ESCAPE_OR_CLASS.sub("x", GAP.sub(r"x{\2}", written))):
            if repeat[1] is None or len(repeat[1]) > 3 or int(repeat[1]) > LONGEST_REPEAT:
                help = f"write a gap such as ~20, or a count such as {{1,20}}, up to {LONGEST_REPEAT}"
                raise Fault("cue-pattern", span, f"`{repeat[0]}` can repeat too often to read in linear time", help)
        source = GAP.sub(_gap, "".join(written.split()).translate(WIDE))
        source = WORD.sub(lambda word: self._word(word[1], span), source)
        if len(source) > LONGEST_PATTERN:
            raise Fault("cue-pattern", span, f"this pattern expands past {LONGEST_PATTERN:,} characters")
        return source

    def _word(self, name: str, span: Span) -> str:
        if name in SLOTS:
            return f"{{{name}}}"
        if name not in self._expanded:
            if name not in self._written:
                known = (*self._written, *SLOTS, *BUILT_IN_WORDS)
                raise Fault("cue-name", span, f"there is no word `{name}`", suggest(name, known))
            if name in self._open or len(self._open) > 20:
                raise Fault("cue-pattern", span, f"the word `{name}` is defined by itself, or nested too deeply")
            self._open.append(name)
            try:
                self._expanded[name] = self._expand(*self._written[name])
            finally:
                self._open.pop()
        return f"(?:{self._expanded[name]})"


def _gap(gap: re.Match[str]) -> str:
    return ("[^,:;\n]" if gap[1] == "~" else "[^;\n]") + f"{{0,{gap[2]}}}?"
