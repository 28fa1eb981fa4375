id: rape-of-a-minor-tells-against-probation
date: 2023-06-01
facts:
  - {actor: 甲, action: rape, act: a1, conditions: {fault: intent, means: violence, victim_age: 17}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}, statuses: {"236.4": established}}]}
---
id: rape-of-an-adult-has-no-such-advice
date: 2023-06-01
facts:
  - {actor: 甲, action: rape, act: a1, conditions: {fault: intent, means: violence, victim_age: 18}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}, statuses: {"236.4": excluded}}]}
