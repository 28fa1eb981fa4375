id: treason
date: 2019-05-01
facts:
  - {actor: 甲, action: betray_state, conditions: {fault: intent, colluded_with: foreign_state, endangers_sovereignty: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"102": "1"}, statuses: {"113": established}}]}
---
id: treason-gravest
date: 2019-05-01
facts:
  - {actor: 甲, action: betray_state, conditions: {fault: intent, colluded_with: foreign_state, endangers_sovereignty: true, gravest_harm: true, especially_flagrant: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"102": "2"}}]}
---
id: treason-grave-but-not-flagrant
date: 2019-05-01
facts:
  - {actor: 甲, action: betray_state, conditions: {fault: intent, colluded_with: foreign_state, endangers_sovereignty: true, gravest_harm: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"102": "1"}}]}
---
id: secession-follower
date: 2019-05-01
facts:
  - {actor: 甲, action: split_state, conditions: {fault: intent, aims_at_secession: true, conduct: carried_out}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"103.1": "1"}, statuses: {"56.1": established, "106": excluded}}]}
---
id: secession-active-with-foreign-ties
date: 2019-05-01
facts:
  - {actor: 甲, action: split_state, conditions: {fault: intent, aims_at_secession: true, conduct: carried_out, active_participant: true, colluded_abroad: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"103.1": "2"}, statuses: {"106": established}}]}
---
id: secession-ringleader
date: 2019-05-01
facts:
  - {actor: 甲, action: split_state, conditions: {fault: intent, aims_at_secession: true, conduct: carried_out, role: ringleader}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"103.1": "3"}}]}
---
id: inciting-secession
date: 2019-05-01
facts:
  - {actor: 甲, action: incite_secession, conditions: {fault: intent, aims_at_secession: true, means: publication}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"103.2": "1"}}]}
---
id: riot-suborning-police
date: 2019-05-01
facts:
  - {actor: 甲, action: rebel_in_arms, conditions: {fault: intent, armed: true, uprising: riot, conduct: organised, grave_offender: true, suborned_officials_or_troops: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"104": "3"}, charges: [武装暴乱罪], statuses: {"104.2": established}}]}
---
id: riot-unarmed
date: 2019-05-01
facts:
  - {actor: 甲, action: rebel_in_arms, conditions: {fault: intent, armed: false, uprising: riot, conduct: organised}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: subversion-ringleader
date: 2019-05-01
facts:
  - {actor: 甲, action: subvert_state, conditions: {fault: intent, aims_at_overthrow: true, conduct: plotted, role: ringleader}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"105.1": "3"}}]}
---
id: inciting-subversion
date: 2019-05-01
facts:
  - {actor: 甲, action: incite_subversion, conditions: {fault: intent, means: rumour, aims_at_overthrow: true, grave_offender: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"105.2": "2"}}]}
---
id: rumour-without-that-aim
date: 2019-05-01
facts:
  - {actor: 甲, action: incite_subversion, conditions: {fault: intent, means: rumour, aims_at_overthrow: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: funding-abroad-before-amendment-8
date: 2011-04-30
facts:
  - {actor: 甲, action: fund_state_security_crime, conditions: {fault: intent, directly_responsible: true, funded_crime: secession, recipient_in_china: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: funding-abroad-from-amendment-8
date: 2011-05-01
facts:
  - {actor: 甲, action: fund_state_security_crime, conditions: {fault: intent, directly_responsible: true, funded_crime: secession, recipient_in_china: false}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"107": "1"}}]}
---
id: defection-with-troops
date: 2019-05-01
facts:
  - {actor: 甲, action: defect_to_enemy, conditions: {fault: intent, went_over_to_enemy: true, led_troops_or_police: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"108": "2"}}]}
---
id: official-flees-before-amendment-8
date: 2011-04-30
facts:
  - {actor: 甲, action: flee_abroad_from_office, conditions: {fault: intent, defected_abroad: true, left_post_on_duty: true, endangers_state_security: false, state_organ_staff: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: official-flees-from-amendment-8
date: 2011-05-01
facts:
  - {actor: 甲, action: flee_abroad_from_office, conditions: {fault: intent, defected_abroad: true, left_post_on_duty: true, endangers_state_security: false, state_organ_staff: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"109": "1"}}]}
---
id: secret-holder-flees-off-duty
date: 2019-05-01
facts:
  - {actor: 甲, action: flee_abroad_from_office, conditions: {fault: intent, defected_abroad: true, left_post_on_duty: false, endangers_state_security: false, in_public_service: true, holds_state_secrets: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"109": "1"}, statuses: {"109.2": established}}]}
---
id: private-person-flees
date: 2019-05-01
facts:
  - {actor: 甲, action: flee_abroad_from_office, conditions: {fault: intent, defected_abroad: true, left_post_on_duty: true, endangers_state_security: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: spy
date: 2019-05-01
facts:
  - {actor: 甲, action: spy, conditions: {fault: intent, conduct: took_mission, endangers_state_security: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"110": "2"}}]}
---
id: spy-lesser
date: 2019-05-01
facts:
  - {actor: 甲, action: spy, conditions: {fault: intent, conduct: took_mission, endangers_state_security: true, lesser: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"110": "1"}}]}
---
id: intelligence
date: 2019-05-01
facts:
  - {actor: 甲, action: pass_state_secrets_abroad, conditions: {fault: intent, for_overseas_party: true, means: supply, intelligence: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"111": "1"}, charges: [为境外非法提供情报罪]}]}
---
id: two-confidential
date: 2019-05-01
facts:
  - {actor: 甲, action: pass_state_secrets_abroad, conditions: {fault: intent, for_overseas_party: true, means: supply, confidential_items: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"111": "1"}}]}
---
id: three-confidential
date: 2019-05-01
facts:
  - {actor: 甲, action: pass_state_secrets_abroad, conditions: {fault: intent, for_overseas_party: true, means: supply, confidential_items: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"111": "2"}}]}
---
id: one-secret
date: 2019-05-01
facts:
  - {actor: 甲, action: pass_state_secrets_abroad, conditions: {fault: intent, for_overseas_party: true, means: supply, secret_items: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"111": "2"}, charges: [为境外非法提供国家秘密罪]}]}
---
id: two-secret
date: 2019-05-01
facts:
  - {actor: 甲, action: pass_state_secrets_abroad, conditions: {fault: intent, for_overseas_party: true, means: supply, secret_items: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"111": "2"}}]}
---
id: three-secret
date: 2019-05-01
facts:
  - {actor: 甲, action: pass_state_secrets_abroad, conditions: {fault: intent, for_overseas_party: true, means: supply, secret_items: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"111": "3"}}]}
---
id: one-top-secret
date: 2019-05-01
facts:
  - {actor: 甲, action: pass_state_secrets_abroad, conditions: {fault: intent, for_overseas_party: true, means: supply, top_secret_items: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"111": "3"}}]}
---
id: top-secret-gravest
date: 2019-05-01
facts:
  - {actor: 甲, action: pass_state_secrets_abroad, conditions: {fault: intent, for_overseas_party: true, means: supply, top_secret_items: 1, gravest_harm: true, especially_flagrant: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"111": "4"}}]}
---
id: supply-in-war
date: 2019-05-01
facts:
  - {actor: 甲, action: supply_enemy, conditions: {fault: intent, recipient_is_enemy: true, goods: weaponry, in_wartime: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"112": "2"}}]}
---
id: supply-in-peace
date: 2019-05-01
facts:
  - {actor: 甲, action: supply_enemy, conditions: {fault: intent, recipient_is_enemy: true, goods: weaponry}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
