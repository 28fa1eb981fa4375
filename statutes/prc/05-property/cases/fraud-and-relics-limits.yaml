# Arts 264 and 266: five relics count as one of the next grade; messages and calls.
id: relics-2019-ordinary-beside-four-4
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 0, grade_three_relics: 4, ordinary_relics: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: relics-2019-ordinary-beside-four-5
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 0, grade_three_relics: 4, ordinary_relics: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "3"}}]}
---
id: telecom-fraud-2019-messages-4999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 0, by_telecom: true, serious: true, messages_sent: 4999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}, statuses: {"266.5": excluded}}]}
---
id: telecom-fraud-2019-messages-5000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 0, by_telecom: true, serious: true, messages_sent: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}, statuses: {"266.5": established}}]}
---
id: telecom-fraud-2019-calls-499
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 0, by_telecom: true, serious: true, calls_made: 499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}, statuses: {"266.5": excluded}}]}
---
id: telecom-fraud-2019-calls-500
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 0, by_telecom: true, serious: true, calls_made: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}, statuses: {"266.5": established}}]}
---
id: telecom-fraud-2019-no-imposture-stated-as-an-act
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 5000, by_telecom: true, imposture_stated: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "1"}}]}
