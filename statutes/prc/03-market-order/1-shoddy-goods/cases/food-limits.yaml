# Art. 144: the halved figure, for a circumstance of the whole trade.
id: toxic-2019-large-quantity
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, large_quantity: true, sales_amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}}]}
---
id: toxic-2023-large-quantity
date: 2023-01-10
facts: [{actor: 甲, action: deal_in_food, conditions: {fault: intent, defect: toxic, trade: sell, large_quantity: true, sales_amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}}]}
