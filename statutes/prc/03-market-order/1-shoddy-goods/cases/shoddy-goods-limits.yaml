# Arts 140 to 144: each side of the figures, under each text.
id: toxic-food-2023-poisoned-9
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, people_poisoned: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}}]}
---
id: toxic-food-2023-poisoned-10
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, people_poisoned: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-food-2023-poisoned-29
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, people_poisoned: 29}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-food-2023-poisoned-30
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, people_poisoned: 30}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "3"}}]}
---
id: toxic-food-2023-sales-199999
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}}]}
---
id: toxic-food-2023-sales-200000
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-food-2023-sales-499999
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-food-2023-sales-500000
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "3"}}]}
---
id: toxic-food-2023-infants-99999
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 99999, infant_food: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}}]}
---
id: toxic-food-2023-infants-100000
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 100000, infant_food: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-food-2023-half-a-year-179
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 100000, traded_for: 179 days}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}}]}
---
id: toxic-food-2023-half-a-year-180
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 100000, traded_for: 180 days}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-food-2008-deaths-0
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, deaths: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}}]}
---
id: toxic-food-2008-deaths-1
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, deaths: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "3"}}]}
---
id: toxic-food-2008-injured-0
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, minor_injuries: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}}]}
---
id: toxic-food-2008-injured-1
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, minor_injuries: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-food-2008-injured-9
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, minor_injuries: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-food-2008-injured-10
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, minor_injuries: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "3"}}]}
---
id: toxic-food-2008-badly-injured-2
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, serious_injuries: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-food-2008-badly-injured-3
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, serious_injuries: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "3"}}]}
---
id: toxic-food-2008-disabled
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, severe_disabilities: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "3"}}]}
---
id: toxic-food-2023-disabled
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, severe_disabilities: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "3"}}]}
---
id: unsafe-food-2008-deaths-0
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, trade: sell, sales_amount: 1000, risks_food_poisoning: false, deaths: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: unsafe-food-2008-deaths-1
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, trade: sell, sales_amount: 1000, risks_food_poisoning: false, deaths: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "3"}}]}
---
id: unsafe-food-2019-deaths-0
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, trade: sell, sales_amount: 1000, risks_food_poisoning: false, deaths: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: unsafe-food-2019-deaths-1
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, trade: sell, sales_amount: 1000, risks_food_poisoning: false, deaths: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "3"}}]}
---
id: fake-medicine-2008-deaths-0
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 1000, endangers_health: false, deaths: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fake-medicine-2008-deaths-1
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 1000, endangers_health: false, deaths: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "3"}}]}
---
id: fake-medicine-2023-deaths
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 1000, deaths: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "3"}}]}
---
id: fake-medicine-2023-sales-199999
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "1"}}]}
---
id: fake-medicine-2023-sales-200000
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "2"}}]}
---
id: fake-medicine-2023-sales-499999
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "2"}}]}
---
id: fake-medicine-2023-sales-500000
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "3"}}]}
---
id: fake-medicine-2023-injections-99999
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 99999, injection_or_first_aid: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "1"}}]}
---
id: fake-medicine-2023-injections-100000
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 100000, injection_or_first_aid: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "2"}}]}
---
id: fake-medicine-2023-injections-199999
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 199999, injection_or_first_aid: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "2"}}]}
---
id: fake-medicine-2023-injections-200000
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 200000, injection_or_first_aid: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "3"}}]}
---
# Both offences only fine a unit. The pack takes art. 140 as the heavier from its second bracket on.
id: fake-medicine-2023-unit-199999
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 199999, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "unit"}}]}
---
id: fake-medicine-2023-unit-200000
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 200000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "unit"}}]}
---
id: tobacco-2019-stock-199999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, tobacco: true, sales_amount: 0, unsold_value: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "1"}}]}
---
id: tobacco-2019-stock-200000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, tobacco: true, sales_amount: 0, unsold_value: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "2"}}]}
---
id: tobacco-2019-stock-499999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, tobacco: true, sales_amount: 0, unsold_value: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "2"}}]}
---
id: tobacco-2019-stock-500000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, tobacco: true, sales_amount: 0, unsold_value: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "3"}}]}
---
id: tobacco-2019-stock-1999999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, tobacco: true, sales_amount: 0, unsold_value: 1999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "3"}}]}
---
id: tobacco-2019-stock-2000000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, tobacco: true, sales_amount: 0, unsold_value: 2000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "4"}}]}
---
id: tobacco-2019-sold-and-stock
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, tobacco: true, sales_amount: 49999, unsold_value: 100001}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "1"}, statuses: {"140.2": established}}]}
---
id: tobacco-2019-sold-enough
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_shoddy_goods, conditions: {fault: intent, deception: fake, trade: sell, tobacco: true, sales_amount: 50000, unsold_value: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "1"}, statuses: {"140.2": excluded}, counts: [{article: "140", additions: [{options: [{min: 25000, max: 100000}]}]}]}]}
