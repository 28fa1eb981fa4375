id: train-sabotaged
date: 2019-05-01
facts:
  - {actor: 甲, action: sabotage_vehicle, conditions: {fault: intent, vehicle: train, could_wreck: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"116": "1"}}]}
---
id: train-scratched
date: 2019-05-01
facts:
  - {actor: 甲, action: sabotage_vehicle, conditions: {fault: intent, vehicle: train, could_wreck: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: train-wrecked
date: 2019-05-01
facts:
  - {actor: 甲, action: sabotage_vehicle, conditions: {fault: intent, vehicle: train, could_wreck: true, grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"119.1": "1"}, charges: [破坏交通工具罪]}]}
---
id: train-carelessly-wrecked
date: 2019-05-01
facts:
  - {actor: 甲, action: sabotage_vehicle, conditions: {fault: negligence, vehicle: train, could_wreck: true, grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"119.5": "2"}}]}
---
id: track-sabotaged
date: 2019-05-01
facts:
  - {actor: 甲, action: sabotage_transport_facility, conditions: {fault: intent, could_wreck: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"117": "1"}}]}
---
id: track-sabotage-derails
date: 2019-05-01
facts:
  - {actor: 甲, action: sabotage_transport_facility, conditions: {fault: intent, could_wreck: true, grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"119.2": "1"}}]}
---
id: track-carelessly-damaged
date: 2019-05-01
facts:
  - {actor: 甲, action: sabotage_transport_facility, conditions: {fault: negligence, could_wreck: true, negligent_result_grave: true, lesser: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"119.6": "1"}}]}
---
id: live-cable-cut
date: 2019-05-01
facts:
  - {actor: 甲, action: sabotage_power_equipment, conditions: {fault: intent, endangers_public: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"118.1": "1"}, charges: [破坏电力设备罪]}]}
---
id: dead-cable-cut
date: 2019-05-01
facts:
  - {actor: 甲, action: sabotage_power_equipment, conditions: {fault: intent, endangers_public: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: cable-cut-at-15
date: 2019-05-01
facts:
  - {actor: 甲, action: sabotage_power_equipment, conditions: {fault: intent, endangers_public: true, age: 15}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: cable-cut-grave-result
date: 2019-05-01
facts:
  - {actor: 甲, action: sabotage_power_equipment, conditions: {fault: intent, endangers_public: true, grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"119.3": "1"}}]}
---
id: cable-carelessly-cut
date: 2019-05-01
facts:
  - {actor: 甲, action: sabotage_power_equipment, conditions: {fault: negligence, endangers_public: true, negligent_result_grave: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"119.7": "2"}}]}
---
id: cable-carelessly-cut-no-result
date: 2019-05-01
facts:
  - {actor: 甲, action: sabotage_power_equipment, conditions: {fault: negligence, endangers_public: true, negligent_result_grave: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pipeline-tapped
date: 2019-05-01
facts:
  - {actor: 甲, action: sabotage_flammable_equipment, conditions: {fault: intent, endangers_public: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"118.2": "1"}, charges: [破坏易燃易爆设备罪]}]}
---
id: pipeline-explodes
date: 2019-05-01
facts:
  - {actor: 甲, action: sabotage_flammable_equipment, conditions: {fault: intent, endangers_public: true, grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"119.4": "1"}}]}
---
id: pipeline-carelessly-broken
date: 2019-05-01
facts:
  - {actor: 甲, action: sabotage_flammable_equipment, conditions: {fault: negligence, endangers_public: true, grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"119.8": "2"}}]}
