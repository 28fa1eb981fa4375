"""The kernel against the reference evaluator, on generated packs and cases."""

from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from reference import ruling, sentence
from reference.generate import random_case, random_pack
from reference.reading import gravest
from reference.spelling import case_data, pack_text
from support import fact, offence, pack_of
from support import ruling as kernel_ruling

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.decide import adjudicate

seeds = st.integers(0, 2**32)


def as_range(spans):
    return {span.sanction: (span.min_months, span.max_months) for span in spans}


def summary(defendant):
    if defendant.verdict == "inconsistent":
        return {"verdict": "inconsistent"}
    articles = {
        article.id: {
            "status": article.status,
            "clauses": {id: status for id, status in article.clauses.items() if status != "excluded"},
            "governing": article.governing,
            "at_worst": article.at_worst,
            "depends_on": article.depends_on,
        }
        for article in defendant.articles
    }
    return {"verdict": defendant.verdict, "range": as_range(defendant.range), "articles": articles}


def decided_both_ways(seed, disputes):
    dice = Random(seed)
    pack = random_pack(dice)
    compiled = pack_of(*pack_text(pack))
    for case in (random_case(dice, disputes) for _ in range(4)):
        (ours,) = adjudicate(Case.from_data(case_data(case)), compiled).defendants
        given = getattr(ours, "sentence", None)
        yield case, ours, *ruling.decide(pack, case, given and (given.sanction, given.months))


def clashes(case, ids):
    claims = [claim for number, claim in enumerate(case.claims, 1) if f"f{number}" in ids]
    return not all(ruling.domains(replace(case, claims=claims))[0].values())


@settings(max_examples=80)
@given(seeds)
def test_rulings_agree(seed):
    for case, ours, expected, _ in decided_both_ways(seed, disputes=0.2):
        assert summary(ours) == expected
        if ours.verdict == "inconsistent":
            assert clashes(case, ours.clash)
            assert not any(clashes(case, set(ours.clash) - {spared}) for spared in ours.clash)


@settings(max_examples=60)
@given(seeds)
def test_lawful_ranges_and_computed_figures_agree(seed):
    for _, ours, expected, (reading,) in decided_both_ways(seed, disputes=0):
        assert summary(ours) == expected
        ranges, all_effects = [], []
        convicted = {o.id for o, act in reading.offending() if not reading.barred(o, act)}
        assert {count.article for count in ours.counts} == convicted
        for count in ours.counts:
            pairs = [(o, act) for o, act in reading.offending() if o.id == count.article]
            article, clause = gravest((o, reading.ruling_clause(o, act)) for o, act in pairs)
            held = [{(rule.id, c.id): (rule, c) for rule, c in reading.sentencing(*pair)} for pair in pairs]
            whole = [e for key, (_, c) in held[0].items() if all(key in other for other in held) for e in c.effects]
            all_effects += [effect for some in held for _, c in some.values() for effect in c.effects]
            ranges.append(sentence.lawful_range(article, clause, whole))
            assert as_range(count.lawful_range) == ranges[-1]
            if clause.fine and len(pairs) == 1:
                assert count.additions[0].options[0].min == 10 * reading.value(
                    clause.fine, pairs[0][1], article.actions
                )
            for effect in (effect for effect in count.effects if effect.verbs == ["award"] and len(pairs) == 1):
                rule, awarding = held[0][effect.article, effect.clause]
                assert effect.amount.min == 10 * reading.value(awarding.effects[0][2], pairs[0][1], rule.actions)
        assert as_range(ours.lawful_range) == sentence.combined_range(ranges, all_effects)


def test_the_generator_reaches_every_outcome():
    dice = Random(0)
    rulings = [ruling.decide(random_pack(dice), random_case(dice))[0] for _ in range(200)]
    articles = [article for found in rulings for article in found.get("articles", {}).values()]
    assert {found["verdict"] for found in rulings} == {*ruling.VERDICTS, "inconsistent"}
    assert sum(article["governing"] != article["at_worst"] for article in articles) > 10
    assert sum(len(article["depends_on"]) > 1 for article in articles) > 10


percentages = st.tuples(st.sampled_from((-1, 1)), st.integers(0, 40), st.integers(0, 40))


@settings(max_examples=40)
@given(
    st.integers(12, 60),
    st.integers(0, 24),
    st.integers(0, 9),
    st.lists(st.lists(percentages, min_size=1, max_size=3), max_size=3),
)
def test_guideline_arithmetic_agrees(low, width, n, stages):
    rules = offence("true", ["n: integer"]).replace("custody", "prison from 1 year to 7 years")
    rules += f"guideline base\n  clause start\n    effect must start prison from {low} months to {low + width} months\n"
    rules += "  action act\n  clause amount\n    effect must extend exactly n * 2 months\n"
    for number, stage in enumerate(stages):
        rules += f"guideline g{9 - number}\n  stage {number}\n"
        for id, (sign, least, more) in enumerate(stage):
            rules += (
                f"  clause {id}\n    effect may {'raise' if sign > 0 else 'reduce'} from {least}% to {least + more}%\n"
            )
    signed = [[(sign * least, sign * (least + more)) for sign, least, more in stage] for stage in stages]
    expected = sentence.guideline_months((low, low + width), 2 * n, signed, (12, 84))
    assert kernel_ruling(pack_of(rules), fact("act", n=n)).sentence.months == expected


@settings(max_examples=40)
@given(
    st.sets(st.sampled_from(("make", "sell", "carry")), min_size=1), st.sets(st.sampled_from(("make", "sell", "carry")))
)
def test_a_charge_names_the_acts_surely_done(done, doubtful):
    verbs = ("make", "sell", "carry")
    rules = 'action make, sell, carry\narticle 10\n  norm prohibited\n  charge "to make/sell/carry gin"\n'
    rules += (
        "".join(f'  naming "{verb}" when action is {verb}\n' for verb in verbs) + "  clause 1\n    penalty custody\n"
    )
    facts = [fact(verb, side="record" if verb in done else "defence") for verb in done | doubtful]
    assert kernel_ruling(pack_of(rules), *facts).charges == [f"to {'/'.join(v for v in verbs if v in done)} gin"]
