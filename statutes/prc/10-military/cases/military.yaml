id: order-defied-in-war
date: 2019-05-01
facts:
  - {actor: 甲, action: disobey_combat_order, conditions: {serviceman: true, fault: intent, defied_order: true, harmed_operations: true, war_footing: declared_war}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"421": "1"}}]}
---
id: order-defied-under-martial-law
date: 2019-05-01
facts:
  - {actor: 甲, action: disobey_combat_order, conditions: {serviceman: true, fault: intent, defied_order: true, harmed_operations: true, war_footing: martial_law, battle_loss: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"421": "2"}}]}
---
id: order-defied-in-peace
date: 2019-05-01
facts:
  - {actor: 甲, action: disobey_combat_order, conditions: {serviceman: true, fault: intent, defied_order: true, harmed_operations: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: order-defied-by-civilian
date: 2019-05-01
facts:
  - {actor: 甲, action: disobey_combat_order, conditions: {serviceman: false, fault: intent, defied_order: true, harmed_operations: true, war_footing: declared_war}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: report-falsified
date: 2019-05-01
facts:
  - {actor: 甲, action: falsify_military_report, conditions: {serviceman: true, fault: intent, harmed_operations: true, means: false_report}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"422.1": "1"}, charges: [谎报军情罪]}]}
---
id: order-withheld
date: 2019-05-01
facts:
  - {actor: 甲, action: withhold_military_order, conditions: {serviceman: true, fault: intent, battle_loss: true, means: refusal}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"422.2": "2"}}]}
---
id: surrender-and-serve
date: 2019-05-01
facts:
  - {actor: 甲, action: surrender_to_enemy, conditions: {serviceman: true, fault: intent, on_battlefield: true, laid_down_arms_from_fear: true, served_enemy: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"423": "3"}}]}
---
id: captured-fighting
date: 2019-05-01
facts:
  - {actor: 甲, action: surrender_to_enemy, conditions: {serviceman: true, fault: intent, on_battlefield: true, laid_down_arms_from_fear: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: battle-fled
date: 2019-05-01
facts:
  - {actor: 甲, action: flee_battle, conditions: {serviceman: true, fault: intent, war_footing: combat_mission, facing_battle: true, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"424": "2"}}]}
---
id: post-left
date: 2019-05-01
facts:
  - {actor: 甲, action: neglect_military_post, conditions: {serviceman: true, fault: negligence, commander_or_on_watch: true, means: left_post, grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"425": "1"}}]}
---
id: post-left-in-war
date: 2019-05-01
facts:
  - {actor: 甲, action: neglect_military_post, conditions: {serviceman: true, fault: negligence, commander_or_on_watch: true, means: left_post, grave_result: true, war_footing: surprise_attack}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"425": "3"}}]}
---
id: watch-hurt-before-amendment-9
date: 2015-10-31
facts:
  - {actor: 甲, action: obstruct_military_duty, conditions: {serviceman: true, fault: intent, means: violence, against_commander_or_watch: true, serious_injuries: 1, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"426": "3"}}]}
---
id: watch-hurt-from-amendment-9
date: 2015-11-01
facts:
  - {actor: 甲, action: obstruct_military_duty, conditions: {serviceman: true, fault: intent, means: violence, against_commander_or_watch: true, serious_injuries: 1, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"426": "2"}}]}
---
id: watch-hurt-judged-after-amendment-9
date: 2015-10-31
judged: 2016-03-01
facts:
  - {actor: 甲, action: obstruct_military_duty, conditions: {serviceman: true, fault: intent, means: violence, against_commander_or_watch: true, serious_injuries: 1, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"426": "2"}}]}
---
id: watch-obstructed-in-war
date: 2019-05-01
facts:
  - {actor: 甲, action: obstruct_military_duty, conditions: {serviceman: true, fault: intent, means: violence, against_commander_or_watch: true, war_footing: declared_war}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"426": "1"}, statuses: {"426.2": established}}]}
---
id: subordinates-misdirected
date: 2019-05-01
facts:
  - {actor: 甲, action: order_breach_of_duty, conditions: {serviceman: true, fault: intent, abused_authority: true, against_subordinates_duty: true, grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"427": "1"}}]}
---
id: passive-commander
date: 2019-05-01
facts:
  - {actor: 甲, action: fight_passively, conditions: {serviceman: true, fault: intent, commander: true, defied_order: true, shrank_from_battle: true, battle_loss: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"428": "2"}}]}
---
id: aid-refused
date: 2019-05-01
facts:
  - {actor: 甲, action: refuse_to_aid_unit, conditions: {serviceman: true, fault: intent, commander: true, on_battlefield: true, knew_of_call_for_help: true, heavy_loss: true, able_to_help: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"429": "1"}}]}
---
id: aid-impossible
date: 2019-05-01
facts:
  - {actor: 甲, action: refuse_to_aid_unit, conditions: {serviceman: true, fault: intent, commander: true, on_battlefield: true, knew_of_call_for_help: true, heavy_loss: true, able_to_help: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pilot-defects
date: 2019-05-01
facts:
  - {actor: 甲, action: defect_from_forces, conditions: {serviceman: true, fault: intent, defected_abroad: true, left_post_on_duty: true, endangers_military_interests: true, took_aircraft_or_ship: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"430": "3"}}]}
---
id: secrets-stolen
date: 2019-05-01
facts:
  - {actor: 甲, action: obtain_military_secrets, conditions: {serviceman: true, fault: intent, military_secret: true, means: theft}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"431.1": "1"}}]}
---
id: secrets-abroad-from-amendment-11
date: 2021-03-01
facts:
  - {actor: 甲, action: obtain_military_secrets, conditions: {serviceman: true, fault: intent, military_secret: true, means: theft, for_overseas_party: true, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"431.2": "2"}}]}
---
id: secrets-abroad-before-amendment-11
date: 2021-02-28
facts:
  - {actor: 甲, action: obtain_military_secrets, conditions: {serviceman: true, fault: intent, military_secret: true, means: theft, for_overseas_party: true, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"431.2": "1"}}]}
---
id: civilian-staff-before-amendment-11
date: 2021-02-28
facts:
  - {actor: 甲, action: obtain_military_secrets, conditions: {serviceman: false, fault: intent, military_secret: true, means: theft, military_civilian_staff: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: civilian-staff-from-amendment-11
date: 2021-03-01
facts:
  - {actor: 甲, action: obtain_military_secrets, conditions: {serviceman: false, fault: intent, military_secret: true, means: theft, military_civilian_staff: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"431.1": "1"}}]}
---
id: leak
date: 2019-05-01
facts:
  - {actor: 甲, action: leak_military_secrets, conditions: {serviceman: true, fault: intent, military_secret: true, broke_secrecy_rules: true, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"432.1": "1"}}]}
---
id: leak-in-war
date: 2019-05-01
facts:
  - {actor: 甲, action: leak_military_secrets, conditions: {serviceman: true, fault: intent, military_secret: true, broke_secrecy_rules: true, serious: true, war_footing: declared_war}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"432.1": "2"}}]}
---
id: careless-leak-in-war
date: 2019-05-01
facts:
  - {actor: 甲, action: leak_military_secrets, conditions: {serviceman: true, fault: negligence, military_secret: true, broke_secrecy_rules: true, serious: true, war_footing: declared_war, especially_serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"432.2": "3"}}]}
---
id: rumour-before-amendment-9
date: 2015-10-31
facts:
  - {actor: 甲, action: spread_rumour_in_ranks, conditions: {serviceman: true, fault: intent, war_footing: declared_war, fabricated_rumour: true, unsettles_troops: true, colluded_with_enemy: true, especially_serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"433": "4"}}]}
---
id: rumour-from-amendment-9
date: 2015-11-01
facts:
  - {actor: 甲, action: spread_rumour_in_ranks, conditions: {serviceman: true, fault: intent, war_footing: declared_war, fabricated_rumour: true, unsettles_troops: true, colluded_with_enemy: true, especially_serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"433": "3"}}]}
---
id: self-wounded
date: 2019-05-01
facts:
  - {actor: 甲, action: self_injure_to_shirk, conditions: {serviceman: true, fault: intent, war_footing: declared_war, to_shirk_duty: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"434": "1"}}]}
---
id: desertion-in-peace
date: 2019-05-01
facts:
  - {actor: 甲, action: desert, conditions: {serviceman: true, fault: intent, broke_service_law: true, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"435": "1"}}]}
---
id: desertion-in-war
date: 2019-05-01
facts:
  - {actor: 甲, action: desert, conditions: {serviceman: true, fault: intent, broke_service_law: true, serious: true, war_footing: declared_war}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"435": "2"}}]}
---
id: desertion-redeemed
date: 2019-05-01
facts:
  - {actor: 甲, action: desert, conditions: {serviceman: true, fault: intent, broke_service_law: true, serious: true, sentenced_in_wartime: true, poses_no_present_danger: true, redeemed_by_merit: true, age: 17, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: true, no_harm_to_community: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"435": "1"}, statuses: {"449/2": established}}]}
---
id: desertion-not-serious
date: 2019-05-01
facts:
  - {actor: 甲, action: desert, conditions: {serviceman: true, fault: intent, broke_service_law: true, serious: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: weapon-accident
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_weaponry, conditions: {serviceman: true, fault: negligence, broke_usage_rules: true, serious: true, caused_accident: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"436": "1"}}]}
---
id: weapon-repurposed
date: 2019-05-01
facts:
  - {actor: 甲, action: repurpose_weaponry, conditions: {serviceman: true, fault: negligence, unauthorised: true, especially_grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"437": "2"}}]}
---
id: stores-stolen
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_military_equipment, conditions: {serviceman: true, fault: intent, means: theft, goods: military_supplies}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"438": "1"}, charges: [盗窃军用物资罪]}]}
---
id: rifle-stolen
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_military_equipment, conditions: {serviceman: true, fault: intent, means: theft, goods: guns_or_explosives}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"438": "4"}}]}
---
id: weapons-sold
date: 2019-05-01
facts:
  - {actor: 甲, action: sell_weaponry, conditions: {serviceman: true, fault: intent, military_weaponry: true, unauthorised: true, means: sale, large_quantity: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"439": "2"}}]}
---
id: weapons-abandoned
date: 2019-05-01
facts:
  - {actor: 甲, action: abandon_weaponry, conditions: {serviceman: true, fault: intent, military_weaponry: true, defied_order: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"440": "1"}}]}
---
id: loss-unreported
date: 2019-05-01
facts:
  - {actor: 甲, action: lose_weaponry, conditions: {serviceman: true, fault: negligence, military_weaponry: true, serious: false, reported_promptly: false}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"441": "1"}}]}
---
id: loss-reported
date: 2019-05-01
facts:
  - {actor: 甲, action: lose_weaponry, conditions: {serviceman: true, fault: negligence, military_weaponry: true, serious: false, reported_promptly: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: land-transferred
date: 2019-05-01
facts:
  - {actor: 甲, action: sell_military_land, conditions: {serviceman: true, fault: intent, military_real_estate: true, unauthorised: true, directly_responsible: true, means: transfer, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"442": "1"}}]}
---
id: subordinate-hurt
date: 2019-05-01
facts:
  - {actor: 甲, action: maltreat_subordinate, conditions: {serviceman: true, fault: intent, abused_authority: true, flagrant: true, serious_injuries: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"443": "1"}}]}
---
id: subordinate-dies
date: 2019-05-01
facts:
  - {actor: 甲, action: maltreat_subordinate, conditions: {serviceman: true, fault: intent, abused_authority: true, flagrant: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"443": "2"}}]}
---
id: wounded-abandoned
date: 2019-05-01
facts:
  - {actor: 甲, action: abandon_wounded, conditions: {serviceman: true, fault: intent, on_battlefield: true, directly_responsible: true, flagrant: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"444": "1"}}]}
---
id: treatment-refused
date: 2019-05-01
facts:
  - {actor: 甲, action: refuse_to_treat_wounded, conditions: {serviceman: true, fault: intent, war_footing: declared_war, in_medical_post: true, able_to_treat: true, patient_critical: true, death_or_grave_disability: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"445": "2"}}]}
---
id: village-plundered
date: 2019-05-01
facts:
  - {actor: 甲, action: harm_civilians, conditions: {serviceman: true, fault: intent, war_footing: declared_war, in_operations_area: true, innocent_residents: true, plundered: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"446": "1"}, charges: [战时掠夺居民财物罪]}]}
---
id: two-captives-freed
date: 2019-05-01
facts:
  - {actor: 甲, action: release_captives, conditions: {serviceman: true, fault: intent, unauthorised: true, captives: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"447": "1"}}]}
---
id: three-captives-freed
date: 2019-05-01
facts:
  - {actor: 甲, action: release_captives, conditions: {serviceman: true, fault: intent, unauthorised: true, captives: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"447": "2"}}]}
---
id: captive-maltreated
date: 2019-05-01
facts:
  - {actor: 甲, action: maltreat_captive, conditions: {serviceman: true, fault: intent, victim_is_captive: true, flagrant: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"448": "1"}}]}
