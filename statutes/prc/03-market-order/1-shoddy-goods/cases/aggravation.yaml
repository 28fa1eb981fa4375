id: official-selling-toxic-food-is-not-cited-under-140
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_food, act: a1, conditions: {fault: intent, trade: sell, defect: toxic, sales_amount: 1000, state_organ_staff: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}, statuses: {"144.4": established}, cited: ["52", "53", "144"]}]}
---
id: fake-epidemic-medicine-is-not-cited-under-140
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_medicine, act: a1, conditions: {fault: intent, trade: sell, quality: fake, sales_amount: 1000, against_epidemic: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "1"}, statuses: {"141.5": established}, cited: ["52", "53", "141"]}]}
---
id: inferior-injections-are-not-cited-under-141
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_medicine, act: a1, conditions: {fault: intent, trade: sell, quality: inferior, sales_amount: 1000, minor_injuries: 1, injection_or_first_aid: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"142": "1"}, statuses: {"142.3": established}, cited: ["52", "53", "142"]}]}
