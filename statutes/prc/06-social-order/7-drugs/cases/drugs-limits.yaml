# Arts 347 to 354: each side of the figures and periods.
id: selling-2019-officers-0
date: 2019-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, violent_resistance: true, officers_killed_or_seriously_injured: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: selling-2019-officers-1
date: 2019-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, violent_resistance: true, officers_killed_or_seriously_injured: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: selling-2019-two-buyers
date: 2019-06-01
facts:
  - {actor: 甲, action: sell_drugs, act: act1, conditions: {fault: intent, drug: heroin, weight: 1 g, buyer: 1}}
  - {actor: 甲, action: sell_drugs, act: act2, conditions: {fault: intent, drug: heroin, weight: 1 g, buyer: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: selling-2019-two-buyers-and-stock
date: 2019-06-01
facts:
  - {actor: 甲, action: sell_drugs, act: act1, conditions: {fault: intent, drug: heroin, weight: 1 g, buyer: 1}}
  - {actor: 甲, action: sell_drugs, act: act2, conditions: {fault: intent, drug: heroin, weight: 1 g, buyer: 2}}
  - {actor: 甲, action: sell_drugs, act: act3, conditions: {fault: intent, drug: heroin, weight: 1 g, times: 0}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: hosting-2019-over-two-years
date: 2019-06-01
facts:
  - {actor: 甲, action: host_drug_use, act: act1, date: 2017-05-31, conditions: {fault: intent, users: 1, times: 2}}
  - {actor: 甲, action: host_drug_use, act: act2, conditions: {fault: intent, users: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: precursors-2019-with-a-minor-999
date: 2019-06-01
facts: [{actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, uses_minor: true, weight: 999 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursors-2019-with-a-minor-1000
date: 2019-06-01
facts: [{actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, uses_minor: true, weight: 1000 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "2"}}]}
---
id: precursors-2019-with-a-minor-4999
date: 2019-06-01
facts: [{actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, uses_minor: true, weight: 4999 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "2"}}]}
---
id: precursors-2019-with-a-minor-5000
date: 2019-06-01
facts: [{actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, uses_minor: true, weight: 5000 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "3"}}]}
