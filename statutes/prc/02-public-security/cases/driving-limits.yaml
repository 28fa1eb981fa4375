# Arts 133 and 133-1: each side of the figures of the 2000 interpretation.
id: crash-2019-fled-injured-0
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, fled: true, serious_injuries: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: crash-2019-fled-injured-1
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, fled: true, serious_injuries: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-2019-flight-without-death
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, fled: true, died_from_flight: true, serious_injuries: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "2"}}]}
---
# Between the ends of a province's band, the graver bracket is open.
id: crash-2019-loss-under-the-band
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, unpaid_loss: 599999}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"133": "1"}, statuses: {"133/2": excluded}}]}
---
id: crash-2019-loss-in-the-band
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, unpaid_loss: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "1"}}]}
---
id: crash-2019-loss-at-the-top
date: 2019-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, unpaid_loss: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"133": "2"}}]}
