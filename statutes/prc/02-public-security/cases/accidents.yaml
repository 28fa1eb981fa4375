id: flight-accident
date: 2019-05-01
facts:
  - {actor: 甲, action: breach_aviation_rules, conditions: {fault: negligence, aviation_staff: true, broke_safety_rules: true, major_flight_accident: true, grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"131": "1"}}]}
---
id: flight-crash
date: 2019-05-01
facts:
  - {actor: 甲, action: breach_aviation_rules, conditions: {fault: negligence, aviation_staff: true, broke_safety_rules: true, major_flight_accident: true, aircraft_crashed: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"131": "2"}}]}
---
id: railway-one-dead
date: 2019-05-01
facts:
  - {actor: 甲, action: breach_railway_rules, conditions: {fault: negligence, railway_staff: true, broke_safety_rules: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"132": "1"}}]}
---
id: railway-not-staff
date: 2019-05-01
facts:
  - {actor: 甲, action: breach_railway_rules, conditions: {fault: negligence, railway_staff: false, broke_safety_rules: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: workplace-unwarned-before-amendment-6
date: 2006-06-28
facts:
  - {actor: 甲, action: keep_unsafe_workplace, conditions: {fault: negligence, directly_responsible: true, facilities_substandard: true, in_enterprise: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: workplace-warned-before-amendment-6
date: 2006-06-28
facts:
  - {actor: 甲, action: keep_unsafe_workplace, conditions: {fault: negligence, directly_responsible: true, facilities_substandard: true, in_enterprise: true, deaths: 1, ignored_warning: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"135": "1"}}]}
---
id: workplace-unwarned-from-amendment-6
date: 2006-06-29
facts:
  - {actor: 甲, action: keep_unsafe_workplace, conditions: {fault: negligence, directly_responsible: true, facilities_substandard: true, in_enterprise: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"135": "1"}}]}
---
id: event-before-amendment-6
date: 2006-06-28
facts:
  - {actor: 甲, action: hold_unsafe_event, conditions: {fault: negligence, directly_responsible: true, large_public_event: true, broke_safety_rules: true, deaths: 3, mainly_responsible: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: event-from-amendment-6
date: 2006-06-29
facts:
  - {actor: 甲, action: hold_unsafe_event, conditions: {fault: negligence, directly_responsible: true, large_public_event: true, broke_safety_rules: true, deaths: 3, mainly_responsible: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"135-1": "2"}}]}
---
id: goods-loss
date: 2019-05-01
facts:
  - {actor: 甲, action: mishandle_dangerous_goods, conditions: {fault: negligence, broke_safety_rules: true, goods: flammable, activity: storage, economic_loss: 1000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"136": "1"}}]}
---
id: building-collapse
date: 2019-05-01
facts:
  - {actor: 甲, action: lower_building_standards, conditions: {fault: negligence, directly_responsible: true, party: builder, broke_state_rules: true, serious_injuries: 10, mainly_responsible: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"137": "2"}}]}
---
id: school-loss-alone
date: 2019-05-01
facts:
  - {actor: 甲, action: neglect_school_hazard, conditions: {fault: negligence, directly_responsible: true, knew_of_hazard: true, failed_to_act_or_report: true, mainly_responsible: true, economic_loss: 5000000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: school-death
date: 2019-05-01
facts:
  - {actor: 甲, action: neglect_school_hazard, conditions: {fault: negligence, directly_responsible: true, knew_of_hazard: true, failed_to_act_or_report: true, mainly_responsible: true, deaths: 1, economic_loss: 4999999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"138": "1"}}]}
---
id: school-death-and-loss
date: 2019-05-01
facts:
  - {actor: 甲, action: neglect_school_hazard, conditions: {fault: negligence, directly_responsible: true, knew_of_hazard: true, failed_to_act_or_report: true, mainly_responsible: true, deaths: 1, economic_loss: 5000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"138": "2"}}]}
---
id: fire-order-defied
date: 2019-05-01
facts:
  - {actor: 甲, action: defy_fire_order, conditions: {fault: negligence, directly_responsible: true, broke_fire_rules: true, deaths: 1, refused_after_notice: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"139": "1"}}]}
---
id: fire-order-never-given
date: 2019-05-01
facts:
  - {actor: 甲, action: defy_fire_order, conditions: {fault: negligence, directly_responsible: true, broke_fire_rules: true, deaths: 1, refused_after_notice: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: conceal-and-abscond
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_accident, conditions: {fault: intent, duty_to_report: true, rescue_delayed: true, means: false_report, obstruction: absconded}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"139-1": "1"}, charges: [谎报安全事故罪]}]}
---
id: conceal-before-amendment-6
date: 2006-06-28
facts:
  - {actor: 甲, action: conceal_accident, conditions: {fault: intent, duty_to_report: true, rescue_delayed: true, means: false_report, added_deaths: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: conceal-added-deaths-0
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_accident, conditions: {fault: intent, duty_to_report: true, rescue_delayed: true, means: false_report, added_deaths: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: conceal-added-deaths-1
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_accident, conditions: {fault: intent, duty_to_report: true, rescue_delayed: true, means: false_report, added_deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"139-1": "1"}}]}
---
id: conceal-added-deaths-2
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_accident, conditions: {fault: intent, duty_to_report: true, rescue_delayed: true, means: false_report, added_deaths: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"139-1": "1"}}]}
---
id: conceal-added-deaths-3
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_accident, conditions: {fault: intent, duty_to_report: true, rescue_delayed: true, means: false_report, added_deaths: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"139-1": "2"}}]}
---
id: conceal-added-serious-injuries-2
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_accident, conditions: {fault: intent, duty_to_report: true, rescue_delayed: true, means: false_report, added_serious_injuries: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: conceal-added-serious-injuries-3
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_accident, conditions: {fault: intent, duty_to_report: true, rescue_delayed: true, means: false_report, added_serious_injuries: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"139-1": "1"}}]}
---
id: conceal-added-serious-injuries-9
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_accident, conditions: {fault: intent, duty_to_report: true, rescue_delayed: true, means: false_report, added_serious_injuries: 9}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"139-1": "1"}}]}
---
id: conceal-added-serious-injuries-10
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_accident, conditions: {fault: intent, duty_to_report: true, rescue_delayed: true, means: false_report, added_serious_injuries: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"139-1": "2"}}]}
---
id: conceal-added-loss-999999
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_accident, conditions: {fault: intent, duty_to_report: true, rescue_delayed: true, means: false_report, added_loss: 999999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: conceal-added-loss-1000000
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_accident, conditions: {fault: intent, duty_to_report: true, rescue_delayed: true, means: false_report, added_loss: 1000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"139-1": "1"}}]}
---
id: conceal-added-loss-4999999
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_accident, conditions: {fault: intent, duty_to_report: true, rescue_delayed: true, means: false_report, added_loss: 4999999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"139-1": "1"}}]}
---
id: conceal-added-loss-5000000
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_accident, conditions: {fault: intent, duty_to_report: true, rescue_delayed: true, means: false_report, added_loss: 5000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"139-1": "2"}}]}
