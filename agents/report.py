"""A result as a ruling that a lawyer can read."""

from collections.abc import Iterator, Sequence

from lexhorn.adjudicator.case import Fact
from lexhorn.adjudicator.result import (
    ArticleResult,
    Count,
    Defendant,
    EffectResult,
    Evidence,
    InconsistentDefendant,
    Proof,
    Result,
    SentenceStep,
    Step,
)
from lexhorn.agents.award_report import award_accounts, award_summary, owed
from lexhorn.agents.phrases import Language, Phrases, printable
from lexhorn.compiler.official_texts import OfficialTexts
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import Fault, InputError, display_width

MARKS = {"established": "✓", "open": "?", "excluded": "✗"}
INDENT = "  "
RULE_WIDTH = 78
MOST_EVIDENCE = 12


def render(result: Result, pack: Pack, language: Language = "en", texts: OfficialTexts | None = None) -> str:
    """With `texts`, each article is shown beside its official text."""
    return "\n".join(printable(line).rstrip() for line in Report(result, pack, language, texts).lines()) + "\n"


def explain(result: Result, pack: Pack, language: Language = "en") -> str:
    """The ruling with its proof, as `lexhorn adjudicate` prints it."""
    if result.pack.digest != pack.digest:
        raise InputError(f"the ruling was made under another pack than this {pack.name}; decide its case again")
    return render(result, pack, language)


def _indented(lines: Iterator[str] | Sequence[str], levels: int = 1) -> Iterator[str]:
    return (INDENT * levels + line for line in lines)


class Report:
    def __init__(self, result: Result, pack: Pack, language: Language, texts: OfficialTexts | None) -> None:
        self.result = result
        self.pack = pack
        self.texts = texts
        self.say = Phrases(pack, language)
        self.facts = {fact.id: fact for fact in result.facts}

    def lines(self) -> Iterator[str]:
        result, say = self.result, self.say
        yield say("heading_for", result.case) if result.case else say("heading")
        yield say("pair", say("law"), say.aside(self.pack.title or self.pack.name, result.pack.digest[:12]))
        yield say("pair", say("date"), say.aside(str(result.date), say(f"date_from.{result.date_source}")))
        yield from (say("pair", say(key), value) for key in ("judged", "region") if (value := getattr(result, key)))
        if result.view:
            yield say("view", say(f"side.{result.view}"))
        for defendant in result.defendants:
            yield from ("", "=" * RULE_WIDTH, say("pair", defendant.name, say(f"verdict.{defendant.verdict}")))
            if isinstance(defendant, InconsistentDefendant):
                yield from _indented([self.whole_fact(self.facts[id]) for id in defendant.clash])
            else:
                yield from self.defendant(defendant)
        yield from (*self.warnings(), "", say("review"))

    def warnings(self) -> Iterator[str]:
        yield from ("", self.say("warnings")) if self.result.warnings else ()
        for warning in self.result.warnings:
            template = self.say.words["notices"].get(warning.code)
            words = self.say.words["notice_details"].get(warning.code, {})
            details = {key: words.get(key, {}).get(value, value) for key, value in warning.details.items()}
            yield f"{INDENT}! {template.format(**details) if template else warning.message}"

    def defendant(self, defendant: Defendant) -> Iterator[str]:
        say = self.say
        yield from _indented(self.summary(defendant))
        yield from award_accounts(defendant, say)
        for article in defendant.articles:
            yield from ("", *self.article(article))
        if defendant.excluded:
            yield from ("", say("excluded"))
            for exclusion in defendant.excluded:
                yield f"{INDENT}{say('article', exclusion.id)} {exclusion.title}"
                # Beside a conviction, the first failing element says enough.
                brief = defendant.verdict in ("guilty", "liable", "discharged")
                for proof in exclusion.proof[: 1 if brief else None]:
                    steps = proof.steps[:1] if brief else proof.steps
                    yield from _indented(self.proof(proof.model_copy(update={"steps": steps}), not brief), 2)
        for count in defendant.counts:
            yield from ("", say("sentencing", count.charge), *_indented(self.count(count)))
        yield from ("", *self.questions(defendant))
        if defendant.presumptions:
            yield from ("", say("presumptions"), *_indented(self.presumptions(defendant.presumptions)))

    def summary(self, defendant: Defendant) -> Iterator[str]:
        say = self.say
        if defendant.charges:
            yield say("pair", say("charge"), say.join("clauses", defendant.charges))
        if self.pack.civil:
            yield from award_summary(defendant, say)
        elif defendant.verdict in ("guilty", "undetermined"):
            yield say("pair", say("range" if defendant.charges else "range_if"), say.range(defendant.range))
        if defendant.sentence:
            remitted = say("may_exempt") * all(count.may_exempt for count in defendant.counts)
            if defendant.lawful_range != defendant.range or remitted:
                yield say("pair", say("lawful_range"), say.aside(say.range(defendant.lawful_range), remitted))
            yield say("pair", say("sentence"), say.sentence(defendant.sentence))
            if interval := defendant.sentence.interval_months:
                yield say("pair", say("interval"), say.bounds(*map(say.months, interval)))
            if chance := defendant.sentence.probation_chance:
                yield say("pair", say("probation_chance"), f"{chance:.0%}")
        if defendant.cited:
            yield say("pair", say("cited"), say.join("list", defendant.cited))
        for side, view in defendant.views.items():
            stake = owed(view, say) if view.award else say.range(view.range) * bool(view.range)
            outcome = say.aside(say(f"verdict_word.{view.verdict}"), stake)
            yield say("pair", say("on_view", say(f"side.{side}")), outcome)

    def article(self, article: ArticleResult) -> Iterator[str]:
        say, version = self.say, article.version
        yield say.aside(
            say("pair", f"{say('article', article.id)} {article.title}".strip(), say(f"status.{article.status}")),
            say("governs", article.governing) * bool(article.governing),
            say("at_worst", article.at_worst) * (article.at_worst != article.governing),
            say("barred") * article.barred,
            say("rests_on_sentence") * article.rests_on_sentence,
            say("in_force", version.in_force_from) * bool(version.in_force_from),
            say("repealed", version.repealed_on) * bool(version.repealed_on),
        )
        yield from _indented(self.official_text(article))
        for proof in article.proof:
            # Of a sentencing rule, only what brings it into play.
            steps = proof.steps if article.norm else self.operative(proof.steps)
            headed = bool(article.norm) and (len(article.acts) > 1 or proof.law_of != self.result.date)
            yield from _indented(self.proof(proof.model_copy(update={"steps": steps}), headed))
        proved = {proof.act for proof in article.proof}
        if article.norm and (rest := [act for act in article.acts if act not in proved]):
            yield INDENT + say("more_acts", say.join("list", rest))

    def official_text(self, article: ArticleResult) -> Iterator[str]:
        pins = {pin: None for v in self.pack.versions[article.id] for pin in v.notes.pins}
        for pin in (
            {str(pin): pin for pin in pins if str(pin) in article.version.sources}.values() if self.texts else ()
        ):
            assert self.texts is not None
            try:
                text = self.texts.provision(pin)
            except Fault as fault:
                text = str(fault)
            yield self.say.aside(self.say("official_text"), str(pin))
            yield from (f"{INDENT}> {line}" for line in text.split("\n"))

    @staticmethod
    def operative(steps: Sequence[Step]) -> list[Step]:
        return [s for s in steps if s.kind != "offence" and not (s.kind == "clause" and s.status == "excluded")]

    def proof(self, proof: Proof, headed: bool) -> Iterator[str]:
        if headed:
            yield self.say("for_act", proof.act, proof.law_of)
        seen: set[str] = set()
        for step in proof.steps:
            margin = INDENT * (step.depth + headed)
            yield f"{margin}{MARKS[step.status]} {self.step(step)}"
            shown = [e for e in step.evidence if e.basis != "presumed" or len(step.evidence) < 4]
            # What rules out a heavier clause or a defence is mostly presumed, and listed once, below.
            if (step.kind, step.status) in (("clause", "excluded"), ("defeater", "established")):
                shown = [e for e in shown if e.basis == "claimed" and e.name not in seen]
            seen.update(evidence.name for evidence in shown)
            for evidence in shown[:MOST_EVIDENCE]:
                yield from (f"{margin}{INDENT * 2}{line}" for line in self.evidence(evidence))
            if len(shown) > MOST_EVIDENCE:
                yield f"{margin}{INDENT * 2}… +{len(shown) - MOST_EVIDENCE}"

    def step(self, step: Step) -> str:
        say = self.say
        if step.kind in say.words["step"]:
            text = say(f"step.{step.kind}", step.text)
        elif step.kind == "definition":
            text = say(*step.text.split(" ", 1))
        else:
            text = say("clause", step.text) if step.kind == "clause" else step.text
        return say.aside(text, step.label, step.value)

    def evidence(self, evidence: Evidence) -> Iterator[str]:
        say = self.say
        sources = [self.claim(self.facts[id]) for id in evidence.facts[:MOST_EVIDENCE]]
        if evidence.basis != "claimed":
            sources.insert(0, say(f"basis.{evidence.basis}"))
        statement = f"{say.aside(evidence.name, evidence.description)} = {say.value(evidence.value)}"
        if len(sources) == 1:
            yield f"{statement}  ← {sources[0]}"
        else:
            yield from (statement, *(f"{INDENT}← {source}" for source in sources))

    def claim(self, fact: Fact) -> str:
        say = self.say
        side = say(f"side.{fact.side}") * (fact.side != "record")
        who = say.aside(fact.id or "", side, say("weak") * (fact.confidence < 0.5 and fact.side != "court"))
        return f"{who} {say('quote', fact.quote)}" if fact.quote else who

    def whole_fact(self, fact: Fact) -> str:
        said = {**fact.conditions, **({"occurred": fact.occurred} if "occurred" in fact.model_fields_set else {})}
        claims = self.say.join("list", (f"{key} = {value}" for key, value in said.items()))
        return self.say("pair", self.claim(fact), f"{fact.act or fact.action or fact.actor} {claims}")

    def count(self, count: Count) -> Iterator[str]:
        say = self.say
        additions = (
            say(f"addition.{addition.mode}", say.join("alternatives", map(say.supplement, addition.options)))
            for addition in count.additions
        )
        basis = f"{say('article', count.article)} {say('clause', count.clause)}"
        yield say("pair", basis, say.join("clauses", (say.range(count.range), *additions)))
        yield from map(self.effect, count.effects)
        for step in count.steps:
            yield self.sentence_step(step)
            if step.kind == "advise":
                yield from (f"{INDENT * 2}{factor.percent:+g}% {say.factor(factor)}" for factor in count.factors)
        yield say("pair", say("sentence"), say.sentence(count.sentence))

    def effect(self, effect: EffectResult) -> str:
        say, text = self.say, effect.text
        if all(verb in say.words["verb"] for verb in effect.verbs):
            verbs = say.join("alternatives", (say(f"verb.{verb}") for verb in effect.verbs))
            text = say("term", say("modal.must" if effect.mandatory else "modal.may"), verbs)
        elif say.native and effect.verbs != ["note"]:
            text = say.aside(effect.title, text)
        remarks = (
            say.supplement(effect.amount) if effect.amount else "",
            say("in_doubt") * (effect.status == "open"),
            say("partial") * (not effect.whole),
        )
        return say("pair", say("article", effect.article), say.aside(text, *remarks))

    def sentence_step(self, step: SentenceStep) -> str:
        say = self.say
        change = "" if step.applied_percent is None else f" {step.applied_percent:+g}%"
        allowed = say.bounds(*(f"{end:+g}%" if end else "0%" for end in step.percent)) if step.percent else ""
        remarks = step.label, allowed, say.range(step.range) * (step.kind == "start")
        outcome = "" if step.months is None else f" → {say('months', f'{step.months:g}')}"
        return f"· {say.aside(say(f'sentence_step.{step.kind}') + change, *remarks)}{outcome}"

    def questions(self, defendant: Defendant) -> Iterator[str]:
        say = self.say
        if not defendant.questions:
            yield say("settled")
            return
        yield say("open")
        for question in defendant.questions:
            articles = say.join("list", (say("article", id) for id in question.articles))
            yield f"{INDENT}? {say('question', question.fact.name, articles)}"
            yield from _indented(self.evidence(question.fact), 3)
        yield INDENT + say("settle")
        if any(article.depends_on_is_superset for article in defendant.articles):
            yield INDENT + say("superset")

    def presumptions(self, presumed: Sequence[Evidence]) -> Iterator[str]:
        """Each fact once, however many acts share it, filled into lines."""
        say, line = self.say, ""
        names = ((e.description if say.native else "") or e.name.rpartition(".")[2] for e in presumed)
        for item in dict.fromkeys(f"{name} = {say.value(e.value)}" for name, e in zip(names, presumed, strict=True)):
            if line and display_width(line + item) > RULE_WIDTH + 20:
                yield line
                line = ""
            line += item + say("clauses")
        yield line.removesuffix(say("clauses"))
