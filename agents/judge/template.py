"""The decision with no model: the ruling's own recommendation, and reasons put together from its proof."""

from collections.abc import Iterator, Sequence

from lexhorn.adjudicator.charges import offence_cited
from lexhorn.adjudicator.result import Count, Defendant, EffectResult, Evidence, Sentence
from lexhorn.adjudicator.sentencing import EXEMPT, FINE
from lexhorn.agents.judge.form import Form
from lexhorn.agents.judge.judgment import Added, Holding, Penalty
from lexhorn.compiler.rules import citation
from lexhorn.compiler.vocabulary import OCCURRED

WEIGHING_VERBS = ("lighten", "mitigate", "exempt", "aggravate", "unfloor")


def recommended(sentence: Sentence, counts: Sequence[Count]) -> Penalty:
    """The ruling names a figure only for the fine. Any other addition gets the least that the law allows."""
    options = [option for count in counts for addition in count.additions for option in addition.options]
    options += [effect.amount for count in counts for effect in count.effects if effect.amount]
    least = {
        name: max((o.min or 0 for o in options if o.sanction == name), default=0) for name in sentence.supplementary
    }
    return Penalty(
        sanction=sentence.sanction,
        months=sentence.months,
        probation_months=sentence.probation_months,
        added=[
            Added(sanction=name, amount=sentence.fine if name == FINE else low or None) for name, low in least.items()
        ],
    )


def template_holding(defendant: Defendant, form: Form) -> Holding:
    counts, sentence = defendant.counts, defendant.sentence
    return Holding(
        verdict=defendant.verdict,
        articles=defendant.cited,
        counts=[recommended(count.sentence, [count]) for count in counts] if len(counts) > 1 else [],
        sentence=recommended(sentence, counts) if sentence else None,
        reasons=form.sentences(_conviction(defendant, sentence, form) if sentence else _no_conviction(defendant, form)),
    )


def open_facts(defendant: Defendant, form: Form) -> str:
    def in_words(fact: Evidence) -> str:
        act, _, name = fact.name.replace("_", " ").rpartition(".")
        if fact.description and form.say.native:
            return fact.description
        return form("whether_done", act=act) if name == OCCURRED else form.say.aside(name, act)

    return form.say.join("list", dict.fromkeys(in_words(question.fact) for question in defendant.questions))


def _conviction(defendant: Defendant, sentence: Sentence, form: Form) -> Iterator[str]:
    name = defendant.name
    for count in defendant.counts:
        yield from _offence(defendant, count, form)
    if len(defendant.counts) > 1:
        yield form("several")
    for effect in (effect for count in defendant.counts for effect in count.effects):
        ground = form.for_effect(form.wording.grounds, effect)
        if set(effect.verbs) <= set(WEIGHING_VERBS):
            yield _weighing(name, ground, effect, form)
        elif ground:
            yield form("statement", name=name, ground=ground)
    yield form(
        "remitted"
        if sentence.sanction == EXEMPT
        else "mitigated"
        if any(map(_is_below, defendant.counts))
        else "weighed"
    )
    if sentence.probation_months:
        yield form("suspended")


def _offence(defendant: Defendant, count: Count, form: Form) -> Iterator[str]:
    article = next(article for article in defendant.articles if article.id == count.article)
    fields = {"name": defendant.name, "charge": count.charge}
    if article.status != "established":
        yield form("guilty_at_least", **fields)
    elif conduct := form.wording.conduct.get(count.article):
        yield form("guilty_by", **fields, conduct=conduct)
    else:
        ids = dict.fromkeys((citation(count.article), offence_cited(count.article, form.pack)))
        yield form("guilty", **fields, article=form.say.join("list", map(form.article, ids)))
    steps = (step for proof in article.proof for step in proof.steps)
    bracket = next((step.label for step in steps if step.kind == "clause" and step.text == count.clause), "")
    if bracket not in ("", form("plain_bracket")) and len(article.clauses) > 1:
        yield form("bracket", bracket=bracket)
    if article.at_worst != article.governing:
        yield form("bracket_in_doubt")


def _weighing(name: str, ground: str | None, effect: EffectResult, form: Form) -> str:
    say = form.say
    titled = form("ground", title=effect.title) if effect.title else ""
    return form(
        "effect",
        name=name,
        ground=ground or titled or form("ground_untitled", article=form.article(effect.article)),
        remarks=form("in_doubt") * (effect.status == "open") + form("partial") * (not effect.whole),
        modal=say("modal.must" if effect.mandatory else "modal.may"),
        verbs=say.join("alternatives", (say(f"verb.{verb}") for verb in effect.verbs)),
    )


def _is_below(count: Count) -> bool:
    sentence = count.sentence
    if not any(span.sanction == sentence.sanction for span in count.lawful_range):
        return False
    within = (s for s in count.range if s.sanction == sentence.sanction)
    return not any((span.min_months or 0) <= (sentence.months or 0) for span in within)


def _no_conviction(defendant: Defendant, form: Form) -> Iterator[str]:
    name = defendant.name
    held = [a for a in defendant.articles if a.status == "established" and citation(a.id) in defendant.cited]

    def grounds(norm: str | None) -> str:
        return form.say.join("list", (a.title or form.article(a.id) for a in held if a.norm == norm))

    if defendant.verdict == "undetermined":
        yield form("undetermined", name=name)
        yield form("open_facts", facts=open_facts(defendant, form)) * bool(defendant.questions)
    elif defendant.verdict == "barred":
        yield form("barred", name=name, grounds=grounds(None) or form.law)
    elif grounds("permitted"):
        yield form("justified", name=name, grounds=grounds("permitted"))
    else:
        yield form("not_guilty", name=name)
