# Arts 124, 125 and 128: each side of the figures. Thirty loose parts count as one gun.
id: dealing-2019-military-parts-29
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, parts_for: military_gun, loose_gun_parts: 29}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: dealing-2019-military-parts-30
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, parts_for: military_gun, loose_gun_parts: 30}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: dealing-2019-military-parts-149
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, parts_for: military_gun, loose_gun_parts: 149}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: dealing-2019-military-parts-150
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, parts_for: military_gun, loose_gun_parts: 150}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: dealing-2019-air-parts-59
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, loose_gun_parts: 59}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: dealing-2019-air-parts-60
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, loose_gun_parts: 60}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: dealing-2019-harmful-device-0
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 1, device_gravely_harmful: true, explosive_devices: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: dealing-2019-harmful-device-1
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 1, device_gravely_harmful: true, explosive_devices: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: keeping-2019-military-parts-29
date: 2019-06-01
facts: [{actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, parts_for: military_gun, loose_gun_parts: 29}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: keeping-2019-military-parts-30
date: 2019-06-01
facts: [{actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, parts_for: military_gun, loose_gun_parts: 30}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keeping-2019-military-parts-59
date: 2019-06-01
facts: [{actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, parts_for: military_gun, loose_gun_parts: 59}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keeping-2019-military-parts-60
date: 2019-06-01
facts: [{actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, parts_for: military_gun, loose_gun_parts: 60}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "2"}}]}
---
id: keeping-2019-powder-parts-29
date: 2019-06-01
facts: [{actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, parts_for: powder_gun, loose_gun_parts: 29}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: keeping-2019-powder-parts-30
date: 2019-06-01
facts: [{actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, parts_for: powder_gun, loose_gun_parts: 30}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keeping-2019-powder-parts-59
date: 2019-06-01
facts: [{actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, parts_for: powder_gun, loose_gun_parts: 59}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keeping-2019-powder-parts-60
date: 2019-06-01
facts: [{actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, parts_for: powder_gun, loose_gun_parts: 60}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "2"}}]}
---
id: keeping-2019-air-parts-59
date: 2019-06-01
facts: [{actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, loose_gun_parts: 59}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: keeping-2019-air-parts-60
date: 2019-06-01
facts: [{actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, loose_gun_parts: 60}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keeping-2019-air-parts-149
date: 2019-06-01
facts: [{actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, loose_gun_parts: 149}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keeping-2019-air-parts-150
date: 2019-06-01
facts: [{actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, loose_gun_parts: 150}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "2"}}]}
---
id: telecom-2019-impaired
date: 2019-06-01
facts: [{actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, impaired_in_one_day: 1.9 hours}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: broadcast-2019-city
date: 2019-06-01
facts: [{actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, network_down: city, outage: 2.9 hours}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: broadcast-2019-province
date: 2019-06-01
facts: [{actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, network_down: province, outage: 2.9 hours}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
