id: embezzlement-below-30000
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 29999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: embezzlement-at-30000
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "1"}}]}
---
id: embezzlement-below-200000
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "1"}}]}
---
id: embezzlement-at-200000
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "2"}}]}
---
id: embezzlement-below-3000000
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 2999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "2"}}]}
---
id: embezzlement-at-3000000
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "3"}}]}
---
id: embezzlement-aggravated-below-10000
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, relief_property: true, amount: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: embezzlement-aggravated-at-10000
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, relief_property: true, amount: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "1"}}]}
---
id: embezzlement-aggravated-below-100000
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, relief_property: true, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "1"}}]}
---
id: embezzlement-aggravated-at-100000
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, relief_property: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "2"}}]}
---
id: embezzlement-aggravated-below-1500000
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, relief_property: true, amount: 1499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "2"}}]}
---
id: embezzlement-aggravated-at-1500000
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, relief_property: true, amount: 1500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "3"}}]}
---
id: embezzlement-1997-text-below-5000
date: 2015-10-31
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: embezzlement-1997-text-at-5000
date: 2015-10-31
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "2"}}]}
---
id: embezzlement-1997-text-below-50000
date: 2015-10-31
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "2"}}]}
---
id: embezzlement-1997-text-at-50000
date: 2015-10-31
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "4"}}]}
---
id: embezzlement-1997-text-below-100000
date: 2015-10-31
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "4"}}]}
---
id: embezzlement-1997-text-at-100000
date: 2015-10-31
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "5"}}]}
---
id: embezzlement-amendment-9-first-day
date: 2015-11-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "1"}}]}
---
id: embezzlement-milder-later-law
date: 2013-06-01
judged: 2017-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "1"}}]}
---
id: embezzlement-capital
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 90000000, especially_major_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "4"}}]}
---
id: embezzlement-sums-add-up
date: 2019-06-01
facts:
  - {actor: 甲, action: embezzle_public_property, act: a1, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 15000}}
  - {actor: 甲, action: embezzle_public_property, act: a2, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 15000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "1"}}]}
---
id: embezzlement-private-person
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: false, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 90000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bribe-below-30000
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 29999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bribe-at-30000
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: bribe-below-200000
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: bribe-at-200000
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "2"}}]}
---
id: bribe-below-3000000
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 2999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "2"}}]}
---
id: bribe-at-3000000
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "3"}}]}
---
id: bribe-aggravated-below-10000
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, for_promotion: true, amount: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bribe-aggravated-at-10000
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, for_promotion: true, amount: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: bribe-aggravated-below-100000
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, for_promotion: true, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: bribe-aggravated-at-100000
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, for_promotion: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "2"}}]}
---
id: bribe-aggravated-below-1500000
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, for_promotion: true, amount: 1499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "2"}}]}
---
id: bribe-aggravated-at-1500000
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, for_promotion: true, amount: 1500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "3"}}]}
---
id: bribe-1997-text-below-5000
date: 2015-10-31
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bribe-1997-text-at-5000
date: 2015-10-31
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "2"}}]}
---
id: bribe-1997-text-below-50000
date: 2015-10-31
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "2"}}]}
---
id: bribe-1997-text-at-50000
date: 2015-10-31
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "4"}}]}
---
id: bribe-1997-text-below-100000
date: 2015-10-31
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "4"}}]}
---
id: bribe-1997-text-at-100000
date: 2015-10-31
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "5"}}]}
---
id: bribe-amendment-9-first-day
date: 2015-11-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: bribe-milder-later-law
date: 2013-06-01
judged: 2017-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: bribe-capital
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 90000000, especially_major_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "4"}}]}
---
id: bribe-sums-add-up
date: 2019-06-01
facts:
  - {actor: 甲, action: take_bribe, act: a1, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 15000}}
  - {actor: 甲, action: take_bribe, act: a2, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 15000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: bribe-private-person
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: false, route: own_office, for_giver_benefit: true, amount: 90000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: embezzlement-entrusted
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: false, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 90000, entrusted_with_state_property: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "1"}}]}
---
id: embezzlement-kept-gift
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 90000, means: keep_official_gift}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "1"}, statuses: {"394": established}}]}
---
id: embezzlement-returned
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 90000, confessed_and_returned: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "1"}, statuses: {"383/1": established, "383/2": excluded}}]}
---
id: embezzlement-returned-huge
date: 2019-06-01
facts: [{actor: 甲, action: embezzle_public_property, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 900000, confessed_and_returned: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "2"}, statuses: {"383/1": excluded, "383/2": established}}]}
---
id: bribe-no-favour
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: false, amount: 90000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bribe-demanded
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: false, amount: 90000, solicited: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}, statuses: {"386": established}}]}
---
id: bribe-from-subordinate-below-30000
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: false, from_subordinate: true, for_promotion: true, amount: 29999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bribe-from-subordinate-at-30000
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: false, from_subordinate: true, for_promotion: true, amount: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: bribe-demands-below-3
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 10000, solicited: true, solicitations: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bribe-demands-at-3
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: own_office, for_giver_benefit: true, amount: 10000, solicited: true, solicitations: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}}]}
---
id: bribe-mediated
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: mediation, for_giver_benefit: true, amount: 90000, improper_benefit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"385": "1"}, statuses: {"388": established}}]}
---
id: bribe-mediated-proper-benefit
date: 2019-06-01
facts: [{actor: 甲, action: take_bribe, conditions: {fault: intent, state_organ_staff: true, route: mediation, for_giver_benefit: true, amount: 90000, improper_benefit: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: influence-below-30000
date: 2019-06-01
facts: [{actor: 甲, action: trade_on_influence, conditions: {fault: intent, relation: relative, through_official_act: true, improper_benefit: true, amount: 29999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: influence-at-30000
date: 2019-06-01
facts: [{actor: 甲, action: trade_on_influence, conditions: {fault: intent, relation: relative, through_official_act: true, improper_benefit: true, amount: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"388-1": "1"}}]}
---
id: influence-below-200000
date: 2019-06-01
facts: [{actor: 甲, action: trade_on_influence, conditions: {fault: intent, relation: relative, through_official_act: true, improper_benefit: true, amount: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"388-1": "1"}}]}
---
id: influence-at-200000
date: 2019-06-01
facts: [{actor: 甲, action: trade_on_influence, conditions: {fault: intent, relation: relative, through_official_act: true, improper_benefit: true, amount: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"388-1": "2"}}]}
---
id: influence-below-3000000
date: 2019-06-01
facts: [{actor: 甲, action: trade_on_influence, conditions: {fault: intent, relation: relative, through_official_act: true, improper_benefit: true, amount: 2999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"388-1": "2"}}]}
---
id: influence-at-3000000
date: 2019-06-01
facts: [{actor: 甲, action: trade_on_influence, conditions: {fault: intent, relation: relative, through_official_act: true, improper_benefit: true, amount: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"388-1": "3"}}]}
---
id: influence-before-amendment-7
date: 2009-02-27
facts: [{actor: 甲, action: trade_on_influence, conditions: {fault: intent, relation: relative, through_official_act: true, improper_benefit: true, amount: 90000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
