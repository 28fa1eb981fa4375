id: evasion-below-100000
date: 2024-06-01
facts: [{actor: 甲, action: evade_tax, conditions: {fault: intent, payer: taxpayer, means: false_return, evaded_share: 0.3, tax_evaded: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: evasion-at-100000
date: 2024-06-01
facts: [{actor: 甲, action: evade_tax, conditions: {fault: intent, payer: taxpayer, means: false_return, evaded_share: 0.3, tax_evaded: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"201": "1"}}]}
---
id: evasion-below-500000
date: 2024-06-01
facts: [{actor: 甲, action: evade_tax, conditions: {fault: intent, payer: taxpayer, means: false_return, evaded_share: 0.3, tax_evaded: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"201": "1"}}]}
---
id: evasion-at-500000
date: 2024-06-01
facts: [{actor: 甲, action: evade_tax, conditions: {fault: intent, payer: taxpayer, means: false_return, evaded_share: 0.3, tax_evaded: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"201": "2"}}]}
---
id: evasion-1997-text-below-10000
date: 2009-02-27
facts: [{actor: 甲, action: evade_tax, conditions: {fault: intent, payer: taxpayer, means: false_return, evaded_share: 0.3, tax_evaded: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: evasion-1997-text-at-10000
date: 2009-02-27
facts: [{actor: 甲, action: evade_tax, conditions: {fault: intent, payer: taxpayer, means: false_return, evaded_share: 0.3, tax_evaded: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"201": "1"}}]}
---
id: evasion-1997-text-below-100000
date: 2009-02-27
facts: [{actor: 甲, action: evade_tax, conditions: {fault: intent, payer: taxpayer, means: false_return, evaded_share: 0.3, tax_evaded: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"201": "1"}}]}
---
id: evasion-1997-text-at-100000
date: 2009-02-27
facts: [{actor: 甲, action: evade_tax, conditions: {fault: intent, payer: taxpayer, means: false_return, evaded_share: 0.3, tax_evaded: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"201": "2"}}]}
---
id: evasion-under-a-tenth
date: 2024-06-01
facts: [{actor: 甲, action: evade_tax, conditions: {fault: intent, payer: taxpayer, means: false_return, evaded_share: 0.099, tax_evaded: 200000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: evasion-huge-under-three-tenths
date: 2024-06-01
facts: [{actor: 甲, action: evade_tax, conditions: {fault: intent, payer: taxpayer, means: false_return, evaded_share: 0.299, tax_evaded: 900000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"201": "1"}}]}
---
id: evasion-paid-up
date: 2024-06-01
facts: [{actor: 甲, action: evade_tax, conditions: {fault: intent, payer: taxpayer, means: false_return, evaded_share: 0.3, tax_evaded: 200000, paid_after_notice: true}}]
expect: {defendants: [{name: 甲, verdict: barred}]}
---
id: evasion-paid-up-repeat
date: 2024-06-01
facts: [{actor: 甲, action: evade_tax, conditions: {fault: intent, payer: taxpayer, means: false_return, evaded_share: 0.3, tax_evaded: 200000, paid_after_notice: true, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"201": "1"}}]}
---
id: evasion-paid-up-withholder
date: 2024-06-01
facts: [{actor: 甲, action: evade_tax, conditions: {fault: intent, payer: withholding_agent, means: false_return, evaded_share: 0.3, tax_evaded: 200000, paid_after_notice: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"201": "1"}}]}
---
id: evasion-paid-up-before-amendment-7
date: 2009-02-27
facts: [{actor: 甲, action: evade_tax, conditions: {fault: intent, payer: taxpayer, means: false_return, evaded_share: 0.3, tax_evaded: 200000, paid_after_notice: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"201": "2"}}]}
---
id: evasion-no-notice
date: 2024-06-01
facts: [{actor: 甲, action: evade_tax, conditions: {fault: intent, payer: taxpayer, means: false_return, evaded_share: 0.3, tax_evaded: 200000, no_recovery_notice: true}}]
expect: {defendants: [{name: 甲, verdict: barred}]}
---
id: resistance-amount-2002
date: 2024-03-19
facts: [{actor: 甲, action: resist_tax, conditions: {fault: intent, by_force_or_threat: true, tax_refused: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"202": "2"}}]}
---
id: resistance-amount-dropped
date: 2024-03-20
facts: [{actor: 甲, action: resist_tax, conditions: {fault: intent, by_force_or_threat: true, tax_refused: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"202": "1"}}]}
---
id: arrears-below-10000
date: 2024-06-01
facts: [{actor: 甲, action: defeat_tax_recovery, conditions: {fault: intent, owes_tax: true, moved_or_hid_assets: true, tax_unrecoverable: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arrears-at-10000
date: 2024-06-01
facts: [{actor: 甲, action: defeat_tax_recovery, conditions: {fault: intent, owes_tax: true, moved_or_hid_assets: true, tax_unrecoverable: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"203": "1"}}]}
---
id: arrears-below-100000
date: 2024-06-01
facts: [{actor: 甲, action: defeat_tax_recovery, conditions: {fault: intent, owes_tax: true, moved_or_hid_assets: true, tax_unrecoverable: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"203": "1"}}]}
---
id: arrears-at-100000
date: 2024-06-01
facts: [{actor: 甲, action: defeat_tax_recovery, conditions: {fault: intent, owes_tax: true, moved_or_hid_assets: true, tax_unrecoverable: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"203": "2"}}]}
---
id: rebate-2002-below-50000
date: 2015-06-01
facts: [{actor: 甲, action: claim_false_export_rebate, conditions: {fault: intent, by_deception: true, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rebate-2002-at-50000
date: 2015-06-01
facts: [{actor: 甲, action: claim_false_export_rebate, conditions: {fault: intent, by_deception: true, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"204": "1"}}]}
---
id: rebate-2002-below-500000
date: 2015-06-01
facts: [{actor: 甲, action: claim_false_export_rebate, conditions: {fault: intent, by_deception: true, amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"204": "1"}}]}
---
id: rebate-2002-at-500000
date: 2015-06-01
facts: [{actor: 甲, action: claim_false_export_rebate, conditions: {fault: intent, by_deception: true, amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"204": "2"}}]}
---
id: rebate-2002-below-2500000
date: 2015-06-01
facts: [{actor: 甲, action: claim_false_export_rebate, conditions: {fault: intent, by_deception: true, amount: 2499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"204": "2"}}]}
---
id: rebate-2002-at-2500000
date: 2015-06-01
facts: [{actor: 甲, action: claim_false_export_rebate, conditions: {fault: intent, by_deception: true, amount: 2500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"204": "3"}}]}
---
id: rebate-2024-below-100000
date: 2024-06-01
facts: [{actor: 甲, action: claim_false_export_rebate, conditions: {fault: intent, by_deception: true, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rebate-2024-at-100000
date: 2024-06-01
facts: [{actor: 甲, action: claim_false_export_rebate, conditions: {fault: intent, by_deception: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"204": "1"}}]}
---
id: rebate-2024-below-500000
date: 2024-06-01
facts: [{actor: 甲, action: claim_false_export_rebate, conditions: {fault: intent, by_deception: true, amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"204": "1"}}]}
---
id: rebate-2024-at-500000
date: 2024-06-01
facts: [{actor: 甲, action: claim_false_export_rebate, conditions: {fault: intent, by_deception: true, amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"204": "2"}}]}
---
id: rebate-2024-below-5000000
date: 2024-06-01
facts: [{actor: 甲, action: claim_false_export_rebate, conditions: {fault: intent, by_deception: true, amount: 4999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"204": "2"}}]}
---
id: rebate-2024-at-5000000
date: 2024-06-01
facts: [{actor: 甲, action: claim_false_export_rebate, conditions: {fault: intent, by_deception: true, amount: 5000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"204": "3"}}]}
