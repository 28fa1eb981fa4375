id: affray-active-participant
date: 2019-05-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.1": "1"}, charges: [聚众斗殴罪]}]}
---
id: affray-ringleader
date: 2019-05-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: false, role: ringleader}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.1": "1"}}]}
---
id: affray-hanger-on
date: 2019-05-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: affray-part-unknown
date: 2019-05-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"292.1": "1"}}]}
---
id: affray-duel
date: 2019-05-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: false, took_active_part: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: affray-armed
date: 2019-05-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true, armed: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.1": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: affray-three-times
date: 2019-05-01
facts:
  - {actor: 甲, action: affray, act: a1, conditions: {fault: intent, crowd_fought: true, took_active_part: true}}
  - {actor: 甲, action: affray, act: a2, conditions: {fault: intent, crowd_fought: true, took_active_part: true}}
  - {actor: 甲, action: affray, act: a3, conditions: {fault: intent, crowd_fought: true, took_active_part: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.1": "2"}}]}
---
id: affray-twice
date: 2019-05-01
facts:
  - {actor: 甲, action: affray, act: a1, conditions: {fault: intent, crowd_fought: true, took_active_part: true}}
  - {actor: 甲, action: affray, act: a2, conditions: {fault: intent, crowd_fought: true, took_active_part: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.1": "1"}}]}
---
id: affray-large-with-impact
date: 2019-05-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true, large_scale: true, bad_social_impact: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.1": "2"}}]}
---
id: affray-large-without-impact
date: 2019-05-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true, large_scale: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.1": "1"}}]}
---
id: affray-street-in-disorder
date: 2019-05-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true, in_public_place: true, serious_disorder: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.1": "2"}}]}
---
id: affray-street-without-disorder
date: 2019-05-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true, in_public_place: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.1": "1"}}]}
---
id: affray-minor-injury-stays-affray
date: 2019-05-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true, harm: minor_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.1": "1"}}]}
---
id: affray-serious-injury
date: 2019-05-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true, harm: serious_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.2": "2"}, charges: [故意伤害罪], range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: affray-cruel-maiming
date: 2019-05-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true, harm: serious_injury, especially_cruel: true, severe_disability: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.2": "3"}}]}
---
id: affray-death
date: 2019-05-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true, harm: death}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.3": "2"}, charges: [故意杀人罪]}]}
---
id: affray-death-meaning-to-injure
date: 2019-05-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true, harm: death, meant_only_to_injure: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.2": "3"}}]}
---
id: affray-at-fifteen
date: 2019-05-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true, age: 15, armed: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: affray-at-fifteen-with-serious-injury
date: 2019-05-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true, age: 15, harm: serious_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.2": "2"}}]}
---
id: riot-wounding
date: 2019-05-01
facts: [{actor: 甲, action: smash_and_loot, conditions: {fault: intent, in_crowd: true, harm: minor_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"289.1": "1"}, charges: [故意伤害罪]}]}
---
id: riot-killing
date: 2019-05-01
facts: [{actor: 甲, action: smash_and_loot, conditions: {fault: intent, in_crowd: true, harm: death}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"289.2": "2"}, charges: [故意杀人罪]}]}
---
id: riot-ringleader-loots
date: 2019-05-01
facts: [{actor: 甲, action: smash_and_loot, conditions: {fault: intent, in_crowd: true, destroyed_or_took: true, role: ringleader, value: 2000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"289.3": "1"}, statuses: {"289.4": established}, charges: [抢劫罪]}]}
---
id: riot-follower-loots
date: 2019-05-01
facts: [{actor: 甲, action: smash_and_loot, conditions: {fault: intent, in_crowd: true, destroyed_or_took: true, value: 2000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
