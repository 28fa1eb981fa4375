"""Whether a judge's reasons keep to the ruling: in what they cite, whom they convict, and what they impose."""

from collections.abc import Iterable, Iterator

import regex

from lexhorn.adjudicator.result import Defendant
from lexhorn.adjudicator.sentencing import EXEMPT
from lexhorn.agents.documents.numbers import number
from lexhorn.agents.judge.cues import cues_for, pieces, plain, spellings, whole_word
from lexhorn.agents.judge.judgment import Holding
from lexhorn.agents.judge.standing import Bench, Standing
from lexhorn.compiler.rules import citation


def interpretations_of(defendant: Defendant) -> dict[str, str]:
    """The titles, by id, of those that a proof rests on."""
    steps = (step for article in defendant.articles for proof in article.proof for step in proof.steps)
    used = (step for step in steps if step.kind == "definition" and step.status != "excluded")
    named = ((*step.text.split(" ", 1), step.label) for step in used)
    return {id: title or id for kind, id, title in named if kind == "interpretation"}


def _named_in(text: str, names: Iterable[str]) -> list[str]:
    folded = text.casefold()
    return [n for n in names if n and n.casefold() in folded and regex.search(whole_word(n.casefold()), folded)]


def _without(text: str, names: Iterable[str]) -> str:
    for name in sorted(_named_in(text, names), key=len, reverse=True):
        text = regex.sub(whole_word(name), "□", text, flags=regex.IGNORECASE)
    return text


class Prose:
    def __init__(self, holding: Holding, bench: Bench, standing: Standing) -> None:
        pack, defendant = bench.pack, bench.defendant
        self.holding, self.pack, self.defendant, self.cited = holding, pack, defendant, standing.cited
        self.cues = cues_for(pack)
        self.record = plain("\n".join(fact.quote or "" for fact in bench.result.facts))
        ruled = {article.id for article in defendant.articles if not article.rests_on_sentence}
        ruled |= {effect.article for effects in standing.effects for effect in effects}
        # An article may be several rules, of which only one holds.
        ruled |= {id for id in standing.cited if id in pack.versions}
        considered = ruled | {exclusion.id for exclusion in defendant.excluded}
        convicted = (version for count in defendant.counts for version in pack.versions[count.article])
        self.charges = {*defendant.charges, *(name for version in convicted for name in version.charges)}
        rules = [article for article in pack.articles if article.clauses or article.norm]
        self.allowed = {
            name for a in rules if a.id in (considered if a.is_offence else ruled) for name in (a.title, *a.charges)
        }
        self.allowed |= self.charges | {effect.title for effects in standing.effects for effect in effects}
        self.foreign = {name: a.id for a in rules for name in (a.charges if a.is_offence else [a.title])}

    def faults(self) -> Iterator[str]:
        text = plain(self.holding.reasons)
        if not any(letter.isalpha() for letter in text):
            yield "`reasons` is empty"
        yield from self._citation_faults(text)
        for sentence in pieces(text, self.cues["sentence_end"]):
            for own in self._own_words(sentence):
                for clause in pieces(own, self.cues["clause_end"]):
                    yield from self._clause_faults(clause, bool(self.cues["earlier"].search(sentence)))

    def _own_words(self, sentence: str) -> Iterator[str]:
        """All but a side's submission that is dismissed. It runs until the court's finding or the dismissal."""
        at = 0
        while (submitted := self.cues["submission"].search(sentence, at)) and (
            dismissed := self.cues["dismissal"].search(sentence, submitted.end())
        ):
            lead = sentence[at : submitted.start()]
            yield lead[: max((end.end() for end in self.cues["clause_end"].finditer(lead)), default=0)]
            finding = self.cues["finding"].search(sentence, submitted.end(), dismissed.start())
            if finding:
                # The clause of the dismissal may name the submission again.
                yield from pieces(sentence[finding.end() : dismissed.end()], self.cues["clause_end"])[:-1]
            at = dismissed.end()
        yield sentence[at:]

    def _citation_faults(self, text: str) -> Iterator[str]:
        held = f"the ruling holds {', '.join(self.cited) or 'no article'}"
        for found in self.cues["article"].finditer(text):
            if found["span"]:
                yield f"the reasons cite the span “{found[0]}”: name each article"
            elif unheld := [id for id in _ids(found) if not self._holds(id)]:
                yield f"the reasons cite article {', '.join(unheld)}, but {held}"
        if part := self.cues["paragraph"].search(text):
            yield f"the reasons cite “{part[0]}”, but the ruling holds whole articles: cite no paragraph or item"
        titles = [plain(title) for title in interpretations_of(self.defendant).values()]
        for found in self.cues["instrument"].finditer(text):
            name = found["name"].removeprefix("The ").removeprefix("Under ")
            if any(name == title or title.startswith(f"{name}:") for title in titles):
                if self.cues["article"].match(text, found.end()):
                    yield f"the ruling holds {found[0]} as a whole: cite no article of it"
            elif len(name) < 2 or not plain(self.pack.title).endswith(name):
                yield f"the reasons cite {found[0][:80]}, which the ruling does not hold"
        for found in self.cues["other_authority"].finditer(_without(text, [plain(self.pack.title), *titles])):
            yield f"the reasons cite “{found[0]}”, which the ruling does not hold"

    def _holds(self, id: str) -> bool:
        return id in self.cited or (citation(id) in self.cited and any(a.id == id for a in self.defendant.articles))

    def _clause_faults(self, clause: str, of_the_past: bool) -> Iterator[str]:
        def asserted(cue: str) -> Iterator["regex.Match[str]"]:
            for found in self.cues[cue].finditer(clause):
                if not self.cues["denial"].search(clause, 0, found.start() + 2) and not recalled(found[0]):
                    yield found

        def recalled(words: str) -> bool:
            return of_the_past and words in self.record

        verdict, sentence = self.defendant.verdict, self.holding.sentence
        for found in asserted("convicts"):
            charge = found["charge"]
            if verdict != "guilty":
                yield f"the reasons convict (“{found[0][:80]}”), but the verdict is {verdict}"
            elif charge and not _named_in(charge, self.charges) and not self.cues["any_charge"].search(charge):
                yield f"the reasons convict of “{charge[:80]}”, but the charge is {', '.join(self.defendant.charges)}"
        if verdict == "guilty" and (acquittal := self.cues["acquits"].search(clause)):
            yield f"the reasons acquit (“{acquittal[0]}”), but the verdict is guilty"
        for found in self.cues["penalty"].finditer(clause):
            if not recalled(found[0]):
                yield f"the reasons state a penalty (“{found[0]}”): give figures in `sentence` only"
        imposed = {sentence.sanction, *(part.sanction for part in sentence.added)} if sentence else set()
        for found in asserted("imposes"):
            if spellings(self.pack).get(found["sanction"].casefold()) not in imposed:
                yield f"the reasons impose {found['sanction']}, which `sentence` does not"
        if denial := self.cues["denial"].search(clause):
            # "Is a recidivist and shows no remorse" denies only what comes after the "and".
            if joined := list(self.cues["conjunction"].finditer(clause, 0, denial.start())):
                yield from self._clause_faults(clause[: joined[-1].start()], of_the_past)
            return
        if not (sentence and sentence.probation_months) and any(asserted("suspends")):
            yield "the reasons suspend the sentence, which `sentence` does not"
        if EXEMPT not in imposed and any(asserted("remits")) and not self.cues["option"].search(clause):
            yield "the reasons remit punishment, which `sentence` does not"
        for name in self._foreign_names(clause):
            if not recalled(name):
                yield f"the reasons rely on {name} (article {self.foreign[name]}), which the ruling does not hold"

    def _foreign_names(self, clause: str) -> list[str]:
        """A name inside a longer, allowed one does not count. One that contains an allowed name does."""
        # More than one rule may allow remission, which is checked against the sentence instead.
        named = (
            n for n in _named_in(clause, self.foreign) if n not in self.allowed and not self.cues["remits"].search(n)
        )
        return [n for n in named if _named_in(_without(clause, (a for a in self.allowed if n in a)), [n])]


def _ids(found: "regex.Match[str]") -> list[str]:
    ids = [_figure(written) for written in found.captures("id")]
    return [*ids[:-1], f"{ids[-1]}-{_figure(found['inserted'])}"] if found["inserted"] else ids


def _figure(written: str) -> str:
    try:
        return written if written.isascii() else str(number(written))
    except (ValueError, KeyError):
        return written
