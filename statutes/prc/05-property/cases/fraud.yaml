id: fraud-4999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 4999 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fraud-5000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 5000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [诈骗罪], governing: {"266": "1"}}]}
---
id: fraud-99999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 99999 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "1"}}]}
---
id: fraud-100000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 100000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}}]}
---
id: fraud-499999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 499999 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}}]}
---
id: fraud-500000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 500000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "3"}}]}
---
id: fraud-two-add-up
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: defraud, act: act1, conditions: {fault: intent, value: 2500 yuan}}
  - {actor: 甲, action: defraud, act: act2, conditions: {fault: intent, value: 2500 yuan}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "1"}}]}
---
id: fraud-in-epidemic
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 6000 yuan, fake_epidemic_supplies: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "1"}, statuses: {"266.3": established}}]}
---
id: fraud-of-the-old
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 6000 yuan, vulnerable_victim: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "1"}, statuses: {"266.2/1": established}}]}
---
id: fraud-near-huge-alone
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 95000 yuan, near_next_bracket: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "1"}}]}
---
id: fraud-near-huge-by-telecom
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 95000 yuan, near_next_bracket: true, by_telecom: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}}]}
---
id: fraud-near-especially-huge-ringleader
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 480000 yuan, near_next_bracket: true, role: ringleader, in_criminal_group: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "3"}}]}
---
id: fraud-attempt-99999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 99999 yuan, stage: attempt}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fraud-attempt-100000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 100000 yuan, stage: attempt}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}}]}
---
id: fraud-4999-messages
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 0 yuan, stage: attempt, messages_sent: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fraud-5000-messages
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 0 yuan, stage: attempt, messages_sent: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}}]}
---
id: fraud-49999-messages
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 0 yuan, stage: attempt, messages_sent: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}}]}
---
id: fraud-50000-messages
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 0 yuan, stage: attempt, messages_sent: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "3"}}]}
---
id: fraud-499-calls
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 0 yuan, stage: attempt, calls_made: 499}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fraud-500-calls
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 0 yuan, stage: attempt, calls_made: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}}]}
---
id: fraud-4999-calls
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 0 yuan, stage: attempt, calls_made: 4999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}}]}
---
id: fraud-5000-calls
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 0 yuan, stage: attempt, calls_made: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "3"}}]}
---
id: fraud-forgiven-by-relative
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 9000 yuan, relative_forgave: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fraud-anywhere-2999
date: 2019-06-01
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 2999 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fraud-anywhere-3000
date: 2019-06-01
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 3000 yuan}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"266": "1"}}]}
---
id: fraud-anywhere-10000
date: 2019-06-01
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 10000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "1"}}]}
