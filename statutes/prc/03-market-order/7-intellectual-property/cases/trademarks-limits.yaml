# Art. 213 under the 2004 text, before units and persons had one figure.
id: mark-2006-person-49999
date: 2006-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, gains: 0, turnover: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: mark-2006-person-50000
date: 2006-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, gains: 0, turnover: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: own-goods-2019-with-no-counterfeiting-stated
date: 2019-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 50000, gains: 0, own_counterfeits: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: own-goods-2023-with-no-counterfeiting-stated
date: 2023-01-10
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 50000, gains: 0, own_counterfeits: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: own-goods-2019-counted-once
date: 2019-06-01
facts:
  - {actor: 甲, action: sell_counterfeit_goods, act: act1, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 50000, gains: 0, own_counterfeits: true}}
  - {actor: 甲, action: counterfeit_trademark, act: act2, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, gains: 0, turnover: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: own-goods-2023-counted-once
date: 2023-01-10
facts:
  - {actor: 甲, action: sell_counterfeit_goods, act: act1, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 50000, gains: 0, own_counterfeits: true}}
  - {actor: 甲, action: counterfeit_trademark, act: act2, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, gains: 0, turnover: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
