# Art. 369, which a theft of military lines may be: each side of the figures.
id: military-lines-2019-deaths-2
date: 2019-06-01
facts: [{actor: 甲, action: damage_military_asset, conditions: {fault: intent, target: communications, communications_cut: true, mission_delayed: true, deaths: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "1"}}]}
---
id: military-lines-2019-deaths-3
date: 2019-06-01
facts: [{actor: 甲, action: damage_military_asset, conditions: {fault: intent, target: communications, communications_cut: true, mission_delayed: true, deaths: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "3"}}]}
---
id: military-lines-2019-injured-9
date: 2019-06-01
facts: [{actor: 甲, action: damage_military_asset, conditions: {fault: intent, target: communications, communications_cut: true, mission_delayed: true, serious_injuries: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "1"}}]}
---
id: military-lines-2019-injured-10
date: 2019-06-01
facts: [{actor: 甲, action: damage_military_asset, conditions: {fault: intent, target: communications, communications_cut: true, mission_delayed: true, serious_injuries: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "3"}}]}
---
id: military-lines-2019-loss-999999
date: 2019-06-01
facts: [{actor: 甲, action: damage_military_asset, conditions: {fault: intent, target: communications, communications_cut: true, mission_delayed: true, property_loss: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "1"}}]}
---
id: military-lines-2019-loss-1000000
date: 2019-06-01
facts: [{actor: 甲, action: damage_military_asset, conditions: {fault: intent, target: communications, communications_cut: true, mission_delayed: true, property_loss: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "3"}}]}
---
id: military-lines-2019-twice
date: 2019-06-01
facts:
  - {actor: 甲, action: damage_military_asset, act: act1, conditions: {fault: intent, target: communications, command_or_mission_line: true}}
  - {actor: 甲, action: damage_military_asset, act: act2, conditions: {fault: intent, target: communications, command_or_mission_line: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "2"}}]}
---
id: military-lines-2019-thrice
date: 2019-06-01
facts:
  - {actor: 甲, action: damage_military_asset, act: act1, conditions: {fault: intent, target: communications, command_or_mission_line: true}}
  - {actor: 甲, action: damage_military_asset, act: act2, conditions: {fault: intent, target: communications, command_or_mission_line: true}}
  - {actor: 甲, action: damage_military_asset, act: act3, conditions: {fault: intent, target: communications, command_or_mission_line: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "3"}}]}
---
id: military-lines-2019-combat
date: 2019-06-01
facts: [{actor: 甲, action: damage_military_asset, conditions: {fault: intent, target: communications, communications_cut: true, command_or_mission_line: true, combat_impaired: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "3"}}]}
---
id: military-lines-2019-not-gravest-mission-delayed
date: 2019-06-01
facts: [{actor: 甲, action: damage_military_asset, conditions: {fault: intent, target: communications, mission_delayed: true, deaths: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "1"}}]}
---
id: military-lines-2019-not-gravest-communications-cut
date: 2019-06-01
facts: [{actor: 甲, action: damage_military_asset, conditions: {fault: intent, target: communications, communications_cut: true, deaths: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "1"}}]}
---
id: military-lines-2019-not-gravest-combat-impaired
date: 2019-06-01
facts: [{actor: 甲, action: damage_military_asset, conditions: {fault: intent, target: communications, combat_impaired: true, communications_cut: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "1"}}]}
---
id: military-lines-2019-stolen
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: damage_military_asset, act: act1, conditions: {fault: intent, target: communications, communications_cut: true, mission_delayed: true, deaths: 3}}
  - {actor: 甲, action: steal, act: act2, conditions: {fault: intent, value: 400000, facility_damage_stated: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "3"}}]}
---
id: careless-lines-2005-alone
date: 2005-02-28
facts: [{actor: 甲, action: damage_telecom_facility, conditions: {fault: negligence, in_use: true, grave_result: true, lesser: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.2": "1"}}]}
---
id: careless-lines-2005-before-the-military-offence
date: 2005-02-27
facts:
  - {actor: 甲, action: damage_telecom_facility, act: act1, conditions: {fault: negligence, in_use: true, grave_result: true, lesser: true}}
  - {actor: 甲, action: damage_military_asset, act: act2, conditions: {fault: negligence, target: communications, telecom_damage_stated: true, especially_grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.2": "1"}}]}
---
id: careless-lines-2005-heavier-military-offence
date: 2005-02-28
facts:
  - {actor: 甲, action: damage_telecom_facility, act: act1, conditions: {fault: negligence, in_use: true, grave_result: true, lesser: true}}
  - {actor: 甲, action: damage_military_asset, act: act2, conditions: {fault: negligence, target: communications, telecom_damage_stated: true, especially_grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.2": "2"}}]}
