# Arts 292 and 293: each element, each listed circumstance, and what does not add up.
id: affray-2019-no-offence
date: 2019-06-01
facts: [{actor: 甲, action: affray, conditions: {fault: negligence, crowd_fought: true, took_active_part: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: affray-2019-not-aggravated-bad-social-impact
date: 2019-06-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true, bad_social_impact: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.1": "1"}}]}
---
id: affray-2019-not-aggravated-serious-disorder
date: 2019-06-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true, serious_disorder: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.1": "1"}}]}
---
id: affray-2019-adds-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: affray, act: act1, conditions: {fault: intent, crowd_fought: true, took_active_part: true}}
  - {actor: 甲, action: affray, act: act2, conditions: {fault: intent, crowd_fought: true, took_active_part: false, times: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.1": "1"}}]}
---
id: affray-2019-before-sixteen-adds-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: affray, act: act1, date: 2018-01-10, conditions: {fault: intent, crowd_fought: true, took_active_part: true, born: 2002-06-01, times: 2}}
  - {actor: 甲, action: affray, act: act2, conditions: {fault: intent, crowd_fought: true, took_active_part: true, born: 2002-06-01}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.1": "1"}}]}
---
id: affray-2019-not-liable-harm-serious-injury-age-13
date: 2019-06-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true, harm: serious_injury, age: 13}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: affray-2019-not-liable-harm-serious-injury-not-took-active-part
date: 2019-06-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: false, harm: serious_injury}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: affray-2019-not-liable-harm-death-age-13
date: 2019-06-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true, harm: death, age: 13}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: affray-2019-not-liable-harm-death-not-took-active-part
date: 2019-06-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: false, harm: death}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: affray-2019-meant-to-injure
date: 2019-06-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true, meant_only_to_injure: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"292.1": "1"}}]}
---
id: quarrel-2009-offence-made-disturbance
date: 2009-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, made_disturbance: true, serious_disorder: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-2009-offence-harassed
date: 2009-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, harassed: true, armed: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-2009-offence-took-by-force
date: 2009-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 1000, damaged_value: 0, took_by_force: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-2009-offence-damaged-property
date: 2009-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 2000, damaged_property: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-2009-no-offence-age-15
date: 2009-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, beat: true, armed: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2009-no-offence-fault-negligence
date: 2009-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: negligence, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, beat: true, armed: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2009-no-offence-pretext-personal-dispute
date: 2009-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: personal_dispute, minor_injuries: 0, taken_value: 0, damaged_value: 0, beat: true, armed: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2009-not-enough-beat
date: 2009-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, beat: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2009-not-enough-harassed
date: 2009-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, harassed: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2009-not-enough-took-by-force
date: 2009-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, took_by_force: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2009-not-enough-made-disturbance
date: 2009-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, made_disturbance: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2009-not-enough-serious-disorder
date: 2009-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, serious_disorder: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2009-not-enough-caused-breakdown
date: 2009-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, caused_breakdown: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2019-no-offence-fault-negligence
date: 2019-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: negligence, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, beat: true, armed: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2019-no-offence-victim-provoked
date: 2019-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: trivial_dispute, minor_injuries: 0, taken_value: 0, damaged_value: 0, beat: true, armed: true, victim_provoked: true, persisted_after_warning: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2019-not-enough-serious-disorder
date: 2019-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, serious_disorder: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2019-not-enough-caused-breakdown
date: 2019-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, caused_breakdown: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2019-not-enough-spread-falsehood-online
date: 2019-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, spread_falsehood_online: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2019-not-enough-beat
date: 2019-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, beat: true, bad_social_impact: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2019-not-enough-vulnerable-victim
date: 2019-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, vulnerable_victim: true, took_by_force: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2019-breakdown-beat
date: 2019-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, beat: true, caused_breakdown: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-2019-breakdown-harassed
date: 2019-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, harassed: true, caused_breakdown: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-2019-breakdown-took-by-force
date: 2019-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, took_by_force: true, caused_breakdown: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-2019-livelihood
date: 2019-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, took_by_force: true, disrupted_livelihood: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-2019-vulnerable-harassed
date: 2019-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, harassed: true, vulnerable_victim: true, bad_social_impact: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-2019-vulnerable-took-by-force
date: 2019-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, took_by_force: true, vulnerable_victim: true, bad_social_impact: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-2019-thrice-intimidated
date: 2019-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, intimidated: true, times: 3, bad_social_impact: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-2019-thrice-damaged-property
date: 2019-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, damaged_property: true, times: 3, bad_social_impact: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-2019-other-conduct-adds-nothing-beat
date: 2019-06-01
facts:
  - {actor: 甲, action: pick_quarrel, act: act1, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, beat: true, bad_social_impact: true}}
  - {actor: 甲, action: pick_quarrel, act: act2, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, made_disturbance: true, times: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2019-other-conduct-adds-nothing-harassed
date: 2019-06-01
facts:
  - {actor: 甲, action: pick_quarrel, act: act1, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, harassed: true, bad_social_impact: true}}
  - {actor: 甲, action: pick_quarrel, act: act2, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, made_disturbance: true, times: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2019-other-conduct-adds-nothing-took-by-force
date: 2019-06-01
facts:
  - {actor: 甲, action: pick_quarrel, act: act1, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, took_by_force: true, bad_social_impact: true}}
  - {actor: 甲, action: pick_quarrel, act: act2, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, made_disturbance: true, times: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2019-adds-nothing-fault-negligence
date: 2019-06-01
facts:
  - {actor: 甲, action: pick_quarrel, act: act1, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, beat: true, harassed: true, took_by_force: true, damaged_property: true, bad_social_impact: true}}
  - {actor: 甲, action: pick_quarrel, act: act2, conditions: {fault: negligence, pretext: unprovoked, minor_injuries: 0, taken_value: 1000, damaged_value: 2000, beat: true, harassed: true, took_by_force: true, damaged_property: true, times: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2019-adds-nothing-pretext-personal-dispute
date: 2019-06-01
facts:
  - {actor: 甲, action: pick_quarrel, act: act1, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, beat: true, harassed: true, took_by_force: true, damaged_property: true, bad_social_impact: true}}
  - {actor: 甲, action: pick_quarrel, act: act2, conditions: {fault: intent, pretext: personal_dispute, minor_injuries: 0, taken_value: 1000, damaged_value: 2000, beat: true, harassed: true, took_by_force: true, damaged_property: true, times: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2019-before-sixteen-adds-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: pick_quarrel, act: act1, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, born: 2002-06-01, beat: true, harassed: true, took_by_force: true, damaged_property: true, bad_social_impact: true}}
  - {actor: 甲, action: pick_quarrel, act: act2, date: 2018-01-10, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 1000, damaged_value: 2000, born: 2002-06-01, beat: true, harassed: true, took_by_force: true, damaged_property: true, times: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-2019-gathering-adds-nothing-fault-negligence
date: 2019-06-01
facts:
  - {actor: 甲, action: pick_quarrel, act: act1, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, beat: true, armed: true, gathered_others: true}}
  - {actor: 甲, action: pick_quarrel, act: act2, conditions: {fault: negligence, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, gathered_others: true, times: 2, beat: true, armed: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-2019-gathering-adds-nothing-made-disturbance
date: 2019-06-01
facts:
  - {actor: 甲, action: pick_quarrel, act: act1, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, beat: true, armed: true, gathered_others: true}}
  - {actor: 甲, action: pick_quarrel, act: act2, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, gathered_others: true, times: 2, made_disturbance: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-2019-gathering-before-sixteen
date: 2019-06-01
facts:
  - {actor: 甲, action: pick_quarrel, act: act1, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, born: 2002-06-01, beat: true, armed: true, gathered_others: true}}
  - {actor: 甲, action: pick_quarrel, act: act2, date: 2018-01-10, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, born: 2002-06-01, beat: true, armed: true, gathered_others: true, times: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-2019-found-repeated-but-alone
date: 2019-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, beat: true, armed: true, repeated_gathering: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-2020-epidemic-took-by-force
date: 2020-03-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 1000, damaged_value: 0, during_epidemic: true, took_by_force: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}, statuses: {"293.3": established}}]}
---
id: quarrel-2020-epidemic-damaged-property
date: 2020-03-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 2000, during_epidemic: true, damaged_property: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}, statuses: {"293.3": established}}]}
---
id: quarrel-2020-epidemic-beating-took-by-force
date: 2020-03-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, during_epidemic: true, beat: true, armed: true, took_by_force: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}, statuses: {"293.3": excluded}}]}
---
id: quarrel-2020-epidemic-beating-caused-breakdown
date: 2020-03-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, minor_injuries: 0, taken_value: 0, damaged_value: 0, during_epidemic: true, beat: true, armed: true, caused_breakdown: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}, statuses: {"293.3": excluded}}]}
