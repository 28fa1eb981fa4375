# What replaces the words of ../en.yaml where a pack decides claims. zh.yaml has the same keys.
date: "Date of the transaction"
side: {prosecution: plaintiff, defence: defendant}
verdict:
  liable: LIABLE
  not_liable: NOT LIABLE
  discharged: "DISCHARGED (nothing is left to pay)"
  barred: CLAIM BARRED
  undetermined: "UNDETERMINED (nothing is awarded while this is open)"
verdict_word: {liable: liable, not_liable: not liable, discharged: discharged, guilty: the claim holds, not_guilty: no claim holds}
charge: "Claim"
barred: "the claim is barred"
step: {offence: "a claim under article {0}"}
excluded: "Claims considered and excluded"
verb: {bar: bar the claim}
no_principal: "no award"
plain:
  prohibited: "A claim lies for this"
  obligated: "A claim lies for not doing this"
  permitted: "No claim lies for this"
  yields: "It gives way to another claim for the same act"
notices: {no-law: "no claim in force on {day} covers the act {act}"}
award:
  principal: "Principal"
  interest: "Interest and charges to {0}"
  total: "Owed in all"
  overpaid: "Paid beyond what was owed"
  account: "Account of {0}"
  barred: "barred"
  maybe_barred: "may be barred"
  opening: "Sum first owed"
  paid: "Payments credited"
  from: "From {0}"
  between: "{0} to {1}"
  rate: "{0} a year"
  ceiling: "ceiling {0}"
  no_bound: "no bound"
  bounds: "Where two figures are shown, the lower is owed on any view of the open facts."
