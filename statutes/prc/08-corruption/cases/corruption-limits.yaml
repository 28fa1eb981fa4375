# Arts 382 to 389: each side of the figures, under each text.
id: embezzled-2013-amount-4999
date: 2013-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, in_public_service: true, uses_office: true, public_property: true, intent_to_appropriate: true, relatively_serious: true, amount: 4999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "1"}}]}
---
id: embezzled-2013-amount-5000
date: 2013-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, in_public_service: true, uses_office: true, public_property: true, intent_to_appropriate: true, relatively_serious: true, amount: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "2"}, statuses: {"382/4": excluded}}]}
---
id: embezzled-2013-amount-49999
date: 2013-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, in_public_service: true, uses_office: true, public_property: true, intent_to_appropriate: true, relatively_serious: true, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "2"}, statuses: {"382/4": excluded}}]}
---
id: embezzled-2013-amount-50000
date: 2013-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, in_public_service: true, uses_office: true, public_property: true, intent_to_appropriate: true, relatively_serious: true, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "4"}, statuses: {"382/2": excluded}}]}
---
id: embezzled-2013-amount-99999
date: 2013-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, in_public_service: true, uses_office: true, public_property: true, intent_to_appropriate: true, relatively_serious: true, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "4"}, statuses: {"382/2": excluded}}]}
---
id: embezzled-2013-amount-100000
date: 2013-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, in_public_service: true, uses_office: true, public_property: true, intent_to_appropriate: true, relatively_serious: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "5"}, statuses: {"382/4": excluded}}]}
---
id: embezzled-2013-serious-4999
date: 2013-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, in_public_service: true, uses_office: true, public_property: true, intent_to_appropriate: true, relatively_serious: true, serious: true, amount: 4999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "1"}}]}
---
id: embezzled-2013-serious-5000
date: 2013-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, in_public_service: true, uses_office: true, public_property: true, intent_to_appropriate: true, relatively_serious: true, serious: true, amount: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "3"}}]}
---
id: embezzled-2013-serious-49999
date: 2013-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, in_public_service: true, uses_office: true, public_property: true, intent_to_appropriate: true, relatively_serious: true, serious: true, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "3"}}]}
---
id: embezzled-2013-serious-50000
date: 2013-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, in_public_service: true, uses_office: true, public_property: true, intent_to_appropriate: true, relatively_serious: true, serious: true, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "4"}, statuses: {"382/3": excluded}}]}
---
id: embezzled-2013-gravest-49999
date: 2013-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, in_public_service: true, uses_office: true, public_property: true, intent_to_appropriate: true, especially_serious: true, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "2"}}]}
---
id: embezzled-2013-gravest-50000
date: 2013-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, in_public_service: true, uses_office: true, public_property: true, intent_to_appropriate: true, especially_serious: true, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "6"}}]}
---
id: embezzled-2013-gravest-99999
date: 2013-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, in_public_service: true, uses_office: true, public_property: true, intent_to_appropriate: true, especially_serious: true, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "6"}}]}
---
id: embezzled-2013-gravest-100000
date: 2013-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, in_public_service: true, uses_office: true, public_property: true, intent_to_appropriate: true, especially_serious: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "7"}, statuses: {"382/6": excluded}}]}
---
id: bribed-2013-amount-4999
date: 2013-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, relatively_serious: true, amount: 4999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: bribed-2013-amount-5000
date: 2013-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, relatively_serious: true, amount: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "2"}, statuses: {"385/4": excluded}}]}
---
id: bribed-2013-amount-49999
date: 2013-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, relatively_serious: true, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "2"}, statuses: {"385/4": excluded}}]}
---
id: bribed-2013-amount-50000
date: 2013-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, relatively_serious: true, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "4"}, statuses: {"385/2": excluded}}]}
---
id: bribed-2013-amount-99999
date: 2013-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, relatively_serious: true, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "4"}, statuses: {"385/2": excluded}}]}
---
id: bribed-2013-amount-100000
date: 2013-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, relatively_serious: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "5"}, statuses: {"385/4": excluded}}]}
---
id: bribed-2013-serious-4999
date: 2013-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, relatively_serious: true, serious: true, amount: 4999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: bribed-2013-serious-5000
date: 2013-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, relatively_serious: true, serious: true, amount: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "3"}}]}
---
id: bribed-2013-serious-49999
date: 2013-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, relatively_serious: true, serious: true, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "3"}}]}
---
id: bribed-2013-serious-50000
date: 2013-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, relatively_serious: true, serious: true, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "4"}, statuses: {"385/3": excluded}}]}
---
id: bribed-2013-gravest-49999
date: 2013-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, especially_serious: true, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "2"}}]}
---
id: bribed-2013-gravest-50000
date: 2013-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, especially_serious: true, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "6"}}]}
---
id: bribed-2013-gravest-99999
date: 2013-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, especially_serious: true, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "6"}}]}
---
id: bribed-2013-gravest-100000
date: 2013-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, especially_serious: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "7"}, statuses: {"385/6": excluded}}]}
---
id: bribed-2019-solicited-twice
date: 2019-06-01
facts:
  - {actor: 甲, action: take_bribe, act: act1, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, solicited: true, amount: 5000}}
  - {actor: 甲, action: take_bribe, act: act2, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, solicited: true, amount: 5000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bribed-2019-solicited-thrice
date: 2019-06-01
facts:
  - {actor: 甲, action: take_bribe, act: act1, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, solicited: true, amount: 5000}}
  - {actor: 甲, action: take_bribe, act: act2, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, solicited: true, amount: 5000}}
  - {actor: 甲, action: take_bribe, act: act3, conditions: {fault: intent, in_public_service: true, route: own_office, for_giver_benefit: true, solicited: true, amount: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: bribing-2014-recipients-2
date: 2014-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, benefit_obtained: true, amount: 100000, recipients: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}}]}
---
id: bribing-2014-recipients-3
date: 2014-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, benefit_obtained: true, amount: 100000, recipients: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "2"}}]}
---
id: bribing-2019-recipients-2
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, benefit_obtained: true, amount: 10000, recipients: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bribing-2019-recipients-3
date: 2019-06-01
facts: [{actor: 甲, action: bribe_functionary, conditions: {fault: intent, recipient_is_functionary: true, improper_benefit: true, benefit_obtained: true, amount: 10000, recipients: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"389": "1"}}]}
---
id: diverted-2019-days-90
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: other, amount: 50000, unreturned_for: 90 days}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: diverted-2019-days-91
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: other, amount: 50000, unreturned_for: 91 days}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-2014-unlawful-under-the-band
date: 2014-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: diverted-2014-unlawful-9999
date: 2014-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 9999}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: diverted-2014-unlawful-10000
date: 2014-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-2014-unlawful-99999
date: 2014-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-2014-unlawful-100000
date: 2014-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}}]}
---
id: diverted-2014-relief-9999
date: 2014-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, relief_property: true, amount: 9999}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: diverted-2014-relief-10000
date: 2014-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, relief_property: true, amount: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-2014-relief-99999
date: 2014-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, relief_property: true, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-2014-relief-100000
date: 2014-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, relief_property: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}}]}
---
id: diverted-2014-twice
date: 2014-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: act1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 20000}}
  - {actor: 甲, action: misappropriate_public_funds, act: act2, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-2014-thrice
date: 2014-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: act1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 20000}}
  - {actor: 甲, action: misappropriate_public_funds, act: act2, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 20000}}
  - {actor: 甲, action: misappropriate_public_funds, act: act3, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}}]}
---
id: diverted-2014-part-unreturned-199999
date: 2014-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: act1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 200000}}
  - {actor: 甲, action: misappropriate_public_funds, act: act2, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, not_returned: true, amount: 199999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}}]}
---
id: diverted-2014-part-unreturned-200000
date: 2014-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: act1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 200000}}
  - {actor: 甲, action: misappropriate_public_funds, act: act2, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, not_returned: true, amount: 200000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "3"}}]}
---
id: diverted-2019-illegal-part-unreturned-2999999
date: 2019-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: act1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 1000}}
  - {actor: 甲, action: misappropriate_public_funds, act: act2, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, not_returned: true, amount: 2999999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}}]}
---
id: diverted-2019-illegal-part-unreturned-3000000
date: 2019-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: act1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 1000}}
  - {actor: 甲, action: misappropriate_public_funds, act: act2, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, not_returned: true, amount: 3000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "3"}}]}
---
id: diverted-2019-illegal-relief-499999
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, relief_property: true, amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-2019-illegal-relief-500000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, relief_property: true, amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}}]}
---
id: diverted-2019-huge-and-returned-4999999
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, returned_before_discovery: true, amount: 4999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}, statuses: {"384.2/2": established}}]}
---
id: diverted-2019-huge-and-returned-5000000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, returned_before_discovery: true, amount: 5000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}, statuses: {"384.2/3": established}}]}
---
id: diverted-2019-huge-illegal-and-returned-2999999
date: 2019-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: act1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, returned_before_discovery: true, amount: 1000}}
  - {actor: 甲, action: misappropriate_public_funds, act: act2, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 2999999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}, statuses: {"384.2/2": established}}]}
---
id: diverted-2019-huge-illegal-and-returned-3000000
date: 2019-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: act1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, returned_before_discovery: true, amount: 1000}}
  - {actor: 甲, action: misappropriate_public_funds, act: act2, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 3000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}, statuses: {"384.2/3": established}}]}
---
id: absconded-2013-small-4999
date: 2013-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: absconded-2013-small-5000
date: 2013-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "2"}}]}
---
id: absconded-2013-amount-4999
date: 2013-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, embezzlement_relatively_serious: true, amount: 4999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "1"}}]}
---
id: absconded-2013-amount-5000
date: 2013-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, embezzlement_relatively_serious: true, amount: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "2"}, statuses: {"382.3/4": excluded}}]}
---
id: absconded-2013-amount-49999
date: 2013-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, embezzlement_relatively_serious: true, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "2"}, statuses: {"382.3/4": excluded}}]}
---
id: absconded-2013-amount-50000
date: 2013-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, embezzlement_relatively_serious: true, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "4"}, statuses: {"382.3/2": excluded}}]}
---
id: absconded-2013-amount-99999
date: 2013-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, embezzlement_relatively_serious: true, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "4"}, statuses: {"382.3/2": excluded}}]}
---
id: absconded-2013-amount-100000
date: 2013-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, embezzlement_relatively_serious: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "5"}, statuses: {"382.3/4": excluded}}]}
---
id: absconded-2013-serious-4999
date: 2013-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, embezzlement_relatively_serious: true, embezzlement_serious: true, amount: 4999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "1"}}]}
---
id: absconded-2013-serious-5000
date: 2013-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, embezzlement_relatively_serious: true, embezzlement_serious: true, amount: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "3"}}]}
---
id: absconded-2013-serious-49999
date: 2013-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, embezzlement_relatively_serious: true, embezzlement_serious: true, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "3"}}]}
---
id: absconded-2013-serious-50000
date: 2013-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, embezzlement_relatively_serious: true, embezzlement_serious: true, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "4"}, statuses: {"382.3/3": excluded}}]}
---
id: absconded-2013-gravest-49999
date: 2013-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, embezzlement_especially_serious: true, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "2"}}]}
---
id: absconded-2013-gravest-50000
date: 2013-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, embezzlement_especially_serious: true, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "6"}}]}
---
id: absconded-2013-gravest-99999
date: 2013-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, embezzlement_especially_serious: true, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "6"}}]}
---
id: absconded-2013-gravest-100000
date: 2013-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, embezzlement_especially_serious: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "7"}, statuses: {"382.3/6": excluded}}]}
---
id: absconded-2019-amount-29999
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 29999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: absconded-2019-amount-30000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "1"}}]}
---
id: absconded-2019-amount-199999
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "1"}}]}
---
id: absconded-2019-amount-200000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "2"}}]}
---
id: absconded-2019-amount-2999999
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 2999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "2"}}]}
---
id: absconded-2019-amount-3000000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "3"}}]}
