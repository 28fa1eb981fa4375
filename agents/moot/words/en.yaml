# The moot court's own words. zh.yaml has the same keys.
opening: "The court sits on {0}. Rounds of argument: {1}."
ready: Ready.
whole_claim: Is the claim to be upheld?
favours: {plaintiff: for the plaintiff, defendant: for the defendant}
interrupted: it was interrupted
cost: "{0} calls, {1:,} tokens, ${2:.4f}"
corrected: "The judge proposed a principal of {0}, interest of {1} and {2} a year. The pack does not allow that, so the order has the nearest figures that it does."
order:
  dismissed: The claim is dismissed.
  pay: "The defendant shall pay a principal of {0}, and interest and charges of {1} to {2}."
  rate: "After that day, interest runs on the unpaid principal at {0} a year."
  but: "On {0}, it runs at {1} a year."
bounds:
  title: What the pack allows
  principal: "Principal: {0}"
  interest: "Interest and charges to {1}: {0}"
  percent: "Yearly rate after that day: {0}"
  void: The transaction is void.
  barred: The claim is time-barred.
  cited: "Articles: {0}"
  fact: "Fact: {0}"
warning:
  alleged: The bounds rest on facts that models read from the pleadings. Check them, or give the facts under `case`.
  unread: The suit seems to be one for the pack, but no claim could be read from its pleadings, so the award has no bounds. Give the facts under `case`.
  adjourned: "The trial broke off, and nothing was learnt from it: {0}"
  no_sources: No official texts were given, so no citation is verified and no provision is learnt.
memory:
  title: Memory
  counts: "provisions {0}, experience {1}, cases {2}"
  recalled: "{0} recalled: {1}"
  learnt: "{0} learnt: {1}"
  provision: "✓ {0} ({1})"
  refused: "✗ {0} (not verified, so not kept)"
person:
  help: "{1}: give one line for each issue, of at most {0} characters; an empty line passes. Name passages as C1 or D2, and the point that you answer as P1."
  refused: "Not accepted: {0}"
  prompt: "{0} {1}"
