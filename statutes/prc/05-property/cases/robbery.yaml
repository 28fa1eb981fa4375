id: robbery-plain
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [抢劫罪], governing: {"263": "1"}}]}
---
id: robbery-without-force
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: no_force}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: robbery-at-14
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, age: 14}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "1"}}]}
---
id: robbery-at-13
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, age: 13}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: robbery-59999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 59999 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "1"}}]}
---
id: robbery-60000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 60000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "2"}}]}
---
id: robbery-twice
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, times: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "1"}}]}
---
id: robbery-three-times
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: rob, act: act1, conditions: {fault: intent, means: violence, times: 2}}
  - {actor: 甲, action: rob, act: act2, conditions: {fault: intent, means: threat}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "2"}}]}
---
id: robbery-minor-injury
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, harm: minor_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "1"}}]}
---
id: robbery-serious-injury
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, harm: serious_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "2"}}]}
---
id: robbery-in-home
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, in_home: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "2"}}]}
---
id: robbery-on-bus
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, on_public_transport: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "2"}}]}
---
id: robbery-of-bank
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, from_financial_institution: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "2"}}]}
---
id: robbery-as-police
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, posed_as_police_or_soldier: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "2"}}]}
---
id: robbery-with-gun
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, with_gun: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "2"}}]}
---
id: robbery-of-relief-supplies
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, military_or_relief_supplies: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "2"}}]}
---
id: robbery-schoolyard-at-17
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, age: 17, petty_schoolyard_demand: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: robbery-schoolyard-at-18
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, age: 18, petty_schoolyard_demand: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "1"}}]}
---
id: converted-theft
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, violence_on_the_spot: true, to_keep_loot_or_escape: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [抢劫罪], governing: {"269": "1"}}]}
---
id: converted-fraud
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 5000 yuan, violence_on_the_spot: true, to_keep_loot_or_escape: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"269": "1"}}]}
---
id: converted-snatching
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 5000 yuan, violence_on_the_spot: true, to_keep_loot_or_escape: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"269": "1"}}]}
---
id: converted-in-home
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, violence_on_the_spot: true, to_keep_loot_or_escape: true, in_home: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"269": "2"}}]}
---
id: converted-other-motive
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, violence_on_the_spot: true, to_keep_loot_or_escape: false}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: converted-too-slight
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, violence_on_the_spot: true, to_keep_loot_or_escape: true, too_slight_to_convert: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: converted-at-15
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, violence_on_the_spot: true, to_keep_loot_or_escape: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: converted-at-16
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, violence_on_the_spot: true, to_keep_loot_or_escape: true, age: 16}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"269": "1"}}]}
