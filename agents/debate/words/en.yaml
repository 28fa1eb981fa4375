# The words of a debate. zh.yaml has the same keys.
language: English
heading: {gate: The gate, decisions: Decisions, omissions: What the verdict passes over}
gate:
  open: "Issues debated: {0}."
  shut: "Nothing is debated, and no model is called to argue: no fact that a court could find would change the ruling, and no citation is flagged."
left_out:
  harmless: "{0} is disputed, but the ruling is the same either way."
  parameter: "{0} could change the ruling, but is set by law and not by argument; give the case's region or parameters."
  inconsistent: "{0} cannot all be true; correct one of these facts first."
  unchoosable: "{0} is open, but cannot be put as a choice among a few answers."
  too_many: "{0} is left for another debate, since one takes at most {1} issues."
  unverified: "{0} could not be checked, since its source is not at hand."
question:
  fact: "For {0}, what does the record show of {1}?"
  occurred: "Did {0} do the act {1}?"
  act: "{0} The act {1} is this one: “{2}”"
  quote: "Does the record bear out this statement: {0}?"
  citation: "Is this citation right as it is written: {0}?"
option:
  undecided: the record does not settle it
  borne_out: borne out
  not_borne_out: not borne out
  sound: right as written
  unsound: wrong as written
stake: {kept: the statement stays in the case, struck: the statement is struck from the case}
passage: {agreed: "Undisputed: {0}", claimed: "One side states: {0}", check: "The check of {0} found: {1}"}
nothing_to_answer: The other side made no claim to answer.
swing:
  no_record: It cites no passage of the record.
  nothing_new: A large swing, which cites no passage that is new to the debate.
  refused: "{0}: the judge said {1} at {2}%. {3}"
status:
  installed: entered
  unchanged: unchanged
  flagged: flagged yellow
  proposal: a proposal only
  UNSTABLE: UNSTABLE
  weak: not entered
  undecided: left open
  no_verdict: left open
reason:
  unchanged: this is what the case already says
  flagged: it failed a check against the text, which no argument undoes; a person must look at it
  UNSTABLE: the judge's answer changed when only the order of the claims and options did
  weak: the judge's confidence is below 50%
  undecided: the judge found no answer in the record
  no_verdict: the judge gave no verdict that counts
decision: "{0} {1}: {2} [{3}: {4}]"
sign_off: {line: "  {0} ({1}): {2}, {3}", found: "on “{0}” ({1})", nothing: on no words of the record}
omission: "{0}, {1}: {2} ({3})"
shift: "was {0}; now {1}"
still_open: "Still open: {0}"
nobody: The case has no defendant.
usage: "{0} calls, {1:,} tokens, ${2:.4f}, {3:.1f} s"
warning:
  yellow: "{0} {1} is flagged for you to look at: {2}."
  silent: "The judge gave no usable reply after turn {0}."
  no_narrative: The case has no narrative, so the record is only its own statements of fact and their quotes.
  cut: "The record is too long to show whole. Passages left out, as least related to the issues: {0}."
