id: leader-before-amendment-3
date: 2001-12-28
facts:
  - {actor: 甲, action: join_terrorist_group, conditions: {fault: intent, terrorist_group: true, part: leader}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"120": "2"}}]}
---
id: leader-from-amendment-3
date: 2001-12-29
facts:
  - {actor: 甲, action: join_terrorist_group, conditions: {fault: intent, terrorist_group: true, part: leader}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"120": "3"}, charges: [领导恐怖组织罪]}]}
---
id: active-member
date: 2019-05-01
facts:
  - {actor: 甲, action: join_terrorist_group, conditions: {fault: intent, terrorist_group: true, part: active_member}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"120": "2"}, charges: [参加恐怖组织罪]}]}
---
id: member
date: 2019-05-01
facts:
  - {actor: 甲, action: join_terrorist_group, conditions: {fault: intent, terrorist_group: true, part: member}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"120": "1"}}]}
---
id: funding-before-amendment-3
date: 2001-12-28
facts:
  - {actor: 甲, action: aid_terrorism, conditions: {fault: intent, aid: funding, beneficiary: terrorist_group}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: funding-from-amendment-3
date: 2001-12-29
facts:
  - {actor: 甲, action: aid_terrorism, conditions: {fault: intent, aid: funding, beneficiary: terrorist_group}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"120-1": "1"}, charges: [资助恐怖活动罪]}]}
---
id: recruiting-before-amendment-9
date: 2015-10-31
facts:
  - {actor: 甲, action: aid_terrorism, conditions: {fault: intent, aid: recruiting, beneficiary: terrorist_group}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: recruiting-from-amendment-9
date: 2015-11-01
facts:
  - {actor: 甲, action: aid_terrorism, conditions: {fault: intent, aid: recruiting, beneficiary: terrorist_group, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"120-1": "2"}, charges: [帮助恐怖活动罪]}]}
---
id: tools-for-terror
date: 2019-05-01
facts:
  - {actor: 甲, action: prepare_terrorism, conditions: {fault: intent, readied_tools: true, for_terrorism: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"120-2": "1"}}]}
---
id: tools-for-another-end
date: 2019-05-01
facts:
  - {actor: 甲, action: prepare_terrorism, conditions: {fault: intent, readied_tools: true, for_terrorism: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: posting-propaganda
date: 2019-05-01
facts:
  - {actor: 甲, action: advocate_terrorism, conditions: {fault: intent, taught_or_posted: true, promotes_extremism: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"120-3": "1"}}]}
---
id: inciting-an-attack
date: 2019-05-01
facts:
  - {actor: 甲, action: advocate_terrorism, conditions: {fault: intent, taught_or_posted: true, incited_terror_act: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"120-3": "1"}, charges: [煽动实施恐怖活动罪]}]}
---
id: extremism-against-schooling
date: 2019-05-01
facts:
  - {actor: 甲, action: subvert_law_by_extremism, conditions: {fault: intent, used_extremism: true, incited_or_coerced_public: true, against_legal_institution: true, especially_serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"120-4": "3"}}]}
---
id: dress-in-public
date: 2019-05-01
facts:
  - {actor: 甲, action: force_extremist_dress, conditions: {fault: intent, means: threat, promotes_extremism: true, in_public_place: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"120-5": "1"}}]}
---
id: material-known
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_extremist_material, conditions: {fault: intent, unauthorised: true, promotes_terrorism: true, serious: true, knew_content: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"120-6": "1"}}]}
---
id: material-unknown
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_extremist_material, conditions: {fault: intent, unauthorised: true, promotes_terrorism: true, serious: true, knew_content: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: aircraft-hijacked
date: 2019-05-01
facts:
  - {actor: 甲, action: hijack_aircraft, conditions: {fault: intent, means: threat}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"121": "1"}}]}
---
id: aircraft-hijacked-one-hurt
date: 2019-05-01
facts:
  - {actor: 甲, action: hijack_aircraft, conditions: {fault: intent, means: threat, serious_injuries: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"121": "2"}}]}
---
id: bus-hijacked
date: 2019-05-01
facts:
  - {actor: 甲, action: hijack_vehicle, conditions: {fault: intent, means: violence, vehicle: motor_vehicle}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"122": "1"}, charges: [劫持汽车罪]}]}
---
id: brawl-in-flight
date: 2019-05-01
facts:
  - {actor: 甲, action: assault_in_flight, conditions: {fault: intent, endangers_flight: true, aircraft_in_flight: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"123": "1"}}]}
---
id: brawl-at-the-gate
date: 2019-05-01
facts:
  - {actor: 甲, action: assault_in_flight, conditions: {fault: intent, endangers_flight: true, aircraft_in_flight: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: wheel-grabbed-before-amendment-11
date: 2021-02-28
facts:
  - {actor: 甲, action: disrupt_driving, conditions: {fault: intent, public_vehicle_moving: true, grabbed_controls: true, disturbed_driving: true, endangers_public: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: wheel-grabbed-from-amendment-11
date: 2021-03-01
facts:
  - {actor: 甲, action: disrupt_driving, conditions: {fault: intent, public_vehicle_moving: true, grabbed_controls: true, disturbed_driving: true, endangers_public: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133-2": "1"}}]}
