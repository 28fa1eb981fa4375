id: quarrel-beating-one-minor-injury
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}, charges: [寻衅滋事罪]}]}
---
id: quarrel-beating-two-slight-injuries
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0, slight_injuries: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-beating-one-slight-injury
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0, slight_injuries: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-beating-injury-unknown
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, beat: true}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"293": "1"}}]}
---
id: quarrel-beating-armed
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0, armed: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-beating-three-times
date: 2019-05-01
facts:
  - {actor: 甲, action: pick_quarrel, act: a1, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0}}
  - {actor: 甲, action: pick_quarrel, act: a2, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0}}
  - {actor: 甲, action: pick_quarrel, act: a3, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-beating-twice
date: 2019-05-01
facts:
  - {actor: 甲, action: pick_quarrel, act: a1, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0}}
  - {actor: 甲, action: pick_quarrel, act: a2, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-beating-vulnerable-with-impact
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0, vulnerable_victim: true, bad_social_impact: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-beating-vulnerable-without-impact
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0, vulnerable_victim: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-beating-public-disorder
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0, serious_disorder: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-beating-on-a-trifle
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: trivial_dispute, beat: true, minor_injuries: 0, armed: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-beating-victim-provoked
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: trivial_dispute, beat: true, minor_injuries: 0, victim_provoked: true, armed: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-beating-neighbours
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: personal_dispute, beat: true, minor_injuries: 0, armed: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-beating-neighbours-after-warning
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: personal_dispute, beat: true, minor_injuries: 0, persisted_after_warning: true, armed: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-beating-at-fifteen
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0, age: 15, armed: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-beating-gathered-three-times
date: 2011-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0, armed: true, gathered_others: true, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "2"}, range: [{sanction: fixed_term, min_months: 60, max_months: 120}]}]}
---
id: quarrel-beating-gathered-twice
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0, armed: true, gathered_others: true, times: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-beating-gathered-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0, armed: true, gathered_others: true, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-beating-gathered-for-three-lesser-beatings
date: 2019-05-01
facts:
  - {actor: 甲, action: pick_quarrel, act: a1, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0, gathered_others: true}}
  - {actor: 甲, action: pick_quarrel, act: a2, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0, gathered_others: true}}
  - {actor: 甲, action: pick_quarrel, act: a3, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0, gathered_others: false}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-intimidation-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, intimidated: true, armed: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-intimidation-from-amendment-8
date: 2011-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, intimidated: true, armed: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-chased-three-times
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, harassed: true, times: 3, bad_social_impact: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-chased-twice
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, harassed: true, times: 2, bad_social_impact: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-chased-without-impact
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, harassed: true, times: 3}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-harassed-out-of-work
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, harassed: true, disrupted_livelihood: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-took-1000
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, took_by_force: true, taken_value: 1000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}, statuses: {"293.3": excluded}}]}
---
id: quarrel-took-999
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, took_by_force: true, taken_value: 999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-damaged-2000
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, damaged_property: true, damaged_value: 2000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-damaged-1999
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, damaged_property: true, damaged_value: 1999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-took-three-times
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, took_by_force: true, taken_value: 90, times: 3, bad_social_impact: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-took-twice
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, took_by_force: true, taken_value: 90, times: 2, bad_social_impact: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-disturbance
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, made_disturbance: true, serious_disorder: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-disturbance-without-disorder
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, made_disturbance: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: quarrel-online-falsehood
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, spread_falsehood_online: true, serious_disorder: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: quarrel-in-epidemic
date: 2019-05-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, made_disturbance: true, serious_disorder: true, during_epidemic: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}, statuses: {"293.3": established}}]}
---
id: illegal-debt-on-first-day
date: 2021-03-01
facts: [{actor: 甲, action: collect_illegal_debt, conditions: {fault: intent, illegal_debt: true, means: harassment, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293-1": "1"}}]}
---
id: illegal-debt-day-before
date: 2021-02-28
facts: [{actor: 甲, action: collect_illegal_debt, conditions: {fault: intent, illegal_debt: true, means: harassment, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: illegal-debt-lawful-debt
date: 2021-03-01
facts: [{actor: 甲, action: collect_illegal_debt, conditions: {fault: intent, illegal_debt: false, means: harassment, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: illegal-debt-asked-politely
date: 2021-03-01
facts: [{actor: 甲, action: collect_illegal_debt, conditions: {fault: intent, illegal_debt: true, means: peaceful, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: illegal-debt-awaits-finding
date: 2021-03-01
facts: [{actor: 甲, action: collect_illegal_debt, conditions: {fault: intent, illegal_debt: true, means: harassment}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"293-1": "1"}}]}
