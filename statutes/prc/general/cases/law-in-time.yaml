id: old-law-at-an-old-trial
date: 2010-06-01
judged: 2011-04-30
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000000 yuan, from_financial_institution: true}}]
expect: {defendants: [{name: 甲, lawful_range: [{sanction: life}, {sanction: death}]}]}
---
id: milder-law-at-a-later-trial
date: 2010-06-01
judged: 2011-05-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000000 yuan, from_financial_institution: true}}]
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 120, max_months: 180}, {sanction: life}]}]}
---
id: new-offence-does-not-reach-back
date: 2011-04-30
judged: 2011-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 180 mg_per_100ml}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: new-offence-from-its-first-day
date: 2011-05-01
judged: 2011-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 180 mg_per_100ml}}]
expect: {defendants: [{name: 甲, verdict: guilty}]}
---
id: harsher-law-does-not-reach-back
date: 2021-02-28
judged: 2021-09-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 9}}]
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: harsher-law-from-its-first-day
date: 2021-03-01
judged: 2021-09-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 9}}]
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 120, max_months: 180}, {sanction: life}, {sanction: death}]}]}
---
id: embezzlement-judged-before-amendment-11
date: 2020-06-01
judged: 2021-02-28
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: true, value: 2000000 yuan}}]
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 60, max_months: 180}]}]}
---
id: embezzlement-judged-from-amendment-11
date: 2020-06-01
judged: 2021-03-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: true, value: 2000000 yuan}}]
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
