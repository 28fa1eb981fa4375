id: staff-embezzlement-59999
date: 2021-06-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: true, value: 59999 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: staff-embezzlement-60000
date: 2021-06-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: true, value: 60000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [职务侵占罪], governing: {"271": "1"}, range: [{sanction: detention}, {sanction: fixed_term, min_months: 6, max_months: 36}]}]}
---
id: staff-embezzlement-60000-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: true, value: 60000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"271": "1"}, range: [{sanction: detention}, {sanction: fixed_term, min_months: 6, max_months: 60}]}]}
---
id: staff-embezzlement-60000-judged-after-amendment-11
date: 2021-02-28
judged: 2021-09-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: true, value: 60000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"271": "1"}, range: [{sanction: detention}, {sanction: fixed_term, min_months: 6, max_months: 36}]}]}
---
id: staff-embezzlement-of-epidemic-goods
date: 2021-06-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: true, value: 60000 yuan, epidemic_property: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"271": "1"}, statuses: {"271.3": established}}]}
---
id: staff-embezzlement-999999
date: 2021-06-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: true, value: 999999 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"271": "1"}}]}
---
id: staff-embezzlement-1000000
date: 2021-06-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: true, value: 1000000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"271": "2"}}]}
---
id: staff-embezzlement-30000-before-2022-standard
date: 2022-05-14
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: true, value: 30000 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: staff-embezzlement-30000
date: 2022-05-15
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: true, value: 30000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"271": "1"}}]}
---
id: staff-embezzlement-29999
date: 2022-05-15
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: true, value: 29999 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: staff-embezzlement-especially-huge
date: 2021-03-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: true, value: 90000000 yuan, especially_huge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"271": "3"}, range: [{sanction: fixed_term, min_months: 120, max_months: 180}, {sanction: life}]}]}
---
id: staff-embezzlement-especially-huge-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: true, value: 90000000 yuan, especially_huge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"271": "2"}, range: [{sanction: fixed_term, min_months: 60, max_months: 180}]}]}
---
id: staff-embezzlement-outside-the-post
date: 2021-06-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: false, value: 60000 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: staff-embezzlement-outsider-in-league
date: 2021-06-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: false, used_position: true, value: 60000 yuan, with_employee: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"271": "1"}}]}
---
id: staff-embezzlement-by-state-functionary
date: 2021-06-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: true, value: 60000 yuan, in_public_service: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"271.2": "1"}, charges: [贪污罪]}]}
---
id: diversion-99999
date: 2021-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, value: 99999 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: diversion-100000
date: 2021-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, value: 100000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [挪用资金罪], governing: {"272": "1"}}]}
---
id: diversion-3999999
date: 2021-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, value: 3999999 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "1"}}]}
---
id: diversion-4000000
date: 2021-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, value: 4000000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: diversion-4000000-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, value: 4000000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: diversion-of-epidemic-funds
date: 2021-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, value: 100000 yuan, epidemic_property: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "1"}, statuses: {"272.4": established}}]}
---
id: diversion-three-months
date: 2021-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: other, value: 100000 yuan, outstanding: 3 months}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: diversion-over-three-months
date: 2021-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: other, value: 100000 yuan, outstanding: 91 days}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "1"}}]}
---
id: diversion-illegal-59999
date: 2021-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: illegal, value: 59999 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: diversion-illegal-60000
date: 2021-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: illegal, value: 60000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "1"}}]}
---
id: diversion-illegal-1999999
date: 2021-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: illegal, value: 1999999 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "1"}}]}
---
id: diversion-illegal-2000000
date: 2021-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: illegal, value: 2000000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "2"}}]}
---
id: diversion-50000-before-2022-standard
date: 2022-05-14
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, value: 50000 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: diversion-50000
date: 2022-05-15
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, value: 50000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "1"}}]}
---
id: diversion-49999
date: 2022-05-15
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, value: 49999 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: diversion-illegal-30000
date: 2022-05-15
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: illegal, value: 30000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "1"}}]}
---
id: diversion-illegal-29999
date: 2022-05-15
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: illegal, value: 29999 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: diversion-unreturned
date: 2021-03-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, value: 100000 yuan, never_returned: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "1"}}]}
---
id: diversion-unreturned-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, value: 100000 yuan, never_returned: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "2"}}]}
---
id: diversion-especially-huge
date: 2021-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, value: 90000000 yuan, especially_huge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "3"}}]}
---
id: diversion-returned
date: 2021-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, value: 100000 yuan, returned_before_indictment: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "1"}, statuses: {"272.3/1": established}}]}
---
id: diversion-returned-and-lesser
date: 2021-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: true, use: profit, value: 100000 yuan, returned_before_indictment: true, lesser: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"272": "1"}, statuses: {"272.3/2": established}}]}
---
id: diversion-for-the-unit
date: 2021-06-01
facts: [{actor: 甲, action: divert_employer_funds, conditions: {fault: intent, employee: true, used_position: true, for_personal_use: false, use: profit, value: 100000 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: relief-diversion-serious
date: 2021-06-01
facts: [{actor: 甲, action: divert_relief_funds, conditions: {fault: intent, earmarked_for_relief: true, directly_responsible: true, serious: true, major_harm: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"273": "1"}}]}
---
id: relief-diversion-especially-serious
date: 2021-06-01
facts: [{actor: 甲, action: divert_relief_funds, conditions: {fault: intent, earmarked_for_relief: true, directly_responsible: true, serious: true, major_harm: true, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"273": "2"}}]}
---
id: relief-diversion-no-major-harm
date: 2021-06-01
facts: [{actor: 甲, action: divert_relief_funds, conditions: {fault: intent, earmarked_for_relief: true, directly_responsible: true, serious: true, major_harm: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
