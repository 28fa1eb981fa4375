# Arts 263 to 276-1: each side of the figures and periods.
id: extortion-2019-two-years
date: 2019-06-01
facts:
  - {actor: 甲, action: extort, act: act1, date: 2017-06-01, conditions: {fault: intent, value: 100, times: 2}}
  - {actor: 甲, action: extort, act: act2, conditions: {fault: intent, value: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"274": "1"}}]}
---
id: diversion-2019-days-90
date: 2019-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: other, value: 100000, outstanding: 90 days}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: diversion-2019-days-91
date: 2019-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: other, value: 100000, outstanding: 91 days}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "1"}}]}
---
id: diversion-2023-days-90
date: 2023-01-10
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: other, value: 100000, outstanding: 90 days}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: diversion-2023-days-91
date: 2023-01-10
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: other, value: 100000, outstanding: 91 days}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "1"}}]}
---
id: robbery-2019-value-59999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 59999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "1"}}]}
---
id: robbery-2019-value-60000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 60000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "2"}}]}
---
id: robbery-2019-added-29999
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: rob, act: act1, conditions: {fault: intent, means: violence, value: 30000}}
  - {actor: 甲, action: rob, act: act2, conditions: {fault: intent, means: violence, value: 29999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "1"}}]}
---
id: robbery-2019-added-30000
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: rob, act: act1, conditions: {fault: intent, means: violence, value: 30000}}
  - {actor: 甲, action: rob, act: act2, conditions: {fault: intent, means: violence, value: 30000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "2"}}]}
---
id: snatching-2019-two-years
date: 2019-06-01
facts:
  - {actor: 甲, action: snatch, act: act1, date: 2017-06-01, conditions: {fault: intent, value: 10, times: 2}}
  - {actor: 甲, action: snatch, act: act2, conditions: {fault: intent, value: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "1"}}]}
---
id: snatching-2019-over-two-years
date: 2019-06-01
facts:
  - {actor: 甲, action: snatch, act: act1, date: 2017-05-31, conditions: {fault: intent, value: 10, times: 2}}
  - {actor: 甲, action: snatch, act: act2, conditions: {fault: intent, value: 10}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: snatching-2015-times-in-a-year-2
date: 2015-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 1500, times: 2}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: snatching-2015-times-in-a-year-3
date: 2015-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 1500, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "1"}}]}
---
id: snatching-2015-one-year
date: 2015-06-01
facts:
  - {actor: 甲, action: snatch, act: act1, date: 2014-06-01, conditions: {fault: intent, value: 10, times: 2}}
  - {actor: 甲, action: snatch, act: act2, conditions: {fault: intent, value: 1490}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "1"}}]}
---
id: snatching-2015-over-one-year
date: 2015-06-01
facts:
  - {actor: 甲, action: snatch, act: act1, date: 2014-05-31, conditions: {fault: intent, value: 10, times: 2}}
  - {actor: 甲, action: snatch, act: act2, conditions: {fault: intent, value: 1490}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: relic-theft-2015-ordinary-0
date: 2015-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 0, ordinary_relics: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: relic-theft-2015-ordinary-1
date: 2015-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 0, ordinary_relics: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: relic-theft-2015-ordinary-2
date: 2015-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 0, ordinary_relics: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: relic-theft-2015-ordinary-3
date: 2015-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 0, ordinary_relics: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: relic-theft-2015-ordinary-8
date: 2015-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 0, ordinary_relics: 8}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: relic-theft-2015-ordinary-9
date: 2015-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 0, ordinary_relics: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "3"}}]}
---
id: relic-theft-2015-grade-three-2
date: 2015-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 0, grade_three_relics: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: relic-theft-2015-grade-three-3
date: 2015-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 0, grade_three_relics: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "3"}}]}
---
id: relic-theft-2015-mixed
date: 2015-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 0, grade_three_relics: 2, ordinary_relics: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: relic-theft-2015-higher-grade
date: 2015-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 0, higher_grade_relics: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "3"}}]}
---
id: relic-theft-2009-grave-0
date: 2009-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 2000, grave_relic_theft: true, grade_three_relics: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: relic-theft-2009-grave-1
date: 2009-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 2000, grave_relic_theft: true, grade_three_relics: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "4"}}]}
---
id: wages-2019-one-worker-under-the-band
date: 2019-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, able_to_pay: true, ignored_order_to_pay: true, workers: 2, arrears: 25000, unpaid_period: 3 months, one_worker_arrears: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: wages-2019-one-worker-at-the-top
date: 2019-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, able_to_pay: true, ignored_order_to_pay: true, workers: 2, arrears: 25000, unpaid_period: 3 months, one_worker_arrears: 20000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"276-1": "1"}}]}
---
id: looting-2019-value-59999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: smash_and_loot, conditions: {fault: intent, in_crowd: true, destroyed_or_took: true, role: ringleader, means: no_force, value: 59999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"289.3": "1"}}]}
---
id: looting-2019-value-60000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: smash_and_loot, conditions: {fault: intent, in_crowd: true, destroyed_or_took: true, role: ringleader, means: no_force, value: 60000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"289.3": "2"}}]}
---
id: official-2013-value-4999
date: 2013-06-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, value: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: official-2013-value-5000
date: 2013-06-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, value: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"271.2": "2"}}]}
---
id: official-2019-value-29999
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, value: 29999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: official-2019-value-30000
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, value: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"271.2": "1"}}]}
---
id: official-2019-value-2999999
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, value: 2999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"271.2": "2"}}]}
---
id: official-2019-value-3000000
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, value: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"271.2": "3"}}]}
---
id: official-2014-illegal-9999
date: 2014-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: illegal, value: 9999}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: official-2014-illegal-10000
date: 2014-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: illegal, value: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "1"}}]}
---
id: official-2014-illegal-99999
date: 2014-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: illegal, value: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "1"}}]}
---
id: official-2014-illegal-100000
date: 2014-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: illegal, value: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "2"}}]}
---
id: official-2014-profit-29999
date: 2014-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: profit, value: 29999}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: official-2014-profit-30000
date: 2014-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: profit, value: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "1"}}]}
---
id: official-2014-profit-199999
date: 2014-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: profit, value: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "1"}}]}
---
id: official-2014-profit-200000
date: 2014-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: profit, value: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "2"}}]}
---
id: official-2014-unreturned-199999
date: 2014-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: profit, never_returned: true, value: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "1"}}]}
---
id: official-2014-unreturned-200000
date: 2014-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: profit, never_returned: true, value: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "3"}}]}
---
id: official-2014-twice
date: 2014-06-01
facts:
  - {actor: 甲, action: divert_employer_funds, act: act1, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: profit, value: 20000}}
  - {actor: 甲, action: divert_employer_funds, act: act2, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: profit, value: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "1"}}]}
---
id: official-2014-thrice
date: 2014-06-01
facts:
  - {actor: 甲, action: divert_employer_funds, act: act1, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: profit, value: 20000}}
  - {actor: 甲, action: divert_employer_funds, act: act2, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: profit, value: 20000}}
  - {actor: 甲, action: divert_employer_funds, act: act3, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: profit, value: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "2"}}]}
---
id: official-2019-days-90
date: 2019-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: other, value: 50000, outstanding: 90 days}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: official-2019-days-91
date: 2019-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: other, value: 50000, outstanding: 91 days}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "1"}}]}
---
id: official-2019-illegal-29999
date: 2019-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: illegal, value: 29999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: official-2019-illegal-30000
date: 2019-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: illegal, value: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "1"}}]}
---
id: official-2019-illegal-999999
date: 2019-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: illegal, value: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "1"}}]}
---
id: official-2019-illegal-1000000
date: 2019-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: illegal, value: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "2"}}]}
---
id: official-2019-unreturned-999999
date: 2019-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: profit, never_returned: true, value: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "1"}}]}
---
id: official-2019-unreturned-1000000
date: 2019-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: profit, never_returned: true, value: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "2"}}]}
---
id: official-2019-unreturned-4999999
date: 2019-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: profit, never_returned: true, value: 4999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "2"}}]}
---
id: official-2019-unreturned-5000000
date: 2019-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: profit, never_returned: true, value: 5000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "3"}}]}
---
id: official-2019-illegal-unreturned-499999
date: 2019-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: illegal, never_returned: true, value: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "1"}}]}
---
id: official-2019-illegal-unreturned-500000
date: 2019-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: illegal, never_returned: true, value: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "2"}}]}
---
id: official-2019-illegal-unreturned-2999999
date: 2019-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: illegal, never_returned: true, value: 2999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "2"}}]}
---
id: official-2019-illegal-unreturned-3000000
date: 2019-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, in_public_service: true, employee: true, used_position: true, for_personal_use: true, use: illegal, never_returned: true, value: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272.2": "3"}}]}
