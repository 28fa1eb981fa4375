id: wages-of-two-crews-add-up
date: 2022-06-01
facts:
  - {actor: 甲, action: withhold_wages, act: a1, conditions: {fault: intent, evaded: false, able_to_pay: true, ignored_order_to_pay: true, workers: 5, arrears: 60000, one_worker_arrears: 4000, unpaid_period: 1 month}}
  - {actor: 甲, action: withhold_wages, act: a2, conditions: {fault: intent, evaded: false, able_to_pay: true, ignored_order_to_pay: true, workers: 5, arrears: 60000, one_worker_arrears: 4000, unpaid_period: 1 month}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"276-1": "1"}}]}
---
id: wages-he-could-not-pay-do-not-count
date: 2022-06-01
facts:
  - {actor: 甲, action: withhold_wages, act: a1, conditions: {fault: intent, evaded: false, able_to_pay: true, ignored_order_to_pay: true, workers: 5, arrears: 60000, one_worker_arrears: 4000, unpaid_period: 1 month}}
  - {actor: 甲, action: withhold_wages, act: a2, conditions: {fault: intent, evaded: false, able_to_pay: false, ignored_order_to_pay: true, workers: 5, arrears: 60000, one_worker_arrears: 4000, unpaid_period: 1 month}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: funds-small-part-unreturned
date: 2019-06-01
facts:
  - {actor: 甲, action: divert_employer_funds, act: a1, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, value: 200000}}
  - {actor: 甲, action: divert_employer_funds, act: a2, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, value: 99999, never_returned: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "1"}}]}
---
id: funds-large-part-unreturned
date: 2019-06-01
facts:
  - {actor: 甲, action: divert_employer_funds, act: a1, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, value: 200000}}
  - {actor: 甲, action: divert_employer_funds, act: a2, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, value: 100000, never_returned: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "2"}}]}
---
id: public-servant-diverts-49999
date: 2022-06-01
facts:
  - {actor: 甲, action: divert_employer_funds, act: a1, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, in_public_service: true, value: 49999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: public-servant-diverts-50000
date: 2022-06-01
facts:
  - {actor: 甲, action: divert_employer_funds, act: a1, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, in_public_service: true, value: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "1"}, charges: [挪用公款罪]}]}
---
id: public-servant-diverts-1999999
date: 2022-06-01
facts:
  - {actor: 甲, action: divert_employer_funds, act: a1, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, in_public_service: true, value: 1999999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "1"}, charges: [挪用公款罪]}]}
---
id: public-servant-diverts-2000000
date: 2022-06-01
facts:
  - {actor: 甲, action: divert_employer_funds, act: a1, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, in_public_service: true, value: 2000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "2"}, charges: [挪用公款罪]}]}
---
id: public-servant-diverts-5000000
date: 2022-06-01
facts:
  - {actor: 甲, action: divert_employer_funds, act: a1, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, in_public_service: true, value: 5000000, never_returned: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "3"}, charges: [挪用公款罪]}]}
---
id: public-servant-takes-29999
date: 2022-06-01
facts:
  - {actor: 甲, action: embezzle_from_employer, act: a1, conditions: {fault: intent, employee: true, used_position: true, in_public_service: true, value: 29999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: public-servant-takes-199999
date: 2022-06-01
facts:
  - {actor: 甲, action: embezzle_from_employer, act: a1, conditions: {fault: intent, employee: true, used_position: true, in_public_service: true, value: 199999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"271.2": "1"}}]}
---
id: public-servant-takes-200000
date: 2022-06-01
facts:
  - {actor: 甲, action: embezzle_from_employer, act: a1, conditions: {fault: intent, employee: true, used_position: true, in_public_service: true, value: 200000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"271.2": "2"}}]}
---
id: public-servant-takes-3000000
date: 2022-06-01
facts:
  - {actor: 甲, action: embezzle_from_employer, act: a1, conditions: {fault: intent, employee: true, used_position: true, in_public_service: true, value: 3000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"271.2": "3"}}]}
---
id: public-servant-takes-under-the-1997-figures
date: 2012-06-01
facts:
  - {actor: 甲, action: embezzle_from_employer, act: a1, conditions: {fault: intent, employee: true, used_position: true, in_public_service: true, value: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"271.2": "2"}}]}
---
id: fraud-ringleader-of-a-group
date: 2022-06-01
facts:
  - {actor: 甲, action: defraud, act: a1, conditions: {fault: intent, near_next_bracket: true, value: 29000, role: ringleader, in_criminal_group: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}}]}
---
id: fraud-ringleader-of-no-group
date: 2022-06-01
facts:
  - {actor: 甲, action: defraud, act: a1, conditions: {fault: intent, near_next_bracket: true, value: 29000, role: ringleader}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "1"}}]}
