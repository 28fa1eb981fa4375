id: smuggled-goods-under
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-goods-at
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "1"}, charges: [走私普通货物罪]}]}
---
id: smuggled-goods-summed
date: 2019-06-01
facts:
  - {actor: 甲, action: smuggle_ordinary_goods, act: act1, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 60000}}
  - {actor: 甲, action: smuggle_ordinary_goods, act: act2, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 40000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "1"}}]}
---
id: smuggled-goods-declared
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: false, cargo: goods, evaded_tax: 100000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-goods-bonded
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: false, cargo: goods, evaded_tax: 100000, diverted: bonded}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "1"}}]}
---
id: smuggled-goods-one-penalty
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 500, penalties_within_year: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-goods-two-penalties
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 500, penalties_within_year: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "1"}}]}
---
id: smuggled-goods-two-penalties-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 500, penalties_within_year: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-goods-under-huge
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "1"}}]}
---
id: smuggled-goods-huge
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "2"}}]}
---
id: smuggled-goods-aggravated-under
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 299999, special_vehicle: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "1"}}]}
---
id: smuggled-goods-aggravated
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 300000, special_vehicle: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "2"}}]}
---
id: smuggled-goods-aggravated-under-gravest
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 1499999, bribed_official: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "2"}}]}
---
id: smuggled-goods-aggravated-gravest
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 1500000, bribed_official: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "3"}}]}
---
id: smuggled-goods-under-gravest
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 2499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "2"}}]}
---
id: smuggled-goods-gravest
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 2500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "3"}}]}
---
id: smuggled-goods-armed
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 100000, armed_escort: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "armed"}, statuses: {"157": established}}]}
---
id: smuggled-goods-unit-under
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 199999, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-goods-unit
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 200000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "unit"}}]}
---
id: smuggled-goods-manager
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 999999, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "manager_1"}}]}
---
id: smuggled-goods-manager-serious
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 1000000, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "manager_2"}}]}
---
id: smuggled-goods-manager-under-gravest
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 4999999, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "manager_2"}}]}
---
id: smuggled-goods-manager-gravest
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 5000000, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "manager_3"}}]}
---
id: smuggled-goods-1997-under
date: 2011-04-30
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-goods-1997-at
date: 2011-04-30
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "1"}}]}
---
id: smuggled-goods-1997-second
date: 2011-04-30
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 150000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "2"}}]}
---
id: smuggled-goods-1997-third
date: 2011-04-30
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "3"}}]}
---
id: smuggled-goods-border-river-before-amendment-4
date: 2002-12-27
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: false, cargo: goods, evaded_tax: 50000, dealt_in_waters: border}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-goods-border-river-after-amendment-4
date: 2002-12-28
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: false, cargo: goods, evaded_tax: 50000, dealt_in_waters: border}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "1"}}]}
---
id: smuggled-goods-doping
date: 2020-01-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 10000, doping_for_sport: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "1"}}]}
---
id: smuggled-goods-doping-under
date: 2020-01-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 9999, doping_for_sport: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
