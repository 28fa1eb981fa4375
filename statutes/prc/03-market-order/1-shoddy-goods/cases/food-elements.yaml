# Art. 144: each element, each listed circumstance, and what does not add up.
id: toxic-2008-no-offence-age-15
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: toxic-2008-no-offence-fault-negligence
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: negligence, defect: toxic, trade: sell, sales_amount: 1000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: toxic-2019-no-offence-age-15
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: toxic-2019-no-offence-fault-negligence
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: negligence, defect: toxic, trade: sell, sales_amount: 1000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: toxic-2008-unit
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "unit"}}]}
---
id: toxic-2019-unit
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "unit"}}]}
---
id: toxic-2019-organ-injuries-0
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, organ_injuries: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}}]}
---
id: toxic-2019-organ-injuries-1
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, organ_injuries: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-2019-organ-injuries-4
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, organ_injuries: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-2019-organ-injuries-5
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, organ_injuries: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "3"}}]}
---
id: toxic-2019-minor-injuries-9
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, minor_injuries: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-2019-minor-injuries-10
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, minor_injuries: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "3"}}]}
---
id: toxic-2019-serious-injuries-2
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, serious_injuries: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-2019-serious-injuries-3
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, serious_injuries: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "3"}}]}
---
id: toxic-2019-halved-large-quantity
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 100000, large_quantity: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-2019-halved-long-running
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 100000, long_running: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-2019-halved-food-penalty-within-year
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 100000, food_penalty_within_year: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-2023-halved-large-quantity
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 100000, large_quantity: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-2023-halved-medical-formula
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 100000, medical_formula: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-2023-halved-prior-food-conviction
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 100000, prior_food_conviction: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-2023-halved-food-penalty-within-two-years
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 100000, food_penalty_within_two_years: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-2023-penalised-this-year
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 100000, food_penalty_within_year: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-2023-highly-toxic
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000, highly_toxic: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: toxic-2019-adds-nothing-fault-negligence
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_food, act: act1, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000}}
  - {actor: 甲, action: deal_in_food, act: act2, conditions: {fault: negligence, defect: toxic, trade: sell, sales_amount: 500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}}]}
---
id: toxic-2019-adds-nothing-defect-none
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_food, act: act1, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000}}
  - {actor: 甲, action: deal_in_food, act: act2, conditions: {fault: intent, defect: none, trade: sell, sales_amount: 500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}}]}
---
id: toxic-2023-adds-nothing-fault-negligence
date: 2023-01-10
facts:
  - {actor: 甲, action: deal_in_food, act: act1, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000}}
  - {actor: 甲, action: deal_in_food, act: act2, conditions: {fault: negligence, defect: toxic, trade: sell, sales_amount: 500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}}]}
---
id: toxic-2023-adds-nothing-defect-none
date: 2023-01-10
facts:
  - {actor: 甲, action: deal_in_food, act: act1, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 1000}}
  - {actor: 甲, action: deal_in_food, act: act2, conditions: {fault: intent, defect: none, trade: sell, sales_amount: 500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}}]}
---
id: toxic-2019-unsafe-food-is-added-apart
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_food, act: act1, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 90000, infant_food: true}}
  - {actor: 甲, action: deal_in_food, act: act2, conditions: {fault: intent, defect: unsafe, trade: sell, sales_amount: 10000, risks_food_poisoning: false}}
expect: {defendants: [{name: 甲, statuses: {"144/1": established, "144/2": excluded}}]}
---
id: toxic-2023-unsafe-food-is-added-apart
date: 2023-01-10
facts:
  - {actor: 甲, action: deal_in_food, act: act1, conditions: {fault: intent, defect: toxic, trade: sell, sales_amount: 90000, infant_food: true}}
  - {actor: 甲, action: deal_in_food, act: act2, conditions: {fault: intent, defect: unsafe, trade: sell, sales_amount: 10000, risks_food_poisoning: false}}
expect: {defendants: [{name: 甲, statuses: {"144/1": established, "144/2": excluded}}]}
---
id: toxic-2019-toxicity-is-not-for-unsafe-food
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, trade: sell, sales_amount: 1000, excess_contaminants: true, highly_toxic: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "1"}}]}
---
id: toxic-2023-toxicity-is-not-for-unsafe-food
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: unsafe, trade: sell, sales_amount: 1000, excess_contaminants: true, highly_toxic: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "1"}}]}
