"""Decided cases to weights. The two upper models learn from what the text model says of cases that it has not seen."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.claims import WEAK_BELOW
from lexhorn.agents.models.candidates import Finder
from lexhorn.agents.models.examples import Example, Label, example_of
from lexhorn.agents.models.features import BUCKETS, LEAST_SEEN, Floats, counted
from lexhorn.agents.models.practice_fit import fit_practice
from lexhorn.agents.models.proposals import Heard, hear, joined
from lexhorn.agents.models.role_fit import has_both_kinds
from lexhorn.agents.models.text_fit import fit_text_model, fit_ways
from lexhorn.agents.models.weights import Network, Practice, Ways, Weights, rarity_of
from lexhorn.agents.models.wording import Wording
from lexhorn.agents.reader import read_narrative
from lexhorn.agents.reader.text import plain
from lexhorn.agents.weight_files import lines_of
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError

FOLDS = 3
LEAST_CASES = 20
# So many cases go before the kernel, to fit the confidence.
MOST_HEARD = 2100
HIDDEN, ROWS_SHOWN = 24, 1_200_000
NARRATIVES_FILE, NARRATIVES_FOLDER, NO_ARTICLE = "narratives.txt", "narratives/*.txt", "-"
# Written narratives may outnumber the real cases, and are shorter and plainer.
WRITTEN_WEIGHT = 0.3
# To convict an innocent defendant is worse than to doubt a guilty one.
BLAMELESS_WEIGHT = 2
Report = Callable[[str], None]


class Fold(NamedTuple):
    """A text model, and the cases and written narratives that it has not seen."""

    finder: Finder
    examples: list[Example]
    written: list[Example]


@dataclass(frozen=True)
class Trained:
    weights: Weights
    figures: dict[str, float]


def train(cases: Sequence[Case], pack: Pack, seed: int = 0, report: Report = lambda _: None) -> Trained:
    report(f"reading {len(cases):,} cases")
    examples = examples_of(cases, pack)
    labels = [label for example in examples for label in example.labels.values() if label]
    if len(examples) < LEAST_CASES or len({kind for label in labels for kind in label.spoken}) < 2:
        raise InputError(
            f"training needs {LEAST_CASES} cases or more, of two offences of the pack at least; "
            f"the reader found a listed defendant in {len(examples)} of these {len(cases)}"
        )
    written = [_discounted(example) for example in examples_of(written_cases(pack), pack, cases)]
    ways = fit_ways(everything := examples + written, seed)
    report(f"fitting the text model on each of {FOLDS} folds")
    folds = held_out(examples, written, pack, ways, seed)
    shortlists = fit_shortlists(folds, seed)
    report("fitting what courts made of amounts")
    practices = tuple(fit_practice((fold.finder, fold.examples) for fold in folds))
    report("putting held-out candidates to the kernel")
    pairs = list(heard_in(folds, shortlists, MOST_HEARD, practices))
    inputs = np.concatenate([heard.inputs for heard, _ in pairs])
    right = np.array([label.allows(trial.candidate.conduct) for heard, label in pairs for trial in heard.trials])
    shares = np.array([label.weight for heard, label in pairs for _ in heard.trials])
    confidence = fit_confidence(inputs, right, shares)
    report("fitting the text model on every case")
    text = fit_text_model(everything, pack, ways, seed)
    weights = Weights(text, side_by_side(shortlists), confidence, practices, fit_blame(pairs, confidence))
    counts = {"cases": len(examples), "left_out": len(cases) - len(examples), "kinds": len(weights.text.heads)}
    return Trained(weights, counts | _calibration(confidence.chances(inputs), right))


def written_cases(pack: Pack) -> list[Case]:
    """Published judgments are all convictions, and few are for rare offences, so the pack adds its own narratives."""
    cases = []
    for line in (*lines_of(pack, NARRATIVES_FILE), *lines_of(pack, NARRATIVES_FOLDER)):
        label, _, text = line.partition(" ")
        ids, _, charge = label.partition(":")
        cited = [] if ids == NO_ARTICLE else ids.split(",")
        cases.append(Case(narrative=text, expect={"cited": cited, "defendants": [{"charges": charge.split()}]}))
    return cases


def _discounted(example: Example) -> Example:
    labels = {name: label and replace(label, weight=WRITTEN_WEIGHT) for name, label in example.labels.items()}
    return replace(example, labels=labels)


def examples_of(cases: Sequence[Case], pack: Pack, corpus: Sequence[Case] = ()) -> list[Example]:
    texts = [counted(plain(case.narrative or "")).ids for case in corpus or cases]
    seen = np.bincount(np.concatenate([np.zeros(0, np.int32), *texts]), minlength=BUCKETS).astype(np.int32)
    wording = Wording(pack, rarity_of(seen * (seen >= LEAST_SEEN), len(texts)))
    return [example for case in cases if (example := example_of(case, wording))]


def held_out(examples: Sequence[Example], written: Sequence[Example], pack: Pack, ways: Ways, seed: int) -> list[Fold]:
    shuffled = [examples[place] for place in np.random.default_rng(seed).permutation(len(examples))]
    folds = []
    for fold in range(FOLDS):
        rest = [example for both in (shuffled, written) for n, example in enumerate(both) if n % FOLDS != fold]
        finder = Finder(pack, fit_text_model(rest, pack, ways, seed))
        folds.append(Fold(finder, shuffled[fold::FOLDS], list(written[fold::FOLDS])))
    return folds


def fit_shortlists(folds: Sequence[Fold], seed: int) -> list[Network]:
    """For each fold, a network that has learnt from the other folds."""
    each = [_signs(finder, examples) + _signs(finder, written) for finder, examples, written in folds]
    rests = ([row for rows in each if rows is not own for row in rows] for own in each)
    return [_network(*map(np.array, zip(*rest, strict=True)), seed=seed) for rest in rests]


def _signs(finder: Finder, examples: Sequence[Example]) -> list[tuple[list[float], bool, float]]:
    return [
        (candidate.signs, label.is_of(candidate.conduct), label.weight)
        for e in examples
        for label, candidates in zip(e.labels.values(), finder.candidates(e.account, e.suspects), strict=True)
        if label
        for candidate in candidates
    ]


def _network(signs: Floats, right: Floats, shares: Floats, *, seed: int) -> Network:
    mean, spread = signs.mean(0), signs.std(0) + 0.01
    batch, passes = min(256, len(signs)), int(np.clip(ROWS_SHOWN // len(signs), 10, 60))
    fitted = MLPClassifier(
        (HIDDEN,), alpha=0.02, batch_size=batch, learning_rate_init=0.003, max_iter=passes, random_state=seed
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        fitted.fit((signs - mean) / spread, right, shares / shares.mean())
    first = fitted.coefs_[0] / spread[:, None]
    return Network(((first, fitted.intercepts_[0] - mean @ first), (fitted.coefs_[1], fitted.intercepts_[1])))


def side_by_side(networks: Sequence[Network]) -> Network:
    """One network whose log-odds are the mean of theirs."""
    firsts, lasts = zip(*(network.layers for network in networks), strict=True)
    first = np.hstack([matrix for matrix, _ in firsts]), np.hstack([bias for _, bias in firsts])
    last = np.vstack([matrix for matrix, _ in lasts]) / len(networks), np.mean([bias for _, bias in lasts], 0)
    return Network((first, last))


def heard_in(
    folds: Sequence[Fold], shortlists: Sequence[Network], most: int, practices: Sequence[Practice] = ()
) -> Iterator[tuple[Heard, Label]]:
    for (finder, examples, written), shortlist in zip(folds, shortlists, strict=True):
        for example in examples[: most // len(folds)] + written:
            reading = read_narrative(example.case.narrative or "", finder.pack, example.case.judged)
            for heard in hear(example.case, reading, finder, shortlist, practices):
                if label := example.labels[heard.who.name]:
                    yield heard, label


def fit_confidence(inputs: Floats, right: Floats, shares: Floats | None = None) -> Network:
    """Where the held-out candidates are all right or all wrong, the shortlist's odds stand as they are."""
    if len(set(right.tolist())) < 2:
        return Network(((np.eye(inputs.shape[1], 1), np.zeros(1)),))
    fitted = LogisticRegression(max_iter=500).fit(inputs, right, shares)
    return Network(((fitted.coef_.T, fitted.intercept_),))


def fit_blame(pairs: Sequence[tuple[Heard, Label]], confidence: Network) -> Network | None:
    """On the defendants against whom an act would be claimed without it."""
    rows = [
        (heard.blame, bool(label.cited))
        for heard, label in pairs
        if heard.blame is not None
        if any(
            f.action and f.confidence >= WEAK_BELOW for f in joined(heard, confidence.chances(heard.inputs).tolist())
        )
    ]
    blamed = np.array([is_blamed for _, is_blamed in rows], bool)
    if not has_both_kinds(blamed):
        return None
    fitted = LogisticRegression(C=3, class_weight={False: BLAMELESS_WEIGHT, True: 1}, max_iter=500)
    fitted.fit(np.array([signs for signs, _ in rows]), blamed)
    return Network(((fitted.coef_.T, fitted.intercept_),))


def _calibration(chances: Floats, right: Floats) -> dict[str, float]:
    """In percent. The error is the gap between confidence and the share right, over ten bands of confidence."""
    bands = np.minimum(chances * 10, 9).astype(int)
    error = np.abs(np.bincount(bands, chances - right)).sum() / len(chances)
    proposed = right[chances >= WEAK_BELOW]
    precision = proposed.sum() / max(len(proposed), 1)
    return {"held_out_precision": round(100 * float(precision), 1), "calibration_error": round(100 * float(error), 1)}
