id: giving-below-30000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 29999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: giving-at-30000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}}]}
---
id: giving-below-1000000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}}]}
---
id: giving-at-1000000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "2"}}]}
---
id: giving-below-5000000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 4999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "2"}}]}
---
id: giving-at-5000000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 5000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "3"}}]}
---
id: giving-to-three-below-10000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 9999, recipients: 3}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: giving-to-three-at-10000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 10000, recipients: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}}]}
---
id: giving-to-three-below-500000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 499999, recipients: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}}]}
---
id: giving-to-three-at-500000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 500000, recipients: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "2"}}]}
---
id: giving-to-three-below-2500000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 2499999, recipients: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "2"}}]}
---
id: giving-to-three-at-2500000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 2500000, recipients: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "3"}}]}
---
id: giving-loss-below-500000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 10000, loss_caused: 499999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: giving-loss-at-500000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 10000, loss_caused: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}}]}
---
id: giving-loss-below-1000000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 10000, loss_caused: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}}]}
---
id: giving-loss-at-1000000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 10000, loss_caused: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "2"}}]}
---
id: giving-loss-below-5000000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 10000, loss_caused: 4999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "2"}}]}
---
id: giving-loss-at-5000000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 10000, loss_caused: 5000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "3"}}]}
---
id: giving-2012-below-10000
date: 2016-04-17
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: giving-2012-at-10000
date: 2016-04-17
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}}]}
---
id: giving-2012-below-200000
date: 2016-04-17
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}}]}
---
id: giving-2012-at-200000
date: 2016-04-17
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "2"}}]}
---
id: giving-2012-below-1000000
date: 2016-04-17
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "2"}}]}
---
id: giving-2012-at-1000000
date: 2016-04-17
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "3"}}]}
---
id: giving-to-three-2012-below-100000
date: 2014-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 99999, recipients: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}}]}
---
id: giving-to-three-2012-at-100000
date: 2014-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 100000, recipients: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "2"}}]}
---
id: giving-to-three-2012-below-500000
date: 2014-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 499999, recipients: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "2"}}]}
---
id: giving-to-three-2012-at-500000
date: 2014-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 500000, recipients: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "3"}}]}
---
id: giving-loss-2012-below-1000000
date: 2014-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 40000, loss_caused: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}}]}
---
id: giving-loss-2012-at-1000000
date: 2014-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 40000, loss_caused: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "2"}}]}
---
id: giving-loss-2012-below-5000000
date: 2014-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 40000, loss_caused: 4999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "2"}}]}
---
id: giving-loss-2012-at-5000000
date: 2014-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 40000, loss_caused: 5000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "3"}}]}
---
id: giving-extorted-for-nothing
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 40000, extorted: true, benefit_obtained: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: giving-extorted-with-benefit
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 40000, extorted: true, benefit_obtained: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}}]}
---
id: giving-proper-benefit
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: false, amount: 40000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: giving-kickback
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: false, amount: 40000, unlawful_kickback: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}}]}
---
id: giving-key-project-last-day
date: 2024-02-29
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 40000, in_key_project: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}, statuses: {"390": excluded}}]}
---
id: giving-key-project-amendment-12
date: 2024-03-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 40000, in_key_project: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}, statuses: {"390/3": established}}]}
---
id: giving-disclosed
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 40000, disclosed_before_prosecution: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}, statuses: {"390/1": established, "390/2": established}}]}
---
id: giving-disclosed-serious
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 2000000, disclosed_before_prosecution: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "2"}, statuses: {"390/1": established, "390/2": excluded}}]}
---
id: giving-for-unit
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 40000, for_unit: true, serious_unit_bribery: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"393": "1"}}]}
---
id: giving-for-unit-awaits-finding
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 40000, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: giving-for-unit-gains-kept
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 40000, for_unit: true, gains_kept_personally: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}}]}
---
id: giving-by-unit
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 40000, is_unit: true, serious_unit_bribery: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"393": "unit"}}]}
---
id: unit-giving-one-bracket
date: 2024-02-29
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 40000, for_unit: true, especially_serious_unit_bribery: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"393": "1"}}]}
---
id: unit-giving-two-brackets
date: 2024-03-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 40000, for_unit: true, especially_serious_unit_bribery: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"393": "2"}}]}
---
id: giving-to-relative-below-30000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_influential_person, conditions: {fault: intent, recipient: relative, improper_benefit: true, amount: 29999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: giving-to-relative-at-30000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_influential_person, conditions: {fault: intent, recipient: relative, improper_benefit: true, amount: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"390-1": "1"}}]}
---
id: unit-giving-to-relative-below-200000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_influential_person, conditions: {fault: intent, recipient: relative, improper_benefit: true, is_unit: true, amount: 199999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: unit-giving-to-relative-at-200000
date: 2019-06-01
facts: [{actor: 甲, action: bribe_influential_person, conditions: {fault: intent, recipient: relative, improper_benefit: true, is_unit: true, amount: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"390-1": "unit"}}]}
---
id: giving-to-relative-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: bribe_influential_person, conditions: {fault: intent, recipient: relative, improper_benefit: true, amount: 90000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: giving-to-unit-one-bracket
date: 2024-02-29
facts: [{actor: 甲, action: bribe_state_unit, conditions: {fault: intent, recipient_is_state_unit: true, improper_benefit: true, amount: 900000, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"391": "1"}}]}
---
id: giving-to-unit-two-brackets
date: 2024-03-01
facts: [{actor: 甲, action: bribe_state_unit, conditions: {fault: intent, recipient_is_state_unit: true, improper_benefit: true, amount: 900000, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"391": "2"}}]}
---
id: brokering
date: 2019-06-01
facts: [{actor: 甲, action: broker_bribe, conditions: {fault: intent, recipient_is_functionary: true, amount: 90000, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"392": "1"}}]}
