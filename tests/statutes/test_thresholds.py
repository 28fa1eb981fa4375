"""Each threshold of the frequent offences has a written case on either side of it."""

from pathlib import Path

from lexhorn.adjudicator.quality.equivalence import Examiner
from lexhorn.adjudicator.quality.mutants import mutants_of
from lexhorn.adjudicator.quality.mutation import Suite, try_mutants
from lexhorn.adjudicator.quality.scope import Scope, choose_articles
from lexhorn.cli.testing import find_cases, read_replays

# The articles that the training judgments cite eight times or more.
FREQUENT = """
114 115 118 124 125 128 133 133-1 134 140 141 143 144 151 153 162-1 163 175-1 176 177 177-1 192 196 205 209 213 214
223 224 225 226 232 233 234 236 237 238 239 240 245 258 263 264 266 267 271 272 274 275 276-1 277 279 280 287-2 292
293 303 307 310 312 313 316 338 340 341 342 344 345 347 348 350 351 354 356 358 359 363 364 382 384 385 389 396 397 417
"""
# No sound case tells these from the rules, though the solver cannot prove it.
UNTESTABLE = {
    # Shells count whole, or in fifths for their cases, and both four fifths and one are tested.
    ("arms-and-currency.law", "arms_total >= 1", "1 becomes 0.9"),
    # One relic of the higher grade reaches the top bracket with either weight.
    ("theft.law", "3 * higher_grade_relics", "the factor 3 becomes 4"),
    ("theft.law", "5 * higher_grade_relics", "the factor 5 becomes 6"),
    # The offence has one bracket, so an act at the figure convicts whether or not it is added to later ones.
    ("land-and-reserves.law", "basic_farmland >= 5 mu", "5 mu becomes 11000/3 m2"),
    ("land-and-reserves.law", "other_arable >= 10 mu", "10 mu becomes 22000/3 m2"),
}


def test_a_case_notices_when_any_threshold_of_a_frequent_offence_moves(prc):
    scope = Scope(prc, choose_articles(prc, FREQUENT.split()))
    mutants = [
        mutant
        for mutant in mutants_of(scope, ["threshold"])
        if (Path(mutant.span.source.name).name, mutant.span.text, mutant.change) not in UNTESTABLE
    ]
    replays = read_replays(find_cases("prc", None), prc, scope.actions)
    suite = Suite(replays, {node for mutant in mutants for node in mutant.swaps})
    findings = try_mutants(mutants, suite, Examiner(prc))
    assert len(mutants) > 2000
    survivors = [f"{f.mutant.span}: {f.mutant.change}" for f in findings if f.fate == "survived"]
    assert not survivors, "\n".join(survivors)
