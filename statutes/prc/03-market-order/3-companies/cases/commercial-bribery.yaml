id: commercial-bribe-under
date: 2019-06-01
facts: [{actor: 甲, action: take_commercial_bribe, conditions: {fault: intent, employee: true, used_position: true, for_giver_benefit: true, amount: 59999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: commercial-bribe-at
date: 2019-06-01
facts: [{actor: 甲, action: take_commercial_bribe, conditions: {fault: intent, employee: true, used_position: true, for_giver_benefit: true, amount: 60000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"163": "1"}, charges: [非国家工作人员受贿罪]}]}
---
id: commercial-bribe-summed
date: 2019-06-01
facts:
  - {actor: 甲, action: take_commercial_bribe, act: act1, conditions: {fault: intent, employee: true, used_position: true, for_giver_benefit: true, amount: 30000}}
  - {actor: 甲, action: take_commercial_bribe, act: act2, conditions: {fault: intent, employee: true, used_position: true, for_giver_benefit: true, amount: 30000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"163": "1"}}]}
---
id: commercial-bribe-under-huge
date: 2019-06-01
facts: [{actor: 甲, action: take_commercial_bribe, conditions: {fault: intent, employee: true, used_position: true, for_giver_benefit: true, amount: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"163": "1"}}]}
---
id: commercial-bribe-huge
date: 2019-06-01
facts: [{actor: 甲, action: take_commercial_bribe, conditions: {fault: intent, employee: true, used_position: true, for_giver_benefit: true, amount: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"163": "2"}}]}
---
id: commercial-bribe-functionary
date: 2019-06-01
facts: [{actor: 甲, action: take_commercial_bribe, conditions: {fault: intent, employee: true, used_position: true, for_giver_benefit: true, amount: 60000, in_public_service: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: commercial-bribe-no-favour
date: 2019-06-01
facts: [{actor: 甲, action: take_commercial_bribe, conditions: {fault: intent, employee: true, used_position: true, for_giver_benefit: false, amount: 60000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: commercial-bribe-kickback
date: 2019-06-01
facts: [{actor: 甲, action: take_commercial_bribe, conditions: {fault: intent, employee: true, used_position: true, for_giver_benefit: false, amount: 60000, kickback: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"163": "1"}}]}
---
id: commercial-bribe-bank-clerk
date: 2019-06-01
facts: [{actor: 甲, action: take_commercial_bribe, conditions: {fault: intent, employee: true, used_position: true, for_giver_benefit: true, amount: 60000, in_financial_business: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"163": "1"}, statuses: {"184": established}}]}
---
id: commercial-bribe-before-2022-threshold
date: 2022-05-14
facts: [{actor: 甲, action: take_commercial_bribe, conditions: {fault: intent, employee: true, used_position: true, for_giver_benefit: true, amount: 30000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: commercial-bribe-2022-threshold
date: 2022-05-15
facts: [{actor: 甲, action: take_commercial_bribe, conditions: {fault: intent, employee: true, used_position: true, for_giver_benefit: true, amount: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"163": "1"}}]}
---
id: commercial-bribe-under-2022-threshold
date: 2022-05-15
facts: [{actor: 甲, action: take_commercial_bribe, conditions: {fault: intent, employee: true, used_position: true, for_giver_benefit: true, amount: 29999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: commercial-bribe-other-unit-before-amendment-6
date: 2006-06-28
facts: [{actor: 甲, action: take_commercial_bribe, conditions: {fault: intent, employee: true, used_position: true, for_giver_benefit: true, amount: 60000, outside_business: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: commercial-bribe-other-unit-after-amendment-6
date: 2006-06-29
facts: [{actor: 甲, action: take_commercial_bribe, conditions: {fault: intent, employee: true, used_position: true, for_giver_benefit: true, amount: 60000, outside_business: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"163": "1"}}]}
---
id: commercial-bribe-old-name
date: 2006-06-28
facts: [{actor: 甲, action: take_commercial_bribe, conditions: {fault: intent, employee: true, used_position: true, for_giver_benefit: true, amount: 60000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"163": "1"}, charges: [公司、企业人员受贿罪]}]}
---
id: commercial-bribe-gravest-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: take_commercial_bribe, conditions: {fault: intent, employee: true, used_position: true, for_giver_benefit: true, amount: 20000000, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"163": "2"}}]}
---
id: commercial-bribe-gravest-after-amendment-11
date: 2021-03-01
facts: [{actor: 甲, action: take_commercial_bribe, conditions: {fault: intent, employee: true, used_position: true, for_giver_benefit: true, amount: 20000000, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"163": "3"}}]}
---
id: commercial-giver-under
date: 2019-06-01
facts: [{actor: 甲, action: give_commercial_bribe, conditions: {fault: intent, for_improper_benefit: true, recipient_is_employee: true, amount: 59999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: commercial-giver-at
date: 2019-06-01
facts: [{actor: 甲, action: give_commercial_bribe, conditions: {fault: intent, for_improper_benefit: true, recipient_is_employee: true, amount: 60000, confessed_before_prosecution: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"164.1": "1"}, statuses: {"164.3": established}}]}
---
id: commercial-giver-huge
date: 2019-06-01
facts: [{actor: 甲, action: give_commercial_bribe, conditions: {fault: intent, for_improper_benefit: true, recipient_is_employee: true, amount: 2000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"164.1": "2"}}]}
---
id: commercial-giver-unit-under
date: 2019-06-01
facts: [{actor: 甲, action: give_commercial_bribe, conditions: {fault: intent, for_improper_benefit: true, recipient_is_employee: true, amount: 199999, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: commercial-giver-unit
date: 2019-06-01
facts: [{actor: 甲, action: give_commercial_bribe, conditions: {fault: intent, for_improper_benefit: true, recipient_is_employee: true, amount: 200000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"164.1": "unit"}}]}
---
id: foreign-bribe-at
date: 2023-06-01
facts: [{actor: 甲, action: bribe_foreign_official, conditions: {fault: intent, for_improper_benefit: true, recipient_is_foreign_official: true, amount: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"164.2": "1"}}]}
---
id: foreign-bribe-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: bribe_foreign_official, conditions: {fault: intent, for_improper_benefit: true, recipient_is_foreign_official: true, amount: 30000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: giving-lower-tier-at
date: 2019-06-01
facts:
  - {actor: 甲, action: give_commercial_bribe, act: act1, conditions: {fault: intent, for_improper_benefit: true, recipient_is_employee: true, amount: 20000, listed_aggravator: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"164.1": "1"}}]}
---
id: giving-lower-tier-under
date: 2019-06-01
facts:
  - {actor: 甲, action: give_commercial_bribe, act: act1, conditions: {fault: intent, for_improper_benefit: true, recipient_is_employee: true, amount: 19999, listed_aggravator: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: giving-lower-tier-by-loss
date: 2019-06-01
facts:
  - {actor: 甲, action: give_commercial_bribe, act: act1, conditions: {fault: intent, for_improper_benefit: true, recipient_is_employee: true, amount: 20000, loss_caused: 500000}}
expect: {defendants: [{name: 甲, verdict: guilty}]}
---
id: giving-lower-tier-loss-under
date: 2019-06-01
facts:
  - {actor: 甲, action: give_commercial_bribe, act: act1, conditions: {fault: intent, for_improper_benefit: true, recipient_is_employee: true, amount: 20000, loss_caused: 499999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: giving-found-huge
date: 2023-06-01
facts:
  - {actor: 甲, action: give_commercial_bribe, act: act1, conditions: {fault: intent, for_improper_benefit: true, recipient_is_employee: true, huge: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"164.1": "2"}}]}
---
id: giving-through-a-front
date: 2023-06-01
facts:
  - {actor: 甲, action: give_commercial_bribe, act: act1, conditions: {fault: intent, for_improper_benefit: true, recipient_is_employee: true, amount: 60000, for_unit: true, unit_is_criminal_front: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"164.1": "1"}}]}
