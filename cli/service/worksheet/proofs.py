"""A proof as a tree in words, from each article down to the facts and their quotes."""

from collections.abc import Sequence

from lexhorn.adjudicator.result import ArticleResult, Exclusion, Part, Proof, Status, Step
from lexhorn.agents.labels import capital, joiner
from lexhorn.agents.report import Report
from lexhorn.cli.service.worksheet.subjects import Shown, Subjects


class Node(Part):
    """A node with a `joiner` only gathers its reasons. `article` and `on` lead to the law."""

    text: str
    status: Status
    note: str = ""
    joiner: str = ""
    article: str | None = None
    on: str | None = None
    evidence: Sequence[Shown] = ()
    because: Sequence["Node"] = ()


def article_node(article: ArticleResult, subjects: Subjects) -> Node:
    say = subjects.say
    remarks = (
        say("governs", article.governing) * bool(article.governing),
        say("at_worst", article.at_worst) * (article.at_worst != article.governing),
        say("barred") * article.barred,
        say("rests_on_sentence") * article.rests_on_sentence,
    )
    proofs = [p if article.norm else p.model_copy(update={"steps": Report.operative(p.steps)}) for p in article.proof]
    node = _headed(article, proofs, subjects, article.status)
    proved, more = {proof.act for proof in proofs}, []
    if article.norm and (rest := [subjects.act_label(act) for act in article.acts if act not in proved]):
        more = [Node(text=say("more_acts", say.join("list", rest)), status=article.status)]
    return node.model_copy(update={"note": say.join("clauses", remarks), "because": [*node.because, *more]})


def exclusion_node(exclusion: Exclusion, subjects: Subjects) -> Node:
    return _headed(exclusion, exclusion.proof, subjects, "excluded")


def _headed(article: ArticleResult | Exclusion, proofs: Sequence[Proof], subjects: Subjects, status: Status) -> Node:
    acts = [
        Node(text=subjects.act_label(proof.act), status=proof.status, because=_nodes(proof.steps, proof.act, subjects))
        for proof in proofs
    ]
    return Node(
        text=f"{subjects.say('article', article.id)} {article.title}".strip(),
        status=status,
        article=article.id,
        on=str(proofs[0].law_of) if proofs else None,
        because=acts[0].because if len(acts) == 1 else acts,
    )


def _nodes(steps: Sequence[Step], act: str, subjects: Subjects) -> list[Node]:
    starts = [place for place, step in enumerate(steps) if step.depth <= steps[0].depth]
    return [
        _node(steps[start], _nodes(steps[start + 1 : end], act, subjects), act, subjects)
        for start, end in zip(starts, [*starts[1:], len(steps)], strict=False)
    ]


def _node(step: Step, because: Sequence[Node], act: str, subjects: Subjects) -> Node:
    say = subjects.say
    joined = joiner(step.text) if because and step.kind in ("element", "part") else ""
    text, note = (say(f"plain.{joined}"), "") if joined else _worded(step, act, subjects)
    if len(because) == 1 and joined == f"not_{because[0].joiner}":
        because = because[0].because
    # A term's one definition, or one list of conditions, needs no line of its own.
    if not joined and len(because) == 1 and because[0].joiner in ("all", "definition") and not because[0].evidence:
        source = because[0].text if because[0].joiner == "definition" else ""
        note, because = say.join("clauses", (note, source)), because[0].because
    return Node(
        text=capital(text),
        status=step.status,
        note=note,
        joiner="definition" if step.kind == "definition" else joined,
        evidence=sorted(map(subjects.shown, step.evidence), key=lambda shown: shown.basis == "presumed"),
        because=because,
    )


def _worded(step: Step, act: str, subjects: Subjects) -> tuple[str, str]:
    say = subjects.say
    if step.kind in ("act", "omission"):
        label = say.titled(step.text, step.label)
        return say(f"step.{step.kind}", label.label), label.note
    if step.kind in say.words["step"]:
        return say(f"step.{step.kind}", step.text), step.label
    if step.kind == "clause":
        return say("clause", step.text), step.label
    if step.kind == "definition":
        kind, id = step.text.split(" ", 1)
        return f"{say('article', id)} {step.label}" if kind == "article" else step.label or step.text, ""
    text = say.condition(step.text, [subjects.actions[act].name] if act in subjects.actions else [])
    return text, say.figures(step.value) or (step.label if not step.label.startswith(text) else "")
