id: sentry-threatened
date: 2019-05-01
facts:
  - {actor: 甲, action: obstruct_serviceman, conditions: {fault: intent, serviceman_on_lawful_duty: true, means: threat}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"368.1": "1"}}]}
---
id: sentry-argued-with
date: 2019-05-01
facts:
  - {actor: 甲, action: obstruct_serviceman, conditions: {fault: intent, serviceman_on_lawful_duty: true, means: no_force}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: convoy-blocked
date: 2019-05-01
facts:
  - {actor: 甲, action: obstruct_military_operation, conditions: {fault: intent, military_operation: true, grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"368.2": "1"}}]}
---
id: line-cut
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_military_asset, conditions: {fault: intent, target: communications}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "1"}, charges: [破坏军事通信罪]}]}
---
id: command-line-cut-in-war
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_military_asset, conditions: {fault: intent, target: communications, command_or_mission_line: true, in_wartime: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "2"}, statuses: {"369.3": established}}]}
---
id: command-line-cut-twice
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_military_asset, act: act1, conditions: {fault: intent, target: communications, command_or_mission_line: true}}
  - {actor: 甲, action: damage_military_asset, act: act2, conditions: {fault: intent, target: communications, command_or_mission_line: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "2"}}]}
---
id: command-line-cut-three-times
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_military_asset, act: act1, conditions: {fault: intent, target: communications, command_or_mission_line: true}}
  - {actor: 甲, action: damage_military_asset, act: act2, conditions: {fault: intent, target: communications, command_or_mission_line: true}}
  - {actor: 甲, action: damage_military_asset, act: act3, conditions: {fault: intent, target: communications, command_or_mission_line: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "3"}}]}
---
id: relief-delayed-below-figures
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_military_asset, conditions: {fault: intent, target: communications, command_or_mission_line: true, communications_cut: true, mission_delayed: true, deaths: 2, serious_injuries: 9, property_loss: 999999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "2"}}]}
---
id: relief-delayed-three-dead
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_military_asset, conditions: {fault: intent, target: communications, command_or_mission_line: true, communications_cut: true, mission_delayed: true, deaths: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "3"}}]}
---
id: relief-delayed-ten-injured
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_military_asset, conditions: {fault: intent, target: communications, command_or_mission_line: true, communications_cut: true, mission_delayed: true, serious_injuries: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "3"}}]}
---
id: careless-cut-before-amendment-5
date: 2005-02-27
facts:
  - {actor: 甲, action: damage_military_asset, conditions: {fault: negligence, target: communications, command_or_mission_line: true, communications_cut: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: careless-cut-from-amendment-5
date: 2005-02-28
facts:
  - {actor: 甲, action: damage_military_asset, conditions: {fault: negligence, target: communications, command_or_mission_line: true, communications_cut: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.2": "1"}}]}
---
id: careless-cut-loss-1000000
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_military_asset, conditions: {fault: negligence, target: communications, command_or_mission_line: true, communications_cut: true, mission_delayed: true, property_loss: 1000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.2": "2"}}]}
---
id: defective-weapons
date: 2019-05-01
facts:
  - {actor: 甲, action: supply_defective_equipment, conditions: {fault: intent, target: weaponry, substandard: true, to_armed_forces: true, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"370.1": "2"}}]}
---
id: defective-weapons-company
date: 2019-05-01
facts:
  - {actor: 甲, action: supply_defective_equipment, conditions: {fault: intent, target: weaponry, substandard: true, to_armed_forces: true, is_unit: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"370.1": "unit"}}]}
---
id: defective-weapons-careless
date: 2019-05-01
facts:
  - {actor: 甲, action: supply_defective_equipment, conditions: {fault: negligence, target: weaponry, substandard: true, to_armed_forces: true, grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"370.2": "1"}}]}
---
id: defective-weapons-careless-company
date: 2019-05-01
facts:
  - {actor: 甲, action: supply_defective_equipment, conditions: {fault: negligence, target: weaponry, substandard: true, to_armed_forces: true, grave_result: true, is_unit: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: zone-stormed-ringleader
date: 2019-05-01
facts:
  - {actor: 甲, action: storm_military_zone, conditions: {fault: intent, crowd_gathered: true, restricted_zone: true, order_gravely_disturbed: true, role: ringleader}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"371.1": "2"}}]}
---
id: zone-stormed-onlooker
date: 2019-05-01
facts:
  - {actor: 甲, action: storm_military_zone, conditions: {fault: intent, crowd_gathered: true, restricted_zone: true, order_gravely_disturbed: true, active_participant: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: zone-disturbed
date: 2019-05-01
facts:
  - {actor: 甲, action: disturb_military_zone, conditions: {fault: intent, crowd_gathered: true, administered_zone: true, serious: true, work_halted: true, heavy_loss: true, active_participant: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"371.2": "1"}}]}
---
id: false-officer
date: 2019-05-01
facts:
  - {actor: 甲, action: pose_as_serviceman, conditions: {fault: intent, false_military_identity: true, sought_advantage: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"372": "1"}}]}
---
id: false-officer-for-show
date: 2019-05-01
facts:
  - {actor: 甲, action: pose_as_serviceman, conditions: {fault: intent, false_military_identity: true, sought_advantage: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: desertion-incited
date: 2019-05-01
facts:
  - {actor: 甲, action: incite_desertion, conditions: {fault: intent, addressed_to_serviceman: true, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"373.1": "1"}}]}
---
id: deserter-employed
date: 2019-05-01
facts:
  - {actor: 甲, action: employ_deserter, conditions: {fault: intent, serious: true, knew_deserter: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"373.2": "1"}}]}
---
id: unfit-recruits
date: 2019-05-01
facts:
  - {actor: 甲, action: pass_unfit_recruits, conditions: {fault: intent, in_conscription_work: true, favouritism: true, recruits_unfit: true, especially_grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"374": "2"}}]}
---
id: forge-documents-0
date: 2019-05-01
facts:
  - {actor: 甲, action: forge_military_papers, conditions: {fault: intent, forged: true, documents: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forge-documents-1
date: 2019-05-01
facts:
  - {actor: 甲, action: forge_military_papers, conditions: {fault: intent, forged: true, documents: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.1": "1"}}]}
---
id: forge-documents-4
date: 2019-05-01
facts:
  - {actor: 甲, action: forge_military_papers, conditions: {fault: intent, forged: true, documents: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.1": "1"}}]}
---
id: forge-documents-5
date: 2019-05-01
facts:
  - {actor: 甲, action: forge_military_papers, conditions: {fault: intent, forged: true, documents: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.1": "2"}}]}
---
id: forge-certificates-1
date: 2019-05-01
facts:
  - {actor: 甲, action: forge_military_papers, conditions: {fault: intent, forged: true, certificates: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forge-certificates-2
date: 2019-05-01
facts:
  - {actor: 甲, action: forge_military_papers, conditions: {fault: intent, forged: true, certificates: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.1": "1"}}]}
---
id: forge-certificates-9
date: 2019-05-01
facts:
  - {actor: 甲, action: forge_military_papers, conditions: {fault: intent, forged: true, certificates: 9}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.1": "1"}}]}
---
id: forge-certificates-10
date: 2019-05-01
facts:
  - {actor: 甲, action: forge_military_papers, conditions: {fault: intent, forged: true, certificates: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.1": "2"}}]}
---
id: forge-seals-0
date: 2019-05-01
facts:
  - {actor: 甲, action: forge_military_papers, conditions: {fault: intent, forged: true, seals: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forge-seals-1
date: 2019-05-01
facts:
  - {actor: 甲, action: forge_military_papers, conditions: {fault: intent, forged: true, seals: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.1": "1"}}]}
---
id: forge-seals-4
date: 2019-05-01
facts:
  - {actor: 甲, action: forge_military_papers, conditions: {fault: intent, forged: true, seals: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.1": "1"}}]}
---
id: forge-seals-5
date: 2019-05-01
facts:
  - {actor: 甲, action: forge_military_papers, conditions: {fault: intent, forged: true, seals: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.1": "2"}}]}
---
id: steal-seal
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_military_papers, conditions: {fault: intent, means: theft, seals: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.2": "1"}, charges: [盗窃武装部队印章罪]}]}
---
id: uniforms-before-amendment-7
date: 2009-02-27
facts:
  - {actor: 甲, action: deal_in_military_uniforms, conditions: {fault: intent, unauthorised: true, traded: true, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.3": "1"}, charges: [非法生产、买卖军用标志罪]}]}
---
id: sell-full-uniforms-29
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_military_uniforms, conditions: {fault: intent, unauthorised: true, traded: true, full_uniforms: 29}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sell-full-uniforms-30
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_military_uniforms, conditions: {fault: intent, unauthorised: true, traded: true, full_uniforms: 30}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.3": "1"}}]}
---
id: sell-uniform-pieces-99
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_military_uniforms, conditions: {fault: intent, unauthorised: true, traded: true, uniform_pieces: 99}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sell-uniform-pieces-100
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_military_uniforms, conditions: {fault: intent, unauthorised: true, traded: true, uniform_pieces: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.3": "1"}}]}
---
id: sell-badges-99
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_military_uniforms, conditions: {fault: intent, unauthorised: true, traded: true, badges: 99}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sell-badges-100
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_military_uniforms, conditions: {fault: intent, unauthorised: true, traded: true, badges: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.3": "1"}}]}
---
id: sell-turnover-19999
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_military_uniforms, conditions: {fault: intent, unauthorised: true, traded: true, turnover: 19999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sell-turnover-20000
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_military_uniforms, conditions: {fault: intent, unauthorised: true, traded: true, turnover: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.3": "1"}}]}
---
id: sell-illegal-gain-4999
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_military_uniforms, conditions: {fault: intent, unauthorised: true, traded: true, illegal_gain: 4999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sell-illegal-gain-5000
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_military_uniforms, conditions: {fault: intent, unauthorised: true, traded: true, illegal_gain: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.3": "1"}}]}
---
id: plates-used-before-amendment-7
date: 2009-02-27
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, other_plates: 3}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: plates-used-from-amendment-7
date: 2009-02-28
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, other_plates: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.4": "1"}, charges: [非法使用武装部队专用标志罪]}]}
---
id: command-plate-5-months
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, command_plates: 1, command_plate_use: 5 months}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.4": "1"}}]}
---
id: command-plate-6-months
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, command_plates: 1, command_plate_use: 6 months}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.4": "2"}}]}
---
id: use-command-plates-0
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, command_plates: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: use-command-plates-1
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, command_plates: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.4": "1"}}]}
---
id: use-command-plates-4
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, command_plates: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.4": "1"}}]}
---
id: use-command-plates-5
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, command_plates: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.4": "2"}}]}
---
id: use-other-plates-2
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, other_plates: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: use-other-plates-3
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, other_plates: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.4": "1"}}]}
---
id: use-other-plates-14
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, other_plates: 14}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.4": "1"}}]}
---
id: use-other-plates-15
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, other_plates: 15}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.4": "2"}}]}
---
id: use-emblems-99
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, emblems: 99}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: use-emblems-100
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, emblems: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.4": "1"}}]}
---
id: use-emblems-499
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, emblems: 499}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.4": "1"}}]}
---
id: use-emblems-500
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, emblems: 500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.4": "2"}}]}
---
id: use-other-plate-use-5months
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, other_plate_use: 5 months}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: use-other-plate-use-6months
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, other_plate_use: 6 months}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.4": "1"}}]}
---
id: use-other-plate-use-11months
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, other_plate_use: 11 months}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.4": "1"}}]}
---
id: use-other-plate-use-12months
date: 2019-05-01
facts:
  - {actor: 甲, action: misuse_military_insignia, conditions: {fault: intent, unauthorised: true, used: true, other_plate_use: 12 months}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"375.4": "2"}}]}
---
id: reservist-in-war
date: 2019-05-01
facts:
  - {actor: 甲, action: evade_reserve_call_up, conditions: {fault: intent, reservist: true, serious: true, means: evasion, duty: call_up, in_wartime: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"376.1": "1"}, charges: [战时逃避征召罪]}]}
---
id: reservist-in-peace
date: 2019-05-01
facts:
  - {actor: 甲, action: evade_reserve_call_up, conditions: {fault: intent, reservist: true, serious: true, means: evasion, duty: call_up}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: service-refused
date: 2019-05-01
facts:
  - {actor: 甲, action: evade_military_service, conditions: {fault: intent, in_wartime: true, liable_to_serve: true, means: refusal, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"376.2": "1"}}]}
---
id: false-enemy-report
date: 2019-05-01
facts:
  - {actor: 甲, action: give_false_enemy_report, conditions: {fault: intent, in_wartime: true, report_false: true, to_armed_forces: true, grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"377": "1"}}]}
---
id: rumour-among-troops
date: 2019-05-01
facts:
  - {actor: 甲, action: spread_rumour_among_troops, conditions: {fault: intent, in_wartime: true, fabricated_rumour: true, unsettles_troops: true, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"378": "2"}}]}
---
id: deserter-hidden
date: 2019-05-01
facts:
  - {actor: 甲, action: harbour_deserter, conditions: {fault: intent, in_wartime: true, knew_deserter: true, gave_shelter_or_means: true, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"379": "1"}}]}
---
id: order-delayed-company
date: 2019-05-01
facts:
  - {actor: 甲, action: refuse_military_order, conditions: {fault: intent, in_wartime: true, means: delay, serious: true, is_unit: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"380": "unit"}}]}
---
id: order-delayed-manager
date: 2019-05-01
facts:
  - {actor: 甲, action: refuse_military_order, conditions: {fault: intent, in_wartime: true, means: delay, serious: true, for_unit: true, grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"380": "2"}}]}
---
id: order-delayed-private-person
date: 2019-05-01
facts:
  - {actor: 甲, action: refuse_military_order, conditions: {fault: intent, in_wartime: true, means: delay, serious: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: requisition-refused-under-old-name
date: 2015-10-31
facts:
  - {actor: 甲, action: refuse_requisition, conditions: {fault: intent, in_wartime: true, serious: true, demand: requisition}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"381": "1"}, charges: [战时拒绝军事征用罪]}]}
---
id: expropriation-refused
date: 2019-05-01
facts:
  - {actor: 甲, action: refuse_requisition, conditions: {fault: intent, in_wartime: true, serious: true, demand: expropriation}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"381": "1"}, charges: [战时拒绝军事征收罪]}]}
