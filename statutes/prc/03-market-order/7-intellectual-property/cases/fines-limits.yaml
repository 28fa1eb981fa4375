# Arts 213 and 214: the first day of the usual fines where no amount is known.
id: mark-2020-first-day
date: 2020-09-14
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"213.2/3": open}}]}
---
id: mark-2020-first-day-again
date: 2020-09-14
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"213.2/4": established}}]}
---
id: goods-2020-first-day
date: 2020-09-14
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, large: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"214.2/3": open}}]}
---
id: goods-2020-first-day-again
date: 2020-09-14
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, huge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"214.2/4": established}}]}
