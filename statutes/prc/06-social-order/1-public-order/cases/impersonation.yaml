id: posing-as-official
date: 2019-05-01
facts: [{actor: 甲, action: impersonate_official, conditions: {fault: intent, posed_as: official, sought_benefit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"279.1": "1"}, statuses: {"279.2": excluded}, charges: [招摇撞骗罪]}]}
---
id: posing-as-police
date: 2019-05-01
facts: [{actor: 甲, action: impersonate_official, conditions: {fault: intent, posed_as: police, sought_benefit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"279.1": "1"}, statuses: {"279.2": established}}]}
---
id: posing-serious
date: 2019-05-01
facts: [{actor: 甲, action: impersonate_official, conditions: {fault: intent, posed_as: official, sought_benefit: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"279.1": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: posing-as-businessman
date: 2019-05-01
facts: [{actor: 甲, action: impersonate_official, conditions: {fault: intent, posed_as: other, sought_benefit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: posing-for-nothing
date: 2019-05-01
facts: [{actor: 甲, action: impersonate_official, conditions: {fault: intent, posed_as: official, sought_benefit: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: false-identity-forged
date: 2015-11-01
facts: [{actor: 甲, action: use_false_identity, conditions: {fault: intent, proof_required: true, paper: forged, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280-1": "1"}, charges: [使用虚假身份证件罪]}]}
---
id: false-identity-anothers
date: 2015-11-01
facts: [{actor: 甲, action: use_false_identity, conditions: {fault: intent, proof_required: true, paper: anothers, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280-1": "1"}, charges: [盗用身份证件罪]}]}
---
id: false-identity-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: use_false_identity, conditions: {fault: intent, proof_required: true, paper: forged, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: false-identity-proof-not-required
date: 2015-11-01
facts: [{actor: 甲, action: use_false_identity, conditions: {fault: intent, proof_required: false, paper: forged, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: usurping-university-place
date: 2021-03-01
facts: [{actor: 甲, action: usurp_place, conditions: {fault: intent, used_anothers_identity: true, place: university}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280-2.1": "1"}, statuses: {"280-2.2": excluded}}]}
---
id: usurping-directed
date: 2021-03-01
facts: [{actor: 甲, action: usurp_place, conditions: {fault: intent, used_anothers_identity: true, place: university, directed_others: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280-2.1": "1"}, statuses: {"280-2.2": established}}]}
---
id: usurping-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: usurp_place, conditions: {fault: intent, used_anothers_identity: true, place: university}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: usurping-other-place
date: 2021-03-01
facts: [{actor: 甲, action: usurp_place, conditions: {fault: intent, used_anothers_identity: true, place: other}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: police-equipment-traded
date: 2019-05-01
facts: [{actor: 甲, action: deal_in_police_equipment, conditions: {fault: intent, equipment: uniform, unauthorised: true, traded: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"281": "1"}, charges: [非法买卖警用装备罪]}]}
---
id: police-equipment-by-unit
date: 2019-05-01
facts: [{actor: 甲, action: deal_in_police_equipment, conditions: {fault: intent, equipment: uniform, unauthorised: true, traded: true, serious: true, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"281": "unit"}}]}
---
id: police-equipment-licensed
date: 2019-05-01
facts: [{actor: 甲, action: deal_in_police_equipment, conditions: {fault: intent, equipment: uniform, unauthorised: false, traded: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
