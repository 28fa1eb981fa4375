id: shoddy-under
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: shoddy-at
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "1"}, charges: [销售伪劣产品罪], statuses: {"140.2": excluded}}]}
---
id: shoddy-sound-goods
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: none, trade: sell, sales_amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: shoddy-under-second
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "1"}}]}
---
id: shoddy-second
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: produce_and_sell, sales_amount: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "2"}, charges: [生产、销售伪劣产品罪]}]}
---
id: shoddy-under-third
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "2"}}]}
---
id: shoddy-third
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "3"}}]}
---
id: shoddy-under-fourth
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 1999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "3"}}]}
---
id: shoddy-fourth
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 2000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "4"}}]}
---
id: shoddy-summed
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_shoddy_goods, act: act1, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 30000}}
  - {actor: 甲, action: deal_in_shoddy_goods, act: act2, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "1"}}]}
---
id: shoddy-amount-unknown
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: shoddy-stock-under
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 0, unsold_value: 149999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: shoddy-stock
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 0, unsold_value: 150000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "1"}, statuses: {"140.2": established}}]}
---
id: shoddy-stock-under-second
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 0, unsold_value: 599999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "1"}}]}
---
id: shoddy-stock-second
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 0, unsold_value: 600000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "2"}}]}
---
id: shoddy-stock-under-third
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 0, unsold_value: 1499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "2"}}]}
---
id: shoddy-stock-third
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 0, unsold_value: 1500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "3"}}]}
---
id: shoddy-stock-under-fourth
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 0, unsold_value: 5999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "3"}}]}
---
id: shoddy-stock-fourth
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 0, unsold_value: 6000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "4"}}]}
---
id: shoddy-mixed-stock
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 40000, unsold_value: 110000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: shoddy-mixed-tobacco
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 40000, unsold_value: 110000, tobacco: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "1"}, statuses: {"140.2": established}}]}
---
id: shoddy-mixed-tobacco-under
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 40000, unsold_value: 109999, tobacco: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: shoddy-tobacco-stock-second
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 0, unsold_value: 200000, tobacco: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "2"}}]}
---
id: shoddy-unit
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 50000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "unit"}}]}
---
id: shoddy-epidemic
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, sales_amount: 50000, against_epidemic: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "1"}, statuses: {"140.4": established}}]}
---
id: devices-danger
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medical_devices, conditions: {fault: intent, below_standard: true, trade: sell, sales_amount: 10000, endangers_health: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"145": "1"}}]}
---
id: devices-danger-before-amendment-4
date: 2002-12-27
facts: [{actor: 甲, action: deal_in_medical_devices, conditions: {fault: intent, below_standard: true, trade: sell, sales_amount: 10000, endangers_health: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: devices-injury
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medical_devices, conditions: {fault: intent, below_standard: true, trade: sell, sales_amount: 10000, minor_injuries: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"145": "2"}}]}
---
id: devices-three-injuries
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medical_devices, conditions: {fault: intent, below_standard: true, trade: sell, sales_amount: 10000, minor_injuries: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"145": "3"}}]}
---
id: devices-death-in-2002
date: 2002-12-27
facts: [{actor: 甲, action: deal_in_medical_devices, conditions: {fault: intent, below_standard: true, trade: sell, sales_amount: 10000, deaths: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"145": "3"}}]}
---
id: appliance-consequence
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_unsafe_products, conditions: {fault: intent, below_standard: true, trade: produce, sales_amount: 10000, serious_consequence: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"146": "1"}}]}
---
id: appliance-harmless-but-large
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_unsafe_products, conditions: {fault: intent, below_standard: true, trade: produce, sales_amount: 50000, serious_consequence: false}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "1"}}]}
---
id: seed-under
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_farm_inputs, conditions: {fault: intent, input: seed, flaw: fake, trade: sell, sales_amount: 10000, production_loss: 19999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: seed-at
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_farm_inputs, conditions: {fault: intent, input: seed, flaw: fake, trade: sell, sales_amount: 10000, production_loss: 20000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"147": "1"}, charges: [销售伪劣种子罪]}]}
---
id: seed-major
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_farm_inputs, conditions: {fault: intent, input: seed, flaw: fake, trade: sell, sales_amount: 10000, production_loss: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"147": "2"}}]}
---
id: seed-gravest
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_farm_inputs, conditions: {fault: intent, input: seed, flaw: fake, trade: sell, sales_amount: 10000, production_loss: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"147": "3"}}]}
---
id: cosmetics-consequence
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_cosmetics, conditions: {fault: intent, below_standard: true, trade: sell, sales_amount: 10000, serious_consequence: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"148": "1"}}]}
---
id: cosmetics-no-finding
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_cosmetics, conditions: {fault: intent, below_standard: true, trade: sell, sales_amount: 10000}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
