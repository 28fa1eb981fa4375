id: sharing-awaits-finding
date: 2019-06-01
facts: [{actor: 甲, action: share_out_state_assets, conditions: {fault: intent, state_unit: true, state_assets: true, against_state_rules: true, shared_collectively: true, in_charge: true, amount: 300000}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: sharing-large
date: 2019-06-01
facts: [{actor: 甲, action: share_out_state_assets, conditions: {fault: intent, state_unit: true, state_assets: true, against_state_rules: true, shared_collectively: true, in_charge: true, amount: 300000, large: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"396.1": "1"}}]}
---
id: sharing-not-large
date: 2019-06-01
facts: [{actor: 甲, action: share_out_state_assets, conditions: {fault: intent, state_unit: true, state_assets: true, against_state_rules: true, shared_collectively: true, in_charge: true, amount: 300000, large: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sharing-huge
date: 2019-06-01
facts: [{actor: 甲, action: share_out_state_assets, conditions: {fault: intent, state_unit: true, state_assets: true, against_state_rules: true, shared_collectively: true, in_charge: true, amount: 300000, huge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"396.1": "2"}}]}
---
id: sharing-mere-recipient
date: 2019-06-01
facts: [{actor: 甲, action: share_out_state_assets, conditions: {fault: intent, state_unit: true, state_assets: true, against_state_rules: true, shared_collectively: true, in_charge: false, amount: 300000, large: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sharing-unit-not-punished
date: 2019-06-01
facts: [{actor: 甲, action: share_out_state_assets, conditions: {fault: intent, state_unit: true, state_assets: true, against_state_rules: true, shared_collectively: true, in_charge: true, amount: 300000, large: true, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sharing-fines
date: 2019-06-01
facts: [{actor: 甲, action: share_out_confiscations, conditions: {fault: intent, enforcement_body: true, due_to_treasury: true, against_state_rules: true, shared_collectively: true, in_charge: true, amount: 900000, huge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"396.2": "2"}}]}
---
id: unit-taking-one-bracket
date: 2024-02-29
facts: [{actor: 甲, action: take_bribe_as_unit, conditions: {fault: intent, state_unit: true, for_unit: true, for_giver_benefit: true, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"387": "1"}}]}
---
id: unit-taking-two-brackets
date: 2024-03-01
facts: [{actor: 甲, action: take_bribe_as_unit, conditions: {fault: intent, state_unit: true, for_unit: true, for_giver_benefit: true, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"387": "2"}}]}
---
id: wealth-one-bracket
date: 2009-02-27
facts: [{actor: 甲, action: hold_unexplained_wealth, conditions: {state_organ_staff: true, exceeds_lawful_income: true, ordered_to_explain: true, excess: 9000000, especially_huge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"395.1": "1"}}]}
---
id: wealth-two-brackets
date: 2009-02-28
facts: [{actor: 甲, action: hold_unexplained_wealth, conditions: {state_organ_staff: true, exceeds_lawful_income: true, ordered_to_explain: true, excess: 9000000, especially_huge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"395.1": "2"}}]}
---
id: wealth-explained
date: 2019-06-01
facts: [{actor: 甲, action: hold_unexplained_wealth, conditions: {state_organ_staff: true, exceeds_lawful_income: true, ordered_to_explain: true, excess: 9000000, especially_huge: true, source_explained: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: wealth-weak-explanation
date: 2019-06-01
facts:
  - {actor: 甲, action: hold_unexplained_wealth, conditions: {state_organ_staff: true, exceeds_lawful_income: true, ordered_to_explain: true, excess: 9000000, especially_huge: true}}
  - {actor: 甲, action: hold_unexplained_wealth, conditions: {source_explained: true}, side: defence, confidence: 0.3}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"395.1": "2"}}]}
---
id: foreign-deposits
date: 2019-06-01
facts: [{actor: 甲, action: conceal_foreign_deposits, conditions: {fault: intent, state_organ_staff: true, deposits_abroad: true, concealed: true, large: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"395.2": "1"}}]}
---
id: foreign-deposits-minor
date: 2019-06-01
facts: [{actor: 甲, action: conceal_foreign_deposits, conditions: {fault: intent, state_organ_staff: true, deposits_abroad: true, concealed: true, large: true, minor: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
