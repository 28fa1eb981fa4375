# Arts 133 and 133-1: each element and each listed circumstance.
id: crash-2019-no-offence-age-15
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 1, age: 15}}]
expect: {defendants: [{name: 甲, statuses: {"133": excluded}}]}
---
id: crash-2019-no-offence-fault-accident
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: accident, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 1}}]
expect: {defendants: [{name: 甲, statuses: {"133": excluded}}]}
---
id: crash-2019-no-offence-harm-intended
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 1, harm_intended: true}}]
expect: {defendants: [{name: 甲, statuses: {"133": excluded}}]}
---
id: crash-2019-no-offence-not-on-road
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: false, broke_traffic_rules: true, liability: main, deaths: 1}}]
expect: {defendants: [{name: 甲, statuses: {"133": excluded}}]}
---
id: crash-2019-no-offence-not-broke-traffic-rules
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: false, liability: main, deaths: 1}}]
expect: {defendants: [{name: 甲, statuses: {"133": excluded}}]}
---
id: crash-2019-on-water
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: false, on_road: false, broke_traffic_rules: true, liability: main, deaths: 1, on_waterway: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-2019-the-breach-is-ordered-violation
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: false, liability: main, deaths: 1, ordered_violation: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-2019-the-breach-is-unlicensed
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: false, liability: main, deaths: 1, unlicensed: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-2019-the-breach-is-grossly-overloaded
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: false, liability: main, deaths: 1, grossly_overloaded: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-2019-the-breach-is-after-drinking
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: false, liability: main, deaths: 1, after_drinking: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-2019-the-breach-is-after-drugs
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: false, liability: main, deaths: 1, after_drugs: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-2019-no-breach-on-a-bicycle
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: false, on_road: true, broke_traffic_rules: false, liability: main, deaths: 1, after_drinking: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: crash-2019-one-injured-grossly-overloaded
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 0, serious_injuries: 1, grossly_overloaded: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-2019-one-injured-after-drinking
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 0, serious_injuries: 1, after_drinking: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-2019-one-injured-blood-alcohol-1-mg-per-100ml
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 0, serious_injuries: 1, blood_alcohol: 1 mg_per_100ml}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-2019-one-injured-drunk
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 0, serious_injuries: 1, drunk: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-2019-one-injured-after-drugs
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 0, serious_injuries: 1, after_drugs: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-2019-one-injured-knew-vehicle-unsafe
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 0, serious_injuries: 1, knew_vehicle_unsafe: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-2019-one-injured-knew-unregistered-or-scrapped
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 0, serious_injuries: 1, knew_unregistered_or_scrapped: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-2019-one-injured-by-a-bicycle
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: false, on_road: true, broke_traffic_rules: true, liability: main, deaths: 0, serious_injuries: 1, after_drinking: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: crash-2019-equally-liable-unpaid-loss-1000000
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: equal, deaths: 0, unpaid_loss: 1000000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: crash-2019-equally-liable-serious-injuries-1
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: equal, deaths: 0, serious_injuries: 1, unlicensed: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: crash-2019-equally-liable-fled
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: equal, deaths: 0, fled: true, serious_injuries: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: crash-2019-equally-liable-for-three
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: equal, deaths: 3, unpaid_loss: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-2019-six-dead-and-minor-liability
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: minor, deaths: 6}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: crash-2019-stayed
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 1, died_from_flight: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-2019-ordered-flight
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 1, ordered_flight: true, died_from_flight: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "3"}}]}
---
id: dangerous-2013-no-offence-age-15
date: 2013-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 100 mg_per_100ml, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: dangerous-2013-no-offence-fault-negligence
date: 2013-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, blood_alcohol: 100 mg_per_100ml}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: dangerous-2013-no-offence-not-motor-vehicle
date: 2013-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: false, on_road: true, blood_alcohol: 100 mg_per_100ml}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: dangerous-2013-no-offence-not-on-road
date: 2013-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: false, blood_alcohol: 100 mg_per_100ml}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: dangerous-2019-no-offence-age-15
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 100 mg_per_100ml, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: dangerous-2019-no-offence-fault-negligence
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, blood_alcohol: 100 mg_per_100ml}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: dangerous-2019-no-offence-not-motor-vehicle
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: false, on_road: true, blood_alcohol: 100 mg_per_100ml}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: dangerous-2019-no-offence-not-on-road
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: false, blood_alcohol: 100 mg_per_100ml}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: dangerous-2013-racing
date: 2013-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, racing: true, racing_flagrant: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133-1": "1"}}]}
---
id: dangerous-2019-racing
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, racing: true, racing_flagrant: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133-1": "1"}}]}
---
id: dangerous-2013-racing-not-flagrant
date: 2013-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, racing: true, racing_flagrant: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: dangerous-2019-racing-not-flagrant
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, racing: true, racing_flagrant: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: dangerous-2019-owner-of-a-drunk-driven-car
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 100 mg_per_100ml, owner_responsible: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: dangerous-2019-coach
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, school_bus_or_coach: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: dangerous-2019-speeding-coach
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, school_bus_or_coach: true, grossly_speeding: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133-1": "1"}}]}
---
id: dangerous-2019-safe-chemicals
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, unlawful_chemicals: true, chemicals_endanger_public: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
