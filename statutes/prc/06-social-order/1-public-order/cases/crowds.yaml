id: incitement-plain
date: 2019-05-01
facts: [{actor: 甲, action: incite_resistance, conditions: {fault: intent, addressed_public: true, urged_violence: true, against_national_law: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"278": "1"}}]}
---
id: incitement-with-consequences
date: 2019-05-01
facts: [{actor: 甲, action: incite_resistance, conditions: {fault: intent, addressed_public: true, urged_violence: true, against_national_law: true, serious_consequences: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"278": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: incitement-peaceful
date: 2019-05-01
facts: [{actor: 甲, action: incite_resistance, conditions: {fault: intent, addressed_public: true, urged_violence: false, against_national_law: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: social-order-active
date: 2015-11-01
facts: [{actor: 甲, action: disturb_social_order, conditions: {fault: intent, in_crowd: true, took_active_part: true, serious: true, serious_loss: true, halted: production}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"290.1": "1"}}]}
---
id: social-order-ringleader
date: 2015-11-01
facts: [{actor: 甲, action: disturb_social_order, conditions: {fault: intent, in_crowd: true, took_active_part: true, serious: true, serious_loss: true, halted: production, role: ringleader}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"290.1": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: social-order-bystander
date: 2015-11-01
facts: [{actor: 甲, action: disturb_social_order, conditions: {fault: intent, in_crowd: true, took_active_part: false, serious: true, serious_loss: true, halted: production}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: social-order-hospital-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: disturb_social_order, conditions: {fault: intent, in_crowd: true, took_active_part: true, serious: true, serious_loss: true, halted: medical_care}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: social-order-hospital-from-amendment-9
date: 2015-11-01
facts: [{actor: 甲, action: disturb_social_order, conditions: {fault: intent, in_crowd: true, took_active_part: true, serious: true, serious_loss: true, halted: medical_care}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"290.1": "1"}}]}
---
id: storming-active
date: 2019-05-01
facts: [{actor: 甲, action: storm_state_organ, conditions: {fault: intent, in_crowd: true, took_active_part: true, halted_work: true, serious_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"290.2": "1"}}]}
---
id: storming-ringleader
date: 2019-05-01
facts: [{actor: 甲, action: storm_state_organ, conditions: {fault: intent, in_crowd: true, took_active_part: true, halted_work: true, serious_loss: true, role: ringleader}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"290.2": "2"}, range: [{sanction: fixed_term, min_months: 60, max_months: 120}]}]}
---
id: pestering-three-times
date: 2019-05-01
facts: [{actor: 甲, action: harass_state_organ, conditions: {fault: intent, persisted_after_penalty: true, serious_consequences: true, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"290.3": "1"}}]}
---
id: pestering-twice
date: 2019-05-01
facts: [{actor: 甲, action: harass_state_organ, conditions: {fault: intent, persisted_after_penalty: true, serious_consequences: true, times: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gathering-funded-three-times
date: 2019-05-01
facts: [{actor: 甲, action: sponsor_unlawful_gathering, conditions: {fault: intent, funded: true, unlawful_and_disruptive: true, serious: true, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"290.4": "1"}, charges: [资助非法聚集罪]}]}
---
id: gathering-funded-twice
date: 2019-05-01
facts: [{actor: 甲, action: sponsor_unlawful_gathering, conditions: {fault: intent, funded: true, unlawful_and_disruptive: true, serious: true, times: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: roadblock-ringleader
date: 2019-05-01
facts: [{actor: 甲, action: disturb_public_place, conditions: {fault: intent, in_crowd: true, blocked_traffic: true, resisted_officers: true, serious: true, role: ringleader}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"291": "1"}, charges: [聚众扰乱交通秩序罪]}]}
---
id: roadblock-follower
date: 2019-05-01
facts: [{actor: 甲, action: disturb_public_place, conditions: {fault: intent, in_crowd: true, blocked_traffic: true, resisted_officers: true, serious: true, role: joint}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: march-unpermitted
date: 2019-05-01
facts: [{actor: 甲, action: hold_demonstration, conditions: {fault: intent, event: march, permit: refused, defied_dispersal: true, in_charge: true, gravely_disruptive: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"296": "1"}, charges: [非法游行罪]}]}
---
id: march-dispersed
date: 2019-05-01
facts: [{actor: 甲, action: hold_demonstration, conditions: {fault: intent, event: march, permit: refused, defied_dispersal: false, in_charge: true, gravely_disruptive: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: armed-marcher-knife
date: 2019-05-01
facts: [{actor: 甲, action: attend_demonstration_armed, conditions: {fault: intent, event: assembly, unauthorised: true, carried: controlled_knife}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"297": "1"}, charges: [非法携带管制刀具参加集会罪]}]}
---
id: armed-marcher-umbrella
date: 2019-05-01
facts: [{actor: 甲, action: attend_demonstration_armed, conditions: {fault: intent, event: assembly, unauthorised: true, carried: other}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: counter-protest-lawful-event
date: 2019-05-01
facts: [{actor: 甲, action: break_up_demonstration, conditions: {fault: intent, lawful_demonstration: true, caused_disorder: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"298": "1"}}]}
---
id: counter-protest-unlawful-event
date: 2019-05-01
facts: [{actor: 甲, action: break_up_demonstration, conditions: {fault: intent, lawful_demonstration: false, caused_disorder: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
