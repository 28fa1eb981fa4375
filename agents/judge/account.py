"""The facts as a judgment recites them, and what each side made of them. No model writes any of this."""

from collections.abc import Iterable, Iterator
from typing import Any

from lexhorn.adjudicator.case import Case, Fact
from lexhorn.adjudicator.result import Result
from lexhorn.agents.judge.cues import cues_for, pieces, plain
from lexhorn.agents.judge.form import Form
from lexhorn.compiler import vocabulary

PARTIES = ("prosecution", "defence")
# Patterns are matched against the first so many characters of a sentence, which bounds their time.
SENTENCE_LENGTH = 1000


def _claim(fact: Fact) -> str:
    return fact.model_dump_json(include={"actor", "action", "act", "date", "occurred", "conditions"})


class Account:
    def __init__(self, case: Case, result: Result, form: Form) -> None:
        self.result, self.form, self.cues = result, form, cues_for(form.pack)
        self.narrative = case.narrative or ""
        claims = [{_claim(fact) for fact in result.facts if fact.side == side} for side in PARTIES]
        self.agreed = claims[0] & claims[1]
        self.is_disputed = any(fact.side == "defence" and self._is_contested(fact) for fact in result.facts)
        self.particulars: dict[str, str] = {}
        self.omits = False
        self.told = [text for line in self.narrative.splitlines() if (text := "".join(self._kept(line)).strip())]

    def _kept(self, line: str) -> Iterator[str]:
        """A narrative is a party's words. It may state facts, and not the law that applies or the result."""
        for sentence in pieces(line, self.cues["sentence_end"]):
            seen = plain(sentence[:SENTENCE_LENGTH])
            named = [one.name for one in self.result.defendants if one.name in seen[:20]]
            pronounces = any(self.cues[cue].search(seen) for cue in ("article", "penalty", "imposes", "acquits"))
            if pronounces and not self.cues["earlier"].search(seen) and not self._is_quoted(sentence):
                self.omits = True
                yield self.form("omitted")
            elif len(named) == 1 and named[0] not in self.particulars and self.cues["particulars"].search(seen[:40]):
                self.particulars[named[0]] = sentence.strip()
            else:
                yield sentence

    def _is_quoted(self, sentence: str) -> bool:
        return any(f.quote and (f.quote in sentence or sentence.strip() in f.quote) for f in self.result.facts)

    def _is_told(self, fact: Fact) -> bool:
        return bool(fact.quote and fact.quote in self.narrative)

    def _is_contested(self, fact: Fact) -> bool:
        return fact.side in PARTIES and _claim(fact) not in self.agreed

    def findings(self) -> list[str]:
        form, facts = self.form, self.result.facts
        settled = (fact for fact in facts if fact.side != "court" and not self._is_contested(fact))
        untold = (fact for fact in settled if not self._is_told(fact))
        paragraphs = [*self.told, *dict.fromkeys(filter(None, map(self._in_words, untold)))]
        seen = [plain(paragraph) for paragraph in paragraphs]
        if paragraphs and not any(self.cues["opening"].search(text) for text in seen):
            proved = all(one.verdict != "undetermined" for one in self.result.defendants)
            paragraphs[0] = form("found" if proved and not self.is_disputed else "recorded") + paragraphs[0]
        return (
            paragraphs if any(self.cues["evidence"].search(text) for text in seen) else [*paragraphs, form("evidence")]
        )

    def contentions(self) -> Iterator[str]:
        """Where the defence disputes nothing, what the narrative has told already is not said again."""
        for side, key in (*zip(PARTIES, PARTIES, strict=True), ("court", "court_finding")):
            if claims := self.claims_of(side, told_too=self.is_disputed):
                yield self.form(key, claims=claims)

    def claims_of(self, side: str, name: str | None = None, *, told_too: bool = True) -> str:
        own = (fact for fact in self.result.facts if fact.side == side and name in (None, fact.actor))
        wanted = (fact for fact in own if told_too or not self._is_told(fact))
        return self.form.sentences(self._in_words(f) for f in wanted if side == "court" or self._is_contested(f))

    def _in_words(self, fact: Fact) -> str:
        form, known = self.form, self.form.pack.vocabulary
        action = known.actions.get(fact.action or "")
        declared = {**known.actor, **(action.facts if action else {})}
        details = form.say.join("clauses", self._details(fact.conditions.items(), declared))
        if not fact.action:
            return form("about", name=fact.actor, details=details) if details else ""
        doing = (action.description if action else "") or fact.action.replace("_", " ")
        # With no date of its own, a case is decided as of the day of judgment. That is no finding.
        day = fact.date or (self.result.date if self.result.date_source in ("case", "narrative") else None)
        return form(
            "act_with" if details else "act",
            day=form.day(day) if day else form("no_act_day"),
            name=fact.actor,
            action=form("not_done", action=doing) if fact.occurred is False else doing,
            details=details,
        )

    def _details(self, conditions: Iterable[tuple[str, Any]], declared: dict[str, vocabulary.Fact]) -> Iterator[str]:
        for name, value in conditions:
            fact = declared.get(name)
            label = (fact.description if fact and self.form.say.native else "") or name.replace("_", " ")
            yield self.form.say("pair", label, self._value(value, fact))

    def _value(self, value: Any, fact: vocabulary.Fact | None) -> str:
        say = self.form.say
        if isinstance(value, list):
            return say.join("alternatives", (self._value(one, fact) for one in value))
        if isinstance(value, dict):
            bounds = say.words["amounts"]
            return say.join("but", (bounds.get(end, "{0}").format(self._value(at, fact)) for end, at in value.items()))
        if value is None or isinstance(value, bool):
            return say("unknown" if value is None else str(value).lower())
        labels = dict(zip(fact.type.choices, fact.type.labels, strict=False)) if fact and say.native else {}
        return next(iter(labels.get(value, ())), self._in_native_unit(str(value)).replace("_", " "))

    def _in_native_unit(self, value: str) -> str:
        units = self.form.pack.vocabulary.units
        figure, _, name = value.rpartition(" ")
        if not (self.form.say.native and (unit := units.get(name))):
            return value
        same = (one.name for one in units.values() if (one.kind, one.size) == (unit.kind, unit.size))
        return next((figure + other for other in same if not other.isascii()), value)
