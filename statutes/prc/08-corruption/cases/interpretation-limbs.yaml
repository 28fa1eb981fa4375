id: gift-of-10000-before-the-request-counts
date: 2023-06-01
facts:
  - {actor: 甲, action: take_bribe, act: a1, conditions: {fault: intent, in_public_service: true, route: own_office, giver: 1, for_giver_benefit: false, before_request: true, amount: 10000}}
  - {actor: 甲, action: take_bribe, act: a2, conditions: {fault: intent, in_public_service: true, route: own_office, giver: 1, for_giver_benefit: true, amount: 21000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: gift-of-9999-before-the-request-does-not
date: 2023-06-01
facts:
  - {actor: 甲, action: take_bribe, act: a1, conditions: {fault: intent, in_public_service: true, route: own_office, giver: 1, for_giver_benefit: false, before_request: true, amount: 9999}}
  - {actor: 甲, action: take_bribe, act: a2, conditions: {fault: intent, in_public_service: true, route: own_office, giver: 1, for_giver_benefit: true, amount: 21000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gifts-of-one-subordinate-add-up
date: 2023-06-01
facts:
  - {actor: 甲, action: take_bribe, act: a1, conditions: {fault: intent, in_public_service: true, route: own_office, giver: 1, for_giver_benefit: false, from_subordinate: true, amount: 15000}}
  - {actor: 甲, action: take_bribe, act: a2, conditions: {fault: intent, in_public_service: true, route: own_office, giver: 1, for_giver_benefit: false, from_subordinate: true, amount: 15000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: gifts-of-one-subordinate-fall-short
date: 2023-06-01
facts:
  - {actor: 甲, action: take_bribe, act: a1, conditions: {fault: intent, in_public_service: true, route: own_office, giver: 1, for_giver_benefit: false, from_subordinate: true, amount: 15000}}
  - {actor: 甲, action: take_bribe, act: a2, conditions: {fault: intent, in_public_service: true, route: own_office, giver: 1, for_giver_benefit: false, from_subordinate: true, amount: 14999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gifts-of-two-subordinates-do-not-add-up
date: 2023-06-01
facts:
  - {actor: 甲, action: take_bribe, act: a1, conditions: {fault: intent, in_public_service: true, route: own_office, giver: 1, for_giver_benefit: false, from_subordinate: true, amount: 15000}}
  - {actor: 甲, action: take_bribe, act: a2, conditions: {fault: intent, in_public_service: true, route: own_office, giver: 2, for_giver_benefit: false, from_subordinate: true, amount: 15000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bribe-spent-on-public-business
date: 2023-06-01
facts:
  - {actor: 甲, action: take_bribe, act: a1, conditions: {fault: intent, in_public_service: true, route: own_office, giver: 1, for_giver_benefit: true, amount: 30000, spent_for_public: true}}
expect: {defendants: [{name: 甲, verdict: guilty, articles: [{id: "52", status: established}, {id: "53", status: established}, {id: "385", status: established}, {id: "383.2", status: established}]}]}
