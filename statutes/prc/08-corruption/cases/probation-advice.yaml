id: three-recipients-tell-against-probation
date: 2023-06-01
facts:
  - {actor: 甲, action: bribe_functionary, act: a1, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 30000, recipients: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}, statuses: {"390.2": established}}]}
---
id: two-recipients-do-not
date: 2023-06-01
facts:
  - {actor: 甲, action: bribe_functionary, act: a1, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 30000, recipients: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}, statuses: {"390.2": excluded}}]}
