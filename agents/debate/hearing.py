"""One debate: the gate, seven turns with three checkpoints, the review of each decision, and the ruling again."""

from pathlib import Path

from lexhorn.adjudicator.case import Case
from lexhorn.adjudicator.result import Result
from lexhorn.agents.debate.advocates import Advocates
from lexhorn.agents.debate.bench import JUDGE, Bench
from lexhorn.agents.debate.decisions import Decision, decision_on
from lexhorn.agents.debate.findings import decided_again
from lexhorn.agents.debate.gate import Gate, words_of
from lexhorn.agents.debate.law import Law
from lexhorn.agents.debate.outcome import Debate, Usage, ruled, sections
from lexhorn.agents.debate.record import Passages
from lexhorn.agents.debate.setting import Setting
from lexhorn.agents.llm.gateway import Gateway
from lexhorn.agents.phrases import Language
from lexhorn.agents.pipeline import account_of, decide
from lexhorn.agents.proceedings import Seat, Section, Transcript
from lexhorn.agents.proceedings.engine import Proceeding, Speech
from lexhorn.agents.verification.findings import PERSON_SIGNS, Assurance
from lexhorn.agents.verification.panel import Panel
from lexhorn.agents.verification.records import Record
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError

KIND = "debate"
SIDES = (
    Seat(id="prosecution", role="prosecutor", side="prosecution"),
    Seat(id="defence", role="defence", side="defence"),
)
SEATS = (*SIDES, Seat(id=JUDGE, role=JUDGE))
ROUNDS = ("opening", "rebuttal", "closing")
LENGTH = 600


class NeedsModel(InputError):
    """The gate is open, and there is nobody to argue."""


def debate(
    case: Case,
    pack: Pack,
    gateway: Gateway | None,
    *,
    seed: int = 0,
    lang: Language = "en",
    length: int = LENGTH,
    brief: str = "",
    sources: Path | None = None,
    gated: bool = True,
    result: Result | None = None,
) -> Debate:
    """Spends the gateway as given. `result` is the ruling to start from; without one, no model reads the case."""
    if pack.civil:
        raise InputError(f"the pack {pack.name} decides civil claims, and a debate is between prosecution and defence")
    # Neither the label nor a real judgment's own verdict may reach a speaker.
    case = account_of(case.model_copy(update={"expect": None}), pack)
    before = result or decide(case, pack)
    law = Law(pack, sources, before.date)
    # Even with no brief, so that a fault in the sources is found before a model is paid.
    citations = law.cited_in(brief) if brief or sources else []
    gate, say = Gate(before, pack, citations, lang, gated), words_of(lang)
    transcript, assurance, usage = Transcript(kind=KIND, title=case.id or "", seats=[]), None, Usage()
    decisions: list[Decision] = []
    if gate.disputes:
        if gateway is None:
            about = ", ".join(dispute.about for dispute in gate.disputes)
            raise NeedsModel(f"there is something to debate ({about}), which needs a model; name one with --model")
        flagged = [c for c in citations if c.status == "failed" and any(c.written == d.about for d in gate.disputes)]
        passages = Passages((case.narrative or "").rstrip(), before.facts, flagged, _topics(gate, before), say)
        earlier = len(gateway.calls)
        setting = Setting(gate.disputes, passages, law, say, length, seed)
        transcript, decisions, assurance = _argued(case, setting, gateway, lang)
        usage = Usage.of(gateway.calls[earlier:])
    installed = [pair for pair in zip(gate.disputes, decisions, strict=True) if pair[1].status == "installed"]
    findings, after = decided_again(case, before, pack, installed)
    heard = Debate(
        case=case.id,
        debated=bool(gate.disputes),
        reason=gate.reason,
        left_out=gate.left_out,
        decisions=decisions,
        findings=findings,
        changed=ruled(before) != ruled(after),
        usage=usage,
        assurance=assurance,
        transcript=transcript,
        before=before,
        result=after,
    )
    return heard.model_copy(
        update={"transcript": transcript.model_copy(update={"outcome": [*sections(heard, pack, lang)]})}
    )


def require_models(gateway: Gateway) -> Assurance:
    """A role without a model is an error now, before anything is spent."""
    return Panel(gateway, Record({})).assurance(seat.role for seat in SEATS)


def _topics(gate: Gate, result: Result) -> str:
    """Words by which to choose among the passages of a record that is too long."""
    names = {dispute.subject.fact.name for dispute in gate.disputes if dispute.subject}
    quotes = (
        fact.quote for fact in result.facts if fact.quote and not names.isdisjoint({"occurred", *fact.conditions})
    )
    return " ".join([*quotes, *(words for d in gate.disputes for words in (d.issue.question, *d.issue.options))])


def _argued(
    case: Case, setting: Setting, gateway: Gateway, lang: Language
) -> tuple[Transcript, list[Decision], Assurance]:
    say, passages, roles = setting.say, setting.passages, [seat.role for seat in SEATS]
    panel = Panel(gateway, passages.whole, setting.seed, lang)
    require_models(gateway)
    proceeding = Proceeding(KIND, case.id or "", SEATS, gateway, seed=setting.seed, screen=setting.screened)
    proceeding.raise_issues(*(dispute.issue for dispute in setting.disputes))
    proceeding.set_background(Section(title="record", lines=passages.lines))
    advocates, bench = Advocates(setting), Bench(setting, proceeding, gateway)
    for phase in ROUNDS:
        invitations = {seat.id: advocates.invitation(proceeding.view(seat.id, phase)) for seat in SIDES}
        if all(invitations.values()):
            proceeding.take_together(*filter(None, invitations.values()))
        else:
            for seat, invitation in invitations.items():
                if invitation:
                    proceeding.take(invitation)
                else:
                    proceeding.enter(seat, phase, Speech(words=say("nothing_to_answer")))
        bench.checkpoint()
    verdicts, turns = bench.verdict(), proceeding.transcript.turns
    decisions = [decision_on(each, verdicts.get(each.issue.id), turns, panel, setting) for each in setting.disputes]
    assurance = panel.assurance(roles)
    warnings = [say("warning.yellow", d.issue, d.about, d.reason) for d in decisions if d.status == "flagged"]
    warnings += [say("warning.silent", turn) for turn in bench.silent_after]
    warnings += [] if (case.narrative or "").strip() else [say("warning.no_narrative")]
    warnings += [say("warning.cut", passages.omitted)] if passages.omitted else []
    # Every transcript ends by saying that a person signs.
    warnings += [warning for warning in assurance.warnings if warning != PERSON_SIGNS]
    return proceeding.conclude(warnings=warnings), decisions, assurance
