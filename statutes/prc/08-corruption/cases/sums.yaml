id: funds-taken-without-office-do-not-count
date: 2022-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 40000}}
  - {actor: 甲, action: misappropriate_public_funds, act: a2, conditions: {fault: intent, in_public_service: true, uses_office: false, public_funds: true, recipient: individual, use: profit, amount: 40000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: huge-sum-mostly-returned
date: 2022-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 4900000}}
  - {actor: 甲, action: misappropriate_public_funds, act: a2, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 100000, not_returned: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}}]}
---
id: huge-sum-unreturned
date: 2022-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 100000}}
  - {actor: 甲, action: misappropriate_public_funds, act: a2, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 5000000, not_returned: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "3"}}]}
---
id: a-little-relief-money-among-other-funds
date: 2022-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 900000}}
  - {actor: 甲, action: misappropriate_public_funds, act: a2, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 100000, relief_property: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: epidemic-funds-diverted
date: 2022-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 50000, epidemic_property: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}, statuses: {"384.3": established}}]}
---
id: epidemic-funds-embezzled
date: 2022-06-01
facts:
  - {actor: 甲, action: embezzle_public_property, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 30000, epidemic_property: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "1"}, statuses: {"382.2": established}}]}
---
id: bribe-through-a-front
date: 2022-06-01
facts:
  - {actor: 甲, action: bribe_functionary, act: a1, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, amount: 30000, for_unit: true, unit_is_criminal_front: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}}]}
---
id: unit-fine-starts-at-the-floor
date: 2022-06-01
facts:
  - {actor: 甲, action: take_bribe_as_unit, act: a1, conditions: {fault: intent, is_unit: true, state_unit: true, for_giver_benefit: true, serious: true, amount: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"387": "unit"}, sentence: {fine: 100000}}]}
