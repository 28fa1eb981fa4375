# The words of a transcript. zh.yaml has the same keys.
aside: "{0} ({1})"
pair: "{0}: {1}"
kind: {debate: Debate, moot: Moot trial}
seat:
  prosecution: Prosecution
  defence: Defence
  judge: Judge
  clerk: Clerk
  plaintiff: Plaintiff
  defendant: Defendant
  plaintiff_lawyer: "Plaintiff's lawyer"
  defendant_lawyer: "Defendant's lawyer"
phase:
  opening: opening
  rebuttal: rebuttal
  closing: closing
  verdict: verdict
  preparation: preparation
  pleading: pleading
  disputes: list of disputes
  argument: argument
  ruling: ruling
  archive: archive
section:
  record: The record
  findings: Findings
  ruling: Ruling
  cost: Cost
  complaint: Complaint
  defence: Defence
  award: Award
seats: Seats
person: a person
issues: Issues
turns: Proceedings
turn: "Turn {0}"
answers: "answers {0}"
forfeited: "Forfeited: no attempt at this turn was accepted."
refusals: "Attempts refused: {0}"
strategy: "Private strategy, shown to no other side"
unverified: unverified
checkpoint: "The judge after turn {0}"
not_counted: not counted
confidence: "The judge's confidence, by turn"
axis: after turn
legend: "A filled mark counted, and the line follows those. A hollow mark did not count. Confidence is the judge's own report, not a measured chance."
review: "This is a record of argument, not a judgment. A person must review it, and sign."
