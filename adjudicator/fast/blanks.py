"""One case's ruling as a form for the cases like it, with blanks for their own days, amounts and sentences."""

from typing import Any

from lexhorn.adjudicator.fast.likeness import Likeness
from lexhorn.adjudicator.fast.proof_paths import PathProver
from lexhorn.adjudicator.notices import Notices
from lexhorn.adjudicator.read_only import read_only
from lexhorn.adjudicator.result import ArticleResult, Defendant, Exclusion, Proof, Step, View
from lexhorn.adjudicator.ruling import sentence_fields
from lexhorn.adjudicator.sentencing import Sentencing
from lexhorn.adjudicator.unchecked import unchecked

# Each ruling has its own of these lists and mappings. Their items are shared.
COPIED = "charges", "cited", "range", "governing", "questions", "presumptions"


class BlankRuling:
    def __init__(self, ruling: Defendant, prover: PathProver, likeness: Likeness) -> None:
        read_only([ruling.articles, ruling.excluded, ruling.questions, prover.notices.list()])
        self._fields = ruling.__dict__ | {key: getattr(ruling, key).copy() for key in COPIED}
        self._articles = [_BlankArticle(article, prover, likeness) for article in ruling.articles]
        self._excluded = [_BlankArticle(article, prover, likeness) for article in ruling.excluded]
        self._answers = [] if likeness.loose.isdisjoint(prover.ground.unsettled) else [*prover.unsettled.items()]
        self._margins = list(dict.fromkeys(prover.margins))
        self._notices, self._has_notices = prover.notices, bool(prover.notices.list())
        self._acts_by_day = {str(act.law_day): act.name for act in prover.ground.acts}

    def fits(self, prover: PathProver) -> bool:
        """Where a proof shows a loose comparison, the case is asked again."""
        for margin, recorded in self._margins:
            at = prover.own(recorded)
            if not margin.holds(prover.ground.frames[at.act], at):
                return False
        return not self._answers or all(question(prover) == answer for question, answer in self._answers)

    def filled(
        self, name: str, prover: PathProver, sentencing: Sentencing | None, views: dict[str, View], notices: Notices
    ) -> Defendant:
        if self._has_notices:
            notices.take(self._notices, {day: prover.acts[act].law_day for day, act in self._acts_by_day.items()})
        fields = self._fields.copy()
        fields["name"], fields["views"] = name, views
        for key in COPIED:
            fields[key] = fields[key].copy()
        fields["articles"] = [article.filled(prover) for article in self._articles]
        fields["excluded"] = [article.filled(prover) for article in self._excluded] if self._excluded else []
        fields |= sentence_fields(sentencing)
        return unchecked(Defendant, fields)


class _BlankArticle:
    def __init__(self, article: ArticleResult | Exclusion, prover: PathProver, likeness: Likeness) -> None:
        self._article = article
        self._proofs = [(proof, prover.paths[id(proof)].blanks(prover, likeness.varying)) for proof in article.proof]

    def filled(self, prover: PathProver) -> Any:
        proofs = []
        for proof, blanks in self._proofs:
            steps = proof.steps.copy() if blanks else proof.steps
            for line, subjects, figures in blanks:
                fields = steps[line].__dict__.copy()
                if subjects:
                    evidence = fields["evidence"] = fields["evidence"].copy()
                    for position, subject in subjects:
                        evidence[position] = prover.evidence_like(evidence[position], subject)
                if figures:
                    fields["value"] = prover.filled(figures[0], prover.own(figures[1]))
                steps[line] = unchecked(Step, fields)
            day = prover.acts[proof.act].law_day
            proofs.append(unchecked(Proof, {"act": proof.act, "law_of": day, "status": proof.status, "steps": steps}))
        fields = self._article.__dict__.copy()
        fields["proof"] = proofs
        return unchecked(type(self._article), fields)
