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
