id: drunk-at-80
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 80 mg_per_100ml}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133-1": "1"}}]}
---
id: drunk-below-80
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 79.9 mg_per_100ml}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: drunk-off-road
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: false, blood_alcohol: 200 mg_per_100ml}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: drunk-on-bicycle
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: false, on_road: true, blood_alcohol: 200 mg_per_100ml}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: drunk-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 200 mg_per_100ml}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: drunk-on-first-day
date: 2011-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 200 mg_per_100ml}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133-1": "1"}}]}
---
id: drunk-149-before-2023-opinion
date: 2023-12-27
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 149 mg_per_100ml}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133-1": "1"}}]}
---
id: drunk-149-awaits-finding
date: 2023-12-28
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 149 mg_per_100ml}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"133-1": "1"}}]}
---
id: drunk-149-found-minor
date: 2023-12-28
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 149 mg_per_100ml, drunk_found_minor: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: drunk-149-aggravated
date: 2023-12-28
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 149 mg_per_100ml, drunk_aggravated: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133-1": "1"}}]}
---
id: drunk-150-after-2023-opinion
date: 2023-12-28
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 150 mg_per_100ml}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133-1": "1"}}]}
---
id: racing-flagrant
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, racing: true, racing_flagrant: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133-1": "1"}}]}
---
id: racing-not-flagrant
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, racing: true, racing_flagrant: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: crowded-coach-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, school_bus_or_coach: true, grossly_over_capacity: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: crowded-coach
date: 2015-11-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, school_bus_or_coach: true, grossly_over_capacity: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133-1": "1"}}]}
---
id: speeding-private-car
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, grossly_speeding: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: chemicals-owner
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, unlawful_chemicals: true, chemicals_endanger_public: true, owner_responsible: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133-1": "1"}}]}
---
id: drunk-crash-yields-to-133
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 160 mg_per_100ml, serious_injuries: 1, liability: full}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: drunk-crash-equal-liability
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 160 mg_per_100ml, deaths: 1, liability: equal}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133-1": "1"}}]}
---
id: drunk-crash-and-flight
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 160 mg_per_100ml, serious_injuries: 1, liability: main, fled: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "2"}}]}
---
id: crash-one-death
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-two-deaths
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "2"}}]}
---
id: crash-minor-liability
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: minor, deaths: 6}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: crash-two-injured
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, serious_injuries: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: crash-three-injured
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, serious_injuries: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-four-injured
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, serious_injuries: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-five-injured
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, serious_injuries: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "2"}}]}
---
id: crash-equal-two-deaths
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: equal, deaths: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: crash-equal-three-deaths
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: equal, deaths: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-equal-five-deaths
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: equal, deaths: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-equal-six-deaths
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: equal, deaths: 6}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "2"}}]}
---
id: crash-loss-below-band
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, unpaid_loss: 299999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: crash-loss-within-band
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, unpaid_loss: 300000}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"133": "1"}}]}
---
id: crash-loss-top-of-band
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, unpaid_loss: 600000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-loss-top-of-higher-band
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, unpaid_loss: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "2"}}]}
---
id: crash-unlicensed-one-injured
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, serious_injuries: 1, unlicensed: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-flight-counted-once
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, serious_injuries: 1, fled: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-death-and-flight
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 1, fled: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "2"}}]}
---
id: crash-death-by-flight
date: 2019-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 1, fled: true, died_from_flight: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "3"}}]}
---
id: crash-before-interpretation
date: 1999-05-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
