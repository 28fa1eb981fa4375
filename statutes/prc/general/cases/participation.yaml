id: completed-robbery
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan}}]
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 36, max_months: 120}], counts: [{article: "263", may_exempt: false}]}]}
---
id: preparation
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, stage: preparation}}]
expect: {defendants: [{name: 甲, cited: ["263", "22", "52", "53"], lawful_range: [{sanction: surveillance, min_months: 3, max_months: 24}, {sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 120}], counts: [{article: "263", may_exempt: true}]}]}
---
id: attempt
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, stage: attempt}}]
expect: {defendants: [{name: 甲, cited: ["263", "23", "52", "53"], lawful_range: [{sanction: surveillance, min_months: 3, max_months: 24}, {sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 120}], counts: [{article: "263", may_exempt: false}]}]}
---
id: attempt-goes-one-bracket-down
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, stage: attempt, in_home: true}}]
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 36, max_months: 180}, {sanction: life}, {sanction: death}]}]}
---
id: one-attempt-among-completed-robberies
date: 2022-06-01
facts:
  - {actor: 甲, action: rob, act: a, conditions: {fault: intent, means: violence, value: 100 yuan, stage: attempt}}
  - {actor: 甲, action: rob, act: b, conditions: {fault: intent, means: violence, value: 100 yuan}}
expect: {defendants: [{name: 甲, statuses: {"23": established}, lawful_range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: desistance-without-harm
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, stage: desistance}}]
expect: {defendants: [{name: 甲, verdict: guilty, cited: ["263", "24"], lawful_range: [], sentence: {sanction: exempt}}]}
---
id: desistance-after-harm
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: minor_injury, stage: desistance, harm_done_before_desisting: true}}]
expect: {defendants: [{name: 甲, cited: ["232", "24"], lawful_range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: joint-offence
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, role: joint}}]
expect: {defendants: [{name: 甲, cited: ["234", "25"]}]}
---
id: joint-negligence-is-not-joint
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {harm: death, fault: negligence, role: joint}}]
expect: {defendants: [{name: 甲, cited: ["233"]}]}
---
id: principal
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, role: principal}}]
expect: {defendants: [{name: 甲, cited: ["234", "25", "26"], statuses: {"26/1": established, "26/2": excluded}}]}
---
id: leader-of-a-group
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, role: ringleader, in_criminal_group: true}}]
expect: {defendants: [{name: 甲, statuses: {"26/2": established, "26/1": excluded}}]}
---
id: accessory
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, role: accessory}}]
expect: {defendants: [{name: 甲, cited: ["263", "25", "27", "52", "53"], lawful_range: [{sanction: surveillance, min_months: 3, max_months: 24}, {sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 120}], counts: [{article: "263", may_exempt: true}]}]}
---
id: coerced
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, role: coerced}}]
expect: {defendants: [{name: 甲, cited: ["263", "25", "28", "52", "53"], lawful_range: [{sanction: surveillance, min_months: 3, max_months: 24}, {sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 36}]}]}
---
id: instigator
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, role: joint, is_instigator: true}}]
expect: {defendants: [{name: 甲, statuses: {"29/1": established, "29/2": excluded, "29/3": excluded}}]}
---
id: instigator-of-a-minor
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, role: joint, is_instigator: true, person_instigated_was_minor: true}}]
expect: {defendants: [{name: 甲, statuses: {"29/2": established}}]}
---
id: instigation-that-failed
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, is_instigator: true, instigation_failed: true}}]
expect: {defendants: [{name: 甲, statuses: {"29/3": established}, lawful_range: [{sanction: surveillance, min_months: 3, max_months: 24}, {sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 120}]}]}
---
id: unit-is-fined
date: 2022-06-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 50000 yuan, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"30": established, "31": established}, sentence: {sanction: fine_only}}]}
---
id: person-in-charge
date: 2022-06-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 50000 yuan, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"30": established, "31": established}}]}
---
id: unit-cannot-steal
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: unit-that-is-a-front
date: 2022-06-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 50000 yuan, is_unit: true, unit_is_criminal_front: true}}]
expect: {defendants: [{name: 甲, verdict: barred}]}
---
id: person-behind-a-front
date: 2022-06-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 50000 yuan, for_unit: true, unit_is_criminal_front: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"30": excluded, "31": excluded}}]}
---
id: unit-dissolved
date: 2022-06-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 50000 yuan, is_unit: true, unit_dissolved: true}}]
expect: {defendants: [{name: 甲, verdict: barred}]}
