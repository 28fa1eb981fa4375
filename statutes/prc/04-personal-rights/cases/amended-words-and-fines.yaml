id: data-sold-against-a-ministry-rule-before-amendment-9
date: 2015-10-31
facts:
  - {actor: 甲, action: provide_personal_data, act: a1, conditions: {fault: intent, unlawful: true, institutional_data: true, obtained_in_service: true, serious: true, breaks_only_departmental_rule: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: data-sold-against-a-ministry-rule-from-amendment-9
date: 2015-11-01
facts:
  - {actor: 甲, action: provide_personal_data, act: a1, conditions: {fault: intent, unlawful: true, institutional_data: true, obtained_in_service: true, serious: true, breaks_only_departmental_rule: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"253-1.1": "1"}}]}
---
id: usual-fine-for-selling-data
date: 2023-06-01
facts:
  - {actor: 甲, action: provide_personal_data, act: a1, conditions: {fault: intent, unlawful: true, obtained_in_service: false, illegal_gain: 6000}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{effects: [{article: "52"}, {article: "53"}, {article: "253-1.4", amount: {min: 6000, max: 30000}}]}]}]}
