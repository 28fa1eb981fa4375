# Art. 385: gifts from a subordinate, and gifts before the request, add up for one known giver.
id: gifts-2019-subordinate-14999
date: 2019-06-01
facts:
  - {actor: 甲, action: take_bribe, act: act1, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, from_subordinate: true, giver: 1, amount: 15000}}
  - {actor: 甲, action: take_bribe, act: act2, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, from_subordinate: true, giver: 1, amount: 14999}}
  - {actor: 甲, action: take_bribe, act: act3, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, amount: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gifts-2019-subordinate-15000
date: 2019-06-01
facts:
  - {actor: 甲, action: take_bribe, act: act1, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, from_subordinate: true, giver: 1, amount: 15000}}
  - {actor: 甲, action: take_bribe, act: act2, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, from_subordinate: true, giver: 1, amount: 15000}}
  - {actor: 甲, action: take_bribe, act: act3, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, amount: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: gifts-2019-subordinates-not-told-apart
date: 2019-06-01
facts:
  - {actor: 甲, action: take_bribe, act: act1, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, from_subordinate: true, amount: 15000}}
  - {actor: 甲, action: take_bribe, act: act2, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, from_subordinate: true, amount: 15000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gifts-2019-before-the-request-9999
date: 2019-06-01
facts:
  - {actor: 甲, action: take_bribe, act: act1, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, before_request: true, amount: 9999}}
  - {actor: 甲, action: take_bribe, act: act2, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, amount: 20001}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gifts-2019-before-the-request-10000
date: 2019-06-01
facts:
  - {actor: 甲, action: take_bribe, act: act1, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, before_request: true, amount: 10000}}
  - {actor: 甲, action: take_bribe, act: act2, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, amount: 20001}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: gifts-2019-twice-before-the-request-4999
date: 2019-06-01
facts:
  - {actor: 甲, action: take_bribe, act: act1, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, before_request: true, giver: 1, amount: 5000}}
  - {actor: 甲, action: take_bribe, act: act2, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, before_request: true, giver: 1, amount: 4999}}
  - {actor: 甲, action: take_bribe, act: act3, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, giver: 1, amount: 20001}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gifts-2019-twice-before-the-request-5000
date: 2019-06-01
facts:
  - {actor: 甲, action: take_bribe, act: act1, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, before_request: true, giver: 1, amount: 5000}}
  - {actor: 甲, action: take_bribe, act: act2, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, before_request: true, giver: 1, amount: 5000}}
  - {actor: 甲, action: take_bribe, act: act3, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, giver: 1, amount: 20001}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: gifts-2019-givers-not-told-apart
date: 2019-06-01
facts:
  - {actor: 甲, action: take_bribe, act: act1, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, before_request: true, amount: 5000}}
  - {actor: 甲, action: take_bribe, act: act2, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: false, before_request: true, amount: 5000}}
  - {actor: 甲, action: take_bribe, act: act3, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, amount: 20000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
