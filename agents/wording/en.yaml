# The words of a printed ruling. zh.yaml has the same keys.
list: ", "
alternatives: " or "
clauses: "; "
pair: "{0}: {1}"
aside: "{0} ({1})"
quote: "“{0}”"
heading: "Ruling"
heading_for: "Ruling in case {0}"
law: "Law"
date: "Date of the offence"
date_from: {case: "as the case gives it", narrative: "read from the narrative", judged: "none given, so the day of judgment", today: "none given, so today"}
judged: "Judged"
region: "Region"
view: "Heard on the claims of the {0} alone"
side: {prosecution: prosecution, defence: defence, court: "court's finding", record: record}
verdict:
  guilty: GUILTY
  undetermined: "UNDETERMINED (nobody is convicted while this is open)"
  not_guilty: NOT GUILTY
  barred: PROSECUTION BARRED
  inconsistent: "INCONSISTENT (these facts cannot all be true; correct one)"
verdict_word: {guilty: guilty, undetermined: undetermined, not_guilty: not guilty, barred: barred, inconsistent: inconsistent}
status: {established: established, open: open, excluded: excluded}
charge: "Charge"
range: "Statutory range"
range_if: "Range if convicted"
lawful_range: "Lawful range after effects"
may_exempt: "punishment may be remitted"
sentence: "Recommended sentence"
cited: "Articles cited"
on_view: "On the {0}'s claims alone"
article: "Article {0}"
interpretation: "interpretation {0}"
clause: "clause {0}"
governs: "clause {0} governs"
at_worst: "at worst clause {0}"
in_force: "in force from {0}"
repealed: "repealed on {0}"
barred: "prosecution is barred"
rests_on_sentence: "given the recommended sentence"
for_act: "For the act {0}, under the law of {1}"
more_acts: "It also concerns the acts {0}"
step:
  act: "the act occurred: {0}"
  omission: "the act was not done: {0}"
  offence: "an offence under article {0}"
  defeater: "not displaced by article {0}"
  finding: "found by the court"
basis: {presumed: presumed, unknown: not stated, parameter: set by region}
unknown: unknown
"true": "yes"
"false": "no"
weak: weak
excluded: "Offences considered and excluded"
sentencing: "Sentencing for {0}"
addition: {required: "plus {0}", optional: "{0} may be added", or_only: "plus {0}, or that alone", alternative: "or else {0}"}
modal: {may: may, must: must}
verb:
  lighten: punish more lightly
  mitigate: punish below the range
  exempt: remit punishment
  aggravate: punish more heavily
  suspend: suspend the sentence
  bar: bar prosecution
  unfloor: disregard the minimum
in_doubt: "in doubt, so counted in the defendant's favour"
partial: "for some of the acts only"
sentence_step: {start: "start", extend: "base", adjust: "adjust", limit: "within the lawful range", advise: "by the fitted model, within the lawful range"}
interval: "Four in five like cases get"
probation_chance: "Like cases suspended"
factor:
  offence: what courts give for this offence and bracket
  guideline: the guideline's base and adjustments
  amount: the amounts involved
  acts: the number of acts
  defendants: the number of defendants
  year: the year
  region: the region
  other: smaller factors together
open: "Open, and what would settle it"
settled: "Nothing is open: no unsettled fact could change this ruling."
question: "{0} could change {1}"
settle: "Evidence of one value, or a finding by the court, settles each."
superset: "This list may hold facts that change nothing: the search ran past its budget."
presumptions: "Presumptions relied on (nobody raised these)"
warnings: "Warnings"
official_text: "Official text"
review: "This is a computed proposal, not a judgment. A person must review the facts and the law, and sign."
years: "{0} years"
year: "1 year"
months: "{0} months"
month: "1 month"
years_months: "{0} {1}"
span: "{0} to {1}"
from: "at least {0}"
up_to: "up to {0}"
term: "{0} {1}"
no_principal: "no principal sanction"
exempt: "punishment remitted"
probation: "suspended for {0}"
amounts: {min: "at least {0}", over: "over {0}", max: "at most {0}", under: "under {0}"}
days: {min: "on or after {0}", over: "after {0}", max: "on or before {0}", under: "before {0}"}
but: " but "
ask:
  any_one: "Any one of these changes would alter the ruling"
  together: "No one fact decides this. Together, these changes would give: {0}"
  change: "{0}: {1} (now {2})"
  would_hold: "It would be established with these changes"
  cannot_hold: "No change to the facts of these acts was found that would establish it."
  no_such_act: "The case has no act that this article takes: {0}"
  not_in_force: "This article is not in force on {0}"
  prompt: "{0}: {1} [{2}]?"
is: {"<": "{0} is under {1}", "<=": "{0} is at most {1}", "=": "{0} is {1}", "!=": "{0} is not {1}", ">=": "{0} is at least {1}", ">": "{0} is over {1}"}
day: {"<": "{0} is before {1}", "<=": "{0} is on or before {1}", "=": "{0} is {1}", "!=": "{0} is not {1}", ">=": "{0} is on or after {1}", ">": "{0} is after {1}"}
condition:
  occurred: "The act took place"
  undisputed: "Undisputed"
  parameter: "the figure “{0}”"
  interpretation: "the interpretation “{0}”"
  guideline: "the guideline “{0}”"
  nth: "{0} (no. {1})"
  verbs: {
    add: add, award: award, combine: "combine the sentences:", supervise: supervise, exclude: exclude, limit: limit to, cap: cap, accrue: accrue,
    compound: compound, credit: credit, deduct: deduct, claim: claim, reduce: reduce by, raise: raise by}
  signs: {
    and: and, or: or, not: "not:", is: is, is not: is not, in: is one of, not in: is none of, ">=": ≥, "<=": ≤, "!=": ≠, "==": "=", "*": ×,
    ",": ",", "(": (, ")": ), action: the act, date: the day of the act, judgment date: the day of judgment, this.: "this act's", of: of, where: where,
    total: total, count: number of, count(acts: number of acts (, exactly: "", at: at, once: once the sum reaches, until: until, "on": "on",
    count(distinct: number of (different, stated: known, acts: acts, offences: offences, convicted of: convicted under article,
    punishable by: punishable by, sentenced to: sentenced to, sentence is suspended: the sentence is suspended, up to: up to, from: from, to: to, "true": "yes", "false": "no"}
plain:
  prohibited: "It is an offence to do this"
  obligated: "It is an offence not to do this"
  permitted: "This is no offence"
  acts: "The act is one of these:"
  any_act: "It applies to any act"
  many_acts: "It applies to {0} kinds of act"
  conditions: "All of these must be so:"
  all: "all of:"
  any: "any of:"
  not_all: "not all of:"
  not_any: "none of:"
  not: "not {0}"
  overrides: "Where it holds, these articles do not: {0}"
  yields: "It gives way to a heavier offence for the same act"
  when: "applies where:"
  instead: "applies in place of the other clauses where:"
  otherwise: "applies where no other clause does"
  penalty: "penalty: {0}"
  total: "the total of {0}"
  count: "the number of acts"
  distinct: "the number of different {0}"
  where: "counting those where {0}"
  means: "{0} is met under any of these:"
  is_sum: "{0} is the sum of those of these that apply:"
  undefined: "{0} has no definition on this day"
  unofficial: "Unofficial: {0}"
  omits: "Left out: {0}"
counsel:
  arguments: "Arguments (written by models; they decide nothing)"
  speaker: "{0}, on {1}"
  grounded: "Figures restated"
  usage: "Read by {0}: {1} calls, {2} tokens, ${3}"
notice_details: {}
notices: {}
