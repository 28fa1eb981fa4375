"""Checked decisions to the blocks of a judgment. Its orders come from their fields, never from a model's words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from lexhorn.adjudicator.result import Defendant, EffectResult, InconsistentDefendant, Result
from lexhorn.agents.judge.account import Account
from lexhorn.agents.judge.form import Form
from lexhorn.agents.judge.judgment import Block, Decision, Kind
from lexhorn.agents.judge.prose import interpretations_of
from lexhorn.agents.judge.standing import Standing
from lexhorn.agents.judge.template import open_facts
from lexhorn.agents.phrases import printable
from lexhorn.agents.precedents.search import Precedent

ORDERS = {"not_guilty": "acquitted", "undetermined": "not_convicted", "barred": "dismissed"}
IDEOGRAPHIC_SPACE = "\u3000"


@dataclass(frozen=True)
class Heard:
    defendant: Defendant
    decision: Decision
    standing: Standing

    @property
    def notes(self) -> list[EffectResult]:
        """The consequences that a pack states in words, and the law requires."""
        effects = (effect for of_count in self.standing.effects for effect in of_count)
        return [effect for effect in effects if effect.verbs == ["note"] and effect.mandatory]


def blocks_of(kind: Kind, texts: Iterable[str]) -> Iterator[Block]:
    lines = (IDEOGRAPHIC_SPACE.join(map(printable, text.split(IDEOGRAPHIC_SPACE))).strip() for text in texts)
    return (Block(kind=kind, text=line) for line in lines if line)


def body(result: Result, heard: Sequence[Heard], account: Account, form: Form) -> Iterator[Block]:
    names = [one.name for one in result.defendants]
    yield from blocks_of("notice", [form("notice")])
    yield from blocks_of("court", [form("court")])
    yield from blocks_of("title", [form("title")])
    yield from blocks_of("number", [form("number", case=result.case) if result.case else form("no_number")])
    parties = (account.particulars.get(name) or form("defendant", name=name) for name in names)
    procedure = form("procedure", law=form.law, names=form.say.join("list", names))
    yield from blocks_of("paragraph", [form("prosecutor"), *parties, procedure])
    yield from blocks_of("heading", [form("facts_heading")])
    yield from blocks_of("paragraph", [*account.findings(), *account.contentions()])
    yield from blocks_of("heading", [form("reasons_heading")])
    yield from blocks_of("paragraph", _reasons(heard, form))
    yield from blocks_of("heading", [form("order_heading")])
    cited = dict.fromkeys(article for one in heard for article in one.decision.articles)
    articles = form.say.join("list", map(form.article, cited))
    yield from blocks_of("paragraph", [form("basis", law=form.law, articles=articles) if cited else form("no_basis")])
    orders = list(_orders(result, heard, form).items())
    for number, (order, remark) in enumerate(orders, 1):
        numbered = form("numbered", number=form.number(number), text=order)
        yield from blocks_of("order", [numbered if len(orders) > 1 else order])
        yield from blocks_of("paragraph", [remark])
    yield from blocks_of("paragraph", [form("appeal")])
    day = form.day(result.judged, formal=True) if result.judged else form("no_day")
    yield from blocks_of("signature", [form("judge"), day, form("clerk")])


def _reasons(heard: Sequence[Heard], form: Form) -> Iterator[str]:
    lead = form("reasons_lead")
    for position, one in enumerate(heard):
        reasons = " ".join(one.decision.reasons.split())
        if lead and reasons.startswith(lead[:-1]):
            reasons = reasons[len(lead) - 1 :].lstrip(",:，： ")
        wording = form.wording
        unworded = (
            e for e in one.notes if form.for_effect(wording.orders | wording.remarks | wording.grounds, e) is None
        )
        notes = (form("note", article=form.article(effect.article), text=effect.text) for effect in unworded)
        yield form.sentences([lead * (position == 0) + reasons, *notes])


def _orders(result: Result, heard: Sequence[Heard], form: Form) -> dict[str, str]:
    """Each with the remark that goes under it."""
    orders = {}
    for one in heard:
        sentence = one.decision.sentence
        served = "on_probation" if sentence and sentence.probation_months else "custody"
        remarks = (form.for_effect(form.wording.remarks, effect) or "" for effect in one.notes)
        remark = form.sentences([form(served) if sentence and sentence.months else "", *remarks])
        orders[_verdict(one, form)] = form("remark", text=remark) if remark else ""
    for clashing in (one for one in result.defendants if isinstance(one, InconsistentDefendant)):
        orders[form("inconsistent", name=clashing.name, facts=form.say.join("list", clashing.clash))] = ""
    for one in heard:
        for order in filter(None, (form.for_effect(form.wording.orders, effect) for effect in one.notes)):
            orders[order.format(name=one.decision.name)] = ""
    return orders


def _verdict(one: Heard, form: Form) -> str:
    decision, counts = one.decision, one.defendant.counts
    if decision.sentence is None:
        return form(ORDERS[decision.verdict], name=decision.name)
    if not decision.counts:
        charge = form.say.join("list", decision.charges) if counts[0].charge in decision.charges else counts[0].charge
        return form("convicted", name=decision.name, charge=charge, penalty=form.penalty(decision.sentence))
    each = zip(counts, decision.counts, strict=True)
    listed = form("count_separator").join(form("count", charge=c.charge, penalty=form.penalty(p)) for c, p in each)
    return form("convicted_of_several", name=decision.name, counts=listed, penalty=form.terms(decision.sentence))


def annex(
    result: Result, account: Account, precedents: Sequence[Precedent], model: str | None, form: Form
) -> Iterator[Block]:
    pack = f"{result.pack.name} {result.pack.digest[:12]}"
    notes = [form("by_model", model=model, pack=pack) if model else form("by_template", pack=pack)]
    for defendant in (one for one in result.defendants if isinstance(one, Defendant)):
        notes += _about(defendant, precedents, form)
    notes.append(form("omissions") * account.omits)
    for warning in result.warnings:
        template = form.say.words["notices"].get(warning.code)
        notes.append(template.format(**warning.details) if template else warning.message)
    yield from blocks_of("annex", [form("annex")])
    yield from blocks_of("item", notes)


def _about(defendant: Defendant, precedents: Sequence[Precedent], form: Form) -> Iterator[str]:
    say, name = form.say, defendant.name
    if defendant.sentence:
        ranges = {"range": say.range(defendant.range), "lawful": say.range(defendant.lawful_range)}
        yield form("ranges", name=name, **ranges, sentence=say.sentence(defendant.sentence))
    if titles := interpretations_of(defendant):
        yield form("interpretations", name=name, titles=say.join("clauses", titles.values()))
    if defendant.questions:
        yield form("question", name=name, facts=open_facts(defendant, form))
    for one in (one for one in precedents if one.defendant == name):
        sentence = one.sentence.in_words(say) if one.sentence else say("unknown")
        charges = say.join("list", one.charges)
        yield form("precedent", name=name, case=one.case or f"#{one.id}", charges=charges, sentence=sentence)
