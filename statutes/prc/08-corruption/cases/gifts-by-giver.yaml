id: early-gift-of-10000-from-an-unnumbered-giver
date: 2023-06-01
facts:
  - {actor: 甲, action: take_bribe, act: a1, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, before_request: true, amount: 10000}}
  - {actor: 甲, action: take_bribe, act: a2, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, amount: 21000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: early-gifts-of-5000-and-5000-from-giver-1
date: 2023-06-01
facts:
  - {actor: 甲, action: take_bribe, act: a1, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, giver: 1, before_request: true, amount: 5000}}
  - {actor: 甲, action: take_bribe, act: a2, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, giver: 1, before_request: true, amount: 5000}}
  - {actor: 甲, action: take_bribe, act: a3, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, amount: 21000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: early-gifts-of-5000-and-4999-from-giver-1
date: 2023-06-01
facts:
  - {actor: 甲, action: take_bribe, act: a1, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, giver: 1, before_request: true, amount: 5000}}
  - {actor: 甲, action: take_bribe, act: a2, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, giver: 1, before_request: true, amount: 4999}}
  - {actor: 甲, action: take_bribe, act: a3, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, amount: 21000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: early-gifts-of-5000-and-5000-from-giver-0
date: 2023-06-01
facts:
  - {actor: 甲, action: take_bribe, act: a1, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, giver: 0, before_request: true, amount: 5000}}
  - {actor: 甲, action: take_bribe, act: a2, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, giver: 0, before_request: true, amount: 5000}}
  - {actor: 甲, action: take_bribe, act: a3, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, amount: 21000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gifts-of-unnumbered-subordinates-do-not-add-up
date: 2023-06-01
facts:
  - {actor: 甲, action: take_bribe, act: a1, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, from_subordinate: true, amount: 15000}}
  - {actor: 甲, action: take_bribe, act: a2, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, from_subordinate: true, amount: 15000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: subordinates-gifts-of-29999-beside-a-bribe
date: 2023-06-01
facts:
  - {actor: 甲, action: take_bribe, act: a1, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, from_subordinate: true, amount: 15000, giver: 1}}
  - {actor: 甲, action: take_bribe, act: a2, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, from_subordinate: true, amount: 14999, giver: 1}}
  - {actor: 甲, action: take_bribe, act: a3, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, amount: 21000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
