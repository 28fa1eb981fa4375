id: theft-1999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 1999 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-2000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 2000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [盗窃罪], governing: {"264": "1"}}]}
---
id: theft-59999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 59999 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-60000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 60000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: theft-399999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 399999 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: theft-400000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 400000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "3"}}]}
---
id: theft-two-add-up
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: steal, act: act1, conditions: {fault: intent, value: 1000 yuan}}
  - {actor: 甲, action: steal, act: act2, conditions: {fault: intent, value: 1000 yuan}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-prior-999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 999 yuan, prior_theft_conviction: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-prior-1000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 1000 yuan, prior_theft_conviction: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-from-patient-1000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 1000 yuan, from_patient: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-home-29999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 29999 yuan, in_home: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-home-30000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 30000 yuan, in_home: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: theft-home-199999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 199999 yuan, in_home: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: theft-home-200000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 200000 yuan, in_home: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "3"}}]}
---
id: theft-prior-does-not-raise-bracket
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 30000 yuan, prior_theft_conviction: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-pickpocketing-does-not-raise-bracket
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 30000 yuan, pickpocketing: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-twice
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 200 yuan, times: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-three-in-two-years
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: steal, act: act1, date: 2017-06-01, conditions: {fault: intent, value: 100 yuan}}
  - {actor: 甲, action: steal, act: act2, date: 2018-06-01, conditions: {fault: intent, value: 100 yuan}}
  - {actor: 甲, action: steal, act: act3, conditions: {fault: intent, value: 100 yuan}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-three-over-two-years
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: steal, act: act1, date: 2017-05-31, conditions: {fault: intent, value: 100 yuan}}
  - {actor: 甲, action: steal, act: act2, date: 2018-06-01, conditions: {fault: intent, value: 100 yuan}}
  - {actor: 甲, action: steal, act: act3, conditions: {fault: intent, value: 100 yuan}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-armed
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 50 yuan, carried_weapon: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-pickpocketing
date: 2011-05-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 50 yuan, pickpocketing: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-pickpocketing-before-amendment-8
date: 2011-04-30
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 50 yuan, pickpocketing: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-home
date: 2011-05-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 50 yuan, in_home: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-home-before-amendment-8
date: 2011-04-30
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 50 yuan, in_home: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-bank
date: 2011-05-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 900000 yuan, from_financial_institution: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "3"}}]}
---
id: theft-bank-before-amendment-8
date: 2011-04-30
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 900000 yuan, from_financial_institution: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "4"}, range: [{sanction: life}, {sanction: death}]}]}
---
id: theft-bank-judged-later
date: 2011-04-30
judged: 2011-10-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 900000 yuan, from_financial_institution: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "3"}}]}
---
id: theft-attempt-59999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 59999 yuan, stage: attempt}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-attempt-60000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 60000 yuan, stage: attempt}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: theft-attempt-not-added-to-completed
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: steal, act: act1, conditions: {fault: intent, value: 40000 yuan}}
  - {actor: 甲, action: steal, act: act2, conditions: {fault: intent, value: 40000 yuan, stage: attempt}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-two-ordinary-relics
date: 2015-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 0 yuan, ordinary_relics: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-three-ordinary-relics
date: 2015-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 0 yuan, ordinary_relics: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: theft-two-grade-three-relics
date: 2015-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 0 yuan, grade_three_relics: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: theft-grade-two-relic
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 0 yuan, higher_grade_relics: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "3"}}]}
---
id: theft-forgiven-by-relative
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, relative_forgave: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-forgiven-but-prosecuted
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, relative_forgave: true, prosecution_needed: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}, statuses: {"264.2/2": established}}]}
---
id: theft-destructive
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, destructive_means: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}, statuses: {"264.2/1": established}}]}
---
id: theft-of-telecom
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, telecom_theft: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}, statuses: {"265": established}}]}
---
id: theft-at-15
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-at-16
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, age: 16}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-at-17-three-thefts-repaid
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, age: 17, times: 3, owned_up_and_repaid: true, juvenile_theft_trivial: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-at-17-four-thefts-repaid
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, age: 17, times: 4, owned_up_and_repaid: true, juvenile_theft_trivial: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-at-17-from-family
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, age: 17, from_relative: true, juvenile_theft_trivial: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-at-18-from-family
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, age: 18, from_relative: true, juvenile_theft_trivial: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-anywhere-999
date: 2019-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 999 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-anywhere-1000
date: 2019-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 1000 yuan}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"264": "1"}}]}
---
id: theft-anywhere-2999
date: 2019-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 2999 yuan}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"264": "1"}}]}
---
id: theft-anywhere-3000
date: 2019-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 3000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-anywhere-99999
date: 2019-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 99999 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}, statuses: {"264/2": open}}]}
---
id: theft-anywhere-100000
date: 2019-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 100000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: theft-anywhere-500000
date: 2019-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 500000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "3"}}]}
