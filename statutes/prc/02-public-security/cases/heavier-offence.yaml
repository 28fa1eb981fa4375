id: power-line-outweighs-small-theft
date: 2023-06-01
facts:
  - {actor: 甲, action: sabotage_power_equipment, act: a1, conditions: {fault: intent, endangers_public: true}}
  - {actor: 甲, action: steal, act: a2, conditions: {fault: intent, value: 5000, facility_damage_stated: true}}
expect: {defendants: [{name: 甲, verdict: guilty, articles: [{id: "118.1", status: established}, {id: "118.3", status: established}], charges: [破坏电力设备罪]}]}
---
id: power-line-prevails-over-equal-theft
date: 2023-06-01
facts:
  - {actor: 甲, action: sabotage_power_equipment, act: a1, conditions: {fault: intent, endangers_public: true}}
  - {actor: 甲, action: steal, act: a2, conditions: {fault: intent, value: 299999, facility_damage_stated: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"118.1": "1"}}]}
---
id: top-theft-outweighs-power-line
date: 2023-06-01
facts:
  - {actor: 甲, action: sabotage_power_equipment, act: a1, conditions: {fault: intent, endangers_public: true}}
  - {actor: 甲, action: steal, act: a2, conditions: {fault: intent, value: 500000, facility_damage_stated: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "3"}, charges: [盗窃罪]}]}
---
id: grave-blackout-outweighs-top-theft
date: 2023-06-01
facts:
  - {actor: 甲, action: sabotage_power_equipment, act: a1, conditions: {fault: intent, endangers_public: true, grave_result: true}}
  - {actor: 甲, action: steal, act: a2, conditions: {fault: intent, value: 500000, facility_damage_stated: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"119.3": "1"}}]}
---
id: gas-pipe-outweighs-small-theft
date: 2023-06-01
facts:
  - {actor: 甲, action: sabotage_flammable_equipment, act: a1, conditions: {fault: intent, endangers_public: true}}
  - {actor: 甲, action: steal, act: a2, conditions: {fault: intent, value: 5000, facility_damage_stated: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"118.2": "1"}}]}
---
id: dead-line-is-only-theft
date: 2023-06-01
facts:
  - {actor: 甲, action: sabotage_power_equipment, act: a1, conditions: {fault: intent, endangers_public: false}}
  - {actor: 甲, action: steal, act: a2, conditions: {fault: intent, value: 5000, facility_damage_stated: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: unrelated-theft-is-punished-as-well
date: 2023-06-01
facts:
  - {actor: 甲, action: sabotage_power_equipment, act: a1, conditions: {fault: intent, endangers_public: true}}
  - {actor: 甲, action: steal, act: a2, conditions: {fault: intent, value: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"118.1": "1", "264": "1"}}]}
---
id: public-line-outweighs-ordinary-military-line
date: 2023-06-01
facts:
  - {actor: 甲, action: damage_military_asset, act: a1, conditions: {fault: intent, target: communications, telecom_damage_stated: true}}
  - {actor: 甲, action: damage_telecom_facility, act: a2, conditions: {fault: intent, in_use: true, outage: 2 hours, users_cut_off: 2000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
---
id: important-military-line-outweighs-public-line
date: 2023-06-01
facts:
  - {actor: 甲, action: damage_military_asset, act: a1, conditions: {fault: intent, target: communications, telecom_damage_stated: true, command_or_mission_line: true}}
  - {actor: 甲, action: damage_telecom_facility, act: a2, conditions: {fault: intent, in_use: true, outage: 2 hours, users_cut_off: 2000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "2"}}]}
---
id: grave-public-outage-outweighs-important-line
date: 2023-06-01
facts:
  - {actor: 甲, action: damage_military_asset, act: a1, conditions: {fault: intent, target: communications, telecom_damage_stated: true, command_or_mission_line: true}}
  - {actor: 甲, action: damage_telecom_facility, act: a2, conditions: {fault: intent, in_use: true, outage: 2 hours, users_cut_off: 10000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "2"}}]}
---
id: lost-battle-outweighs-grave-public-outage
date: 2023-06-01
facts:
  - {actor: 甲, action: damage_military_asset, act: a1, conditions: {fault: intent, target: communications, telecom_damage_stated: true, command_or_mission_line: true, communications_cut: true, combat_impaired: true}}
  - {actor: 甲, action: damage_telecom_facility, act: a2, conditions: {fault: intent, in_use: true, outage: 2 hours, users_cut_off: 10000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "3"}}]}
---
id: two-separate-cuts-are-two-offences
date: 2023-06-01
facts:
  - {actor: 甲, action: damage_military_asset, act: a1, conditions: {fault: intent, target: communications}}
  - {actor: 甲, action: damage_telecom_facility, act: a2, conditions: {fault: intent, in_use: true, outage: 2 hours, users_cut_off: 2000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1", "369.1": "1"}}]}
---
id: negligent-cut-of-both-lines
date: 2023-06-01
facts:
  - {actor: 甲, action: damage_military_asset, act: a1, conditions: {target: communications, telecom_damage_stated: true, command_or_mission_line: true, fault: negligence, communications_cut: true}}
  - {actor: 甲, action: damage_telecom_facility, act: a2, conditions: {in_use: true, outage: 2 hours, users_cut_off: 10000, fault: negligence}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.2": "2"}}]}
---
id: petty-theft-of-military-cable
date: 2023-06-01
facts:
  - {actor: 甲, action: damage_military_asset, act: a1, conditions: {fault: intent, target: communications}}
  - {actor: 甲, action: steal, act: a2, conditions: {fault: intent, value: 500, facility_damage_stated: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "1"}}]}
---
id: theft-of-important-military-cable
date: 2023-06-01
facts:
  - {actor: 甲, action: damage_military_asset, act: a1, conditions: {fault: intent, target: communications, command_or_mission_line: true}}
  - {actor: 甲, action: steal, act: a2, conditions: {fault: intent, value: 5000, facility_damage_stated: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "2"}}]}
---
id: top-theft-of-important-military-cable
date: 2023-06-01
facts:
  - {actor: 甲, action: damage_military_asset, act: a1, conditions: {fault: intent, target: communications, command_or_mission_line: true}}
  - {actor: 甲, action: steal, act: a2, conditions: {fault: intent, value: 500000, facility_damage_stated: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "3"}}]}
---
id: theft-of-cable-that-serves-army-and-public
date: 2023-06-01
facts:
  - {actor: 甲, action: damage_military_asset, act: a1, conditions: {fault: intent, target: communications, telecom_damage_stated: true, command_or_mission_line: true}}
  - {actor: 甲, action: damage_telecom_facility, act: a2, conditions: {fault: intent, in_use: true, outage: 2 hours, users_cut_off: 2000}}
  - {actor: 甲, action: steal, act: a3, conditions: {fault: intent, value: 5000, facility_damage_stated: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"369.1": "2"}}]}
