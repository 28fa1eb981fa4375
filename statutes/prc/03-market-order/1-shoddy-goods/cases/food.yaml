id: unsafe-food-diseased-meat
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, diseased_meat: true, trade: sell, sales_amount: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "1"}, charges: [销售不符合安全标准的食品罪]}]}
---
id: unsafe-food-old-name
date: 2011-04-30
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, diseased_meat: true, trade: sell, sales_amount: 500, excess_contaminants: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "1"}, charges: [销售不符合卫生标准的食品罪]}]}
---
id: unsafe-food-risk-not-found
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, diseased_meat: false, trade: sell, sales_amount: 500}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: unsafe-food-no-risk-but-large
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, diseased_meat: false, trade: sell, sales_amount: 50000, risks_food_poisoning: false}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "1"}}]}
---
id: unsafe-food-under-second
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, diseased_meat: true, trade: sell, sales_amount: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "1"}}]}
---
id: unsafe-food-second
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, diseased_meat: true, trade: sell, sales_amount: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "2"}}]}
---
id: unsafe-food-article-140-is-heavier
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, diseased_meat: true, trade: sell, sales_amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "3"}}]}
---
id: unsafe-food-infant-under
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, diseased_meat: true, trade: sell, sales_amount: 99999, infant_food: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "1"}}]}
---
id: unsafe-food-infant
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, diseased_meat: true, trade: sell, sales_amount: 100000, infant_food: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "2"}}]}
---
id: unsafe-food-nine-poisoned
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, diseased_meat: true, trade: sell, sales_amount: 500, people_poisoned: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "1"}}]}
---
id: unsafe-food-ten-poisoned
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, diseased_meat: true, trade: sell, sales_amount: 500, people_poisoned: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "2"}}]}
---
id: unsafe-food-29-poisoned
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, diseased_meat: true, trade: sell, sales_amount: 500, people_poisoned: 29}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "2"}}]}
---
id: unsafe-food-30-poisoned
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, diseased_meat: true, trade: sell, sales_amount: 500, people_poisoned: 30}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "3"}}]}
---
id: unsafe-food-death
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, diseased_meat: true, trade: sell, sales_amount: 500, deaths: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "3"}}]}
---
id: unsafe-food-school-under-2013-text
date: 2021-12-31
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, diseased_meat: true, trade: sell, sales_amount: 100000, sold_to_children_or_elderly: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "1"}}]}
---
id: unsafe-food-school-under-2021-text
date: 2022-01-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, diseased_meat: true, trade: sell, sales_amount: 100000, sold_to_children_or_elderly: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "2"}}]}
---
id: unsafe-food-five-months
date: 2023-01-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, diseased_meat: true, trade: sell, sales_amount: 100000, traded_for: 5 months}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "1"}}]}
---
id: unsafe-food-six-months
date: 2023-01-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, diseased_meat: true, trade: sell, sales_amount: 100000, traded_for: 6 months}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "2"}}]}
---
id: toxic-food-any-amount
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: produce_and_sell, sales_amount: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}, charges: [生产、销售有毒、有害食品罪]}]}
---
id: toxic-food-unknowing
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: negligence, defect: toxic, trade: produce_and_sell, sales_amount: 500}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: toxic-food-under-second
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: produce_and_sell, sales_amount: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}}]}
---
id: toxic-food-second
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: produce_and_sell, sales_amount: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-food-amount-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: produce_and_sell, sales_amount: 100000, infant_food: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}}]}
---
id: toxic-food-amount-after-amendment-8
date: 2011-05-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: produce_and_sell, sales_amount: 100000, infant_food: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-food-highly-toxic
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: produce_and_sell, sales_amount: 500, highly_toxic: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-food-under-third
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: produce_and_sell, sales_amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-food-third
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: produce_and_sell, sales_amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "3"}}]}
---
id: toxic-food-death
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: produce_and_sell, sales_amount: 500, deaths: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "3"}}]}
---
id: toxic-food-unit
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: produce_and_sell, sales_amount: 60000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "unit"}}]}
