# Art. 347: each listed circumstance, and what does not add up.
id: selling-2019-gravest-role-ringleader
date: 2019-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, role: ringleader, in_criminal_group: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: selling-2019-gravest-international-ring
date: 2019-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, international_ring: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: selling-2019-no-resistance
date: 2019-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, serious_resistance: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}, statuses: {"347.6": excluded}}]}
---
id: selling-2019-serious-in-custodial-place
date: 2019-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, in_custodial_place: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "2"}}]}
---
id: selling-2019-serious-uses-vulnerable-person
date: 2019-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, uses_vulnerable_person: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "2"}}]}
---
id: selling-2019-serious-judicial-staff
date: 2019-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, judicial_staff: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "2"}}]}
---
id: selling-2019-serious-in-public-service
date: 2019-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, in_public_service: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "2"}}]}
---
id: selling-2019-serious-is-for-small-amounts
date: 2019-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 10 g, to_student: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}, statuses: {"347/2": excluded}}]}
---
id: selling-2019-large-is-not-relatively-large
date: 2019-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 50 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}, statuses: {"347/3": excluded}}]}
---
id: selling-2019-used-a-minor
date: 2019-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, uses_minor: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}, statuses: {"347.6": established}}]}
---
id: selling-2019-adds-nothing-fault-negligence
date: 2019-06-01
facts:
  - {actor: 甲, action: sell_drugs, act: act1, conditions: {fault: intent, drug: heroin, weight: 1 g}}
  - {actor: 甲, action: sell_drugs, act: act2, conditions: {fault: negligence, drug: heroin, weight: 1 g, times: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: selling-2019-adds-nothing-same-batch
date: 2019-06-01
facts:
  - {actor: 甲, action: sell_drugs, act: act1, conditions: {fault: intent, drug: heroin, weight: 1 g}}
  - {actor: 甲, action: sell_drugs, act: act2, conditions: {fault: intent, drug: heroin, weight: 1 g, same_batch: true, times: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: selling-2019-innocent-sale-adds-no-buyer
date: 2019-06-01
facts:
  - {actor: 甲, action: sell_drugs, act: act1, conditions: {fault: intent, drug: heroin, weight: 1 g, buyer: 1}}
  - {actor: 甲, action: sell_drugs, act: act2, conditions: {fault: intent, drug: heroin, weight: 1 g, buyer: 2}}
  - {actor: 甲, action: sell_drugs, act: act3, conditions: {fault: negligence, drug: heroin, weight: 1 g, buyer: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
