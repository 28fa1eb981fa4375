id: counterfeiting-under
date: 2019-06-01
facts: [{actor: 甲, action: counterfeit_currency, conditions: {fault: intent, imitated_currency: true, face_value: 1999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: counterfeiting-at
date: 2019-06-01
facts: [{actor: 甲, action: counterfeit_currency, conditions: {fault: intent, imitated_currency: true, face_value: 2000, sold_or_carried_own: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"170": "1"}, statuses: {"171.3": established}}]}
---
id: counterfeiting-under-gravest
date: 2019-06-01
facts: [{actor: 甲, action: counterfeit_currency, conditions: {fault: intent, imitated_currency: true, face_value: 29999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"170": "1"}}]}
---
id: counterfeiting-gravest
date: 2019-06-01
facts: [{actor: 甲, action: counterfeit_currency, conditions: {fault: intent, imitated_currency: true, face_value: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"170": "2"}}]}
---
id: counterfeiting-plates
date: 2019-06-01
facts: [{actor: 甲, action: counterfeit_currency, conditions: {fault: intent, imitated_currency: true, face_value: 0, made_plates: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"170": "1"}}]}
---
id: false-notes-under
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_counterfeit_currency, conditions: {fault: intent, knew_counterfeit: true, bought: true, face_value: 3999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: false-notes-at
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_counterfeit_currency, conditions: {fault: intent, knew_counterfeit: true, bought: true, face_value: 4000, sold: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"171.1": "1"}, charges: [出售、购买假币罪]}]}
---
id: false-notes-huge
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_counterfeit_currency, conditions: {fault: intent, knew_counterfeit: true, bought: true, face_value: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"171.1": "2"}}]}
---
id: false-notes-gravest
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_counterfeit_currency, conditions: {fault: intent, knew_counterfeit: true, bought: true, face_value: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"171.1": "3"}}]}
---
id: false-notes-clerk-minor
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_counterfeit_currency, conditions: {fault: intent, knew_counterfeit: true, bought: true, face_value: 3999, financial_staff: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"171.2": "1"}}]}
---
id: false-notes-clerk
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_counterfeit_currency, conditions: {fault: intent, knew_counterfeit: true, bought: true, face_value: 4000, financial_staff: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"171.2": "2"}}]}
---
id: false-notes-clerk-huge
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_counterfeit_currency, conditions: {fault: intent, knew_counterfeit: true, bought: true, face_value: 50000, financial_staff: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"171.2": "3"}}]}
---
id: held-notes-under
date: 2019-06-01
facts: [{actor: 甲, action: hold_or_use_counterfeit_currency, conditions: {fault: intent, knew_counterfeit: true, conduct: held, face_value: 3999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: held-notes-at
date: 2019-06-01
facts: [{actor: 甲, action: hold_or_use_counterfeit_currency, conditions: {fault: intent, knew_counterfeit: true, conduct: held, face_value: 4000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"172": "1"}, charges: [持有假币罪]}]}
---
id: held-notes-unknowing
date: 2019-06-01
facts: [{actor: 甲, action: hold_or_use_counterfeit_currency, conditions: {fault: intent, knew_counterfeit: false, conduct: held, face_value: 4000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: held-notes-repeat
date: 2022-05-15
facts: [{actor: 甲, action: hold_or_use_counterfeit_currency, conditions: {fault: intent, knew_counterfeit: true, conduct: held, face_value: 2000, recent_penalty: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"172": "1"}}]}
---
id: altered-notes-at
date: 2019-06-01
facts: [{actor: 甲, action: alter_currency, conditions: {fault: intent, altered_genuine_currency: true, face_value: 2000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"173": "1"}}]}
---
id: altered-notes-huge
date: 2019-06-01
facts: [{actor: 甲, action: alter_currency, conditions: {fault: intent, altered_genuine_currency: true, face_value: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"173": "2"}}]}
---
id: counterfeiter-leads-no-group
date: 2023-06-01
facts:
  - {actor: 甲, action: counterfeit_currency, act: act1, conditions: {fault: intent, imitated_currency: true, face_value: 5000, role: ringleader}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"170": "1"}}]}
---
id: counterfeiter-leads-a-group
date: 2023-06-01
facts:
  - {actor: 甲, action: counterfeit_currency, act: act1, conditions: {fault: intent, imitated_currency: true, face_value: 5000, role: ringleader, in_criminal_group: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"170": "2"}}]}
