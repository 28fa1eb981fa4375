id: relic-turnover-adds-up
date: 2022-06-01
facts:
  - {actor: 甲, action: resell_relics, act: a1, conditions: {fault: intent, for_profit: true, trade_banned: true, turnover: 25000}}
  - {actor: 甲, action: resell_relics, act: a2, conditions: {fault: intent, for_profit: true, trade_banned: true, turnover: 25000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"326": "1"}}]}
---
id: lawful-relic-trade-does-not-count
date: 2022-06-01
facts:
  - {actor: 甲, action: resell_relics, act: a1, conditions: {fault: intent, for_profit: true, trade_banned: true, turnover: 25000}}
  - {actor: 甲, action: resell_relics, act: a2, conditions: {fault: intent, for_profit: true, trade_banned: false, turnover: 25000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
