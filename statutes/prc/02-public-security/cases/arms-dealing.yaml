id: trade-military-guns-0
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: trade-military-guns-1
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-military-guns-4
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-military-guns-5
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: trade-powder-guns-0
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, powder_guns: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: trade-powder-guns-1
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, powder_guns: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-powder-guns-4
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, powder_guns: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-powder-guns-5
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, powder_guns: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: trade-air-guns-1
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, air_guns: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: trade-air-guns-2
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, air_guns: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-air-guns-9
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, air_guns: 9}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-air-guns-10
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, air_guns: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: trade-military-rounds-9
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_rounds: 9}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: trade-military-rounds-10
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_rounds: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-military-rounds-49
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_rounds: 49}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-military-rounds-50
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_rounds: 50}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: trade-air-pellets-499
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, air_pellets: 499}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: trade-air-pellets-500
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, air_pellets: 500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-air-pellets-2499
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, air_pellets: 2499}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-air-pellets-2500
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, air_pellets: 2500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: trade-other-rounds-99
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, other_rounds: 99}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: trade-other-rounds-100
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, other_rounds: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-other-rounds-499
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, other_rounds: 499}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-other-rounds-500
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, other_rounds: 500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: trade-grenades-0
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, grenades: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: trade-grenades-1
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, grenades: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-grenades-2
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, grenades: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-grenades-3
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, grenades: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: trade-explosive-999g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, explosive: 999 g}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: trade-explosive-1000g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, explosive: 1000 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-explosive-4999g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, explosive: 4999 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-explosive-5000g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, explosive: 5000 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: trade-firework-powder-2999g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, firework_powder: 2999 g}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: trade-firework-powder-3000g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, firework_powder: 3000 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-firework-powder-14999g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, firework_powder: 14999 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-firework-powder-15000g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, firework_powder: 15000 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: trade-detonators-29
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, detonators: 29}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: trade-detonators-30
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, detonators: 30}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-detonators-149
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, detonators: 149}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-detonators-150
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, detonators: 150}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: trade-fuse-29m
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, fuse: 29 m}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: trade-fuse-30m
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, fuse: 30 m}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-fuse-149m
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, fuse: 149 m}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: trade-fuse-150m
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, fuse: 150 m}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: licensed-explosive-9999g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, licensed_unit_overstepped: true, explosive: 9999 g}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: licensed-explosive-10000g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, licensed_unit_overstepped: true, explosive: 10000 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: licensed-explosive-49999g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, licensed_unit_overstepped: true, explosive: 49999 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: licensed-explosive-50000g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, licensed_unit_overstepped: true, explosive: 50000 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: licensed-firework-powder-29999g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, licensed_unit_overstepped: true, firework_powder: 29999 g}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: licensed-firework-powder-30000g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, licensed_unit_overstepped: true, firework_powder: 30000 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: licensed-firework-powder-149999g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, licensed_unit_overstepped: true, firework_powder: 149999 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: licensed-firework-powder-150000g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, licensed_unit_overstepped: true, firework_powder: 150000 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: licensed-detonators-299
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, licensed_unit_overstepped: true, detonators: 299}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: licensed-detonators-300
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, licensed_unit_overstepped: true, detonators: 300}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: licensed-detonators-1499
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, licensed_unit_overstepped: true, detonators: 1499}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: licensed-detonators-1500
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, licensed_unit_overstepped: true, detonators: 1500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: licensed-fuse-299m
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, licensed_unit_overstepped: true, fuse: 299 m}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: licensed-fuse-300m
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, licensed_unit_overstepped: true, fuse: 300 m}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: licensed-fuse-1499m
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, licensed_unit_overstepped: true, fuse: 1499 m}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: licensed-fuse-1500m
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, licensed_unit_overstepped: true, fuse: 1500 m}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: gun-parts-29
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, parts_for: powder_gun, loose_gun_parts: 29}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gun-parts-30
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, parts_for: powder_gun, loose_gun_parts: 30}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: gun-parts-149
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, parts_for: powder_gun, loose_gun_parts: 149}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: gun-parts-150
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, parts_for: powder_gun, loose_gun_parts: 150}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: making-a-gun
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: false, manufactured: true, powder_guns: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}, charges: [非法制造枪支罪]}]}
---
id: trading-and-carrying
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, transported: true, powder_guns: 1, other_rounds: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}, charges: [非法买卖、运输枪支、弹药罪]}]}
---
id: device
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, explosive_devices: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: device-gravely-harmful
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, explosive_devices: 1, device_gravely_harmful: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: flagrant-under-minimum
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, detonators: 29, flagrant: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: flagrant-at-minimum
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, detonators: 30, flagrant: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: two-small-lots
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, act: act1, conditions: {fault: intent, unauthorised: true, traded: true, detonators: 1}}
  - {actor: 甲, action: deal_in_arms, act: act2, conditions: {fault: intent, unauthorised: true, traded: true, detonators: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: three-small-lots
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, act: act1, conditions: {fault: intent, unauthorised: true, traded: true, detonators: 1}}
  - {actor: 甲, action: deal_in_arms, act: act2, conditions: {fault: intent, unauthorised: true, traded: true, detonators: 1}}
  - {actor: 甲, action: deal_in_arms, act: act3, conditions: {fault: intent, unauthorised: true, traded: true, detonators: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: lots-add-up
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, act: act1, conditions: {fault: intent, unauthorised: true, traded: true, air_guns: 1}}
  - {actor: 甲, action: deal_in_arms, act: act2, conditions: {fault: intent, unauthorised: true, traded: true, air_guns: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: company-trades-explosives
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, is_unit: true, explosive: 50 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "unit"}}]}
---
id: storing-own-explosives-before-2010
date: 2009-12-31
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: false, stored: true, knew_illicit_origin: false, explosive: 1 kg}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: storing-own-explosives-from-2010
date: 2010-01-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: false, stored: true, knew_illicit_origin: false, explosive: 1 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}, charges: [非法储存爆炸物罪]}]}
---
id: quarry-before-2010
date: 2009-12-31
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, explosive: 5 kg, for_ordinary_needs: true, harmless_and_repentant: true, explosives_found_lesser: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: quarry-from-2010
date: 2010-01-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, explosive: 5 kg, for_ordinary_needs: true, harmless_and_repentant: true, explosives_found_lesser: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}, statuses: {"125.3": established}}]}
---
id: quarry-in-a-village
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, explosive: 5 kg, for_ordinary_needs: true, harmless_and_repentant: true, explosives_found_lesser: true, in_crowded_area: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}, statuses: {"125.3": excluded}}]}
---
id: quarry-penalised-once
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, explosive: 1 kg, for_ordinary_needs: true, harmless_and_repentant: true, recent_explosives_penalties: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}, statuses: {"125.3": established}}]}
---
id: quarry-penalised-twice
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, explosive: 1 kg, for_ordinary_needs: true, harmless_and_repentant: true, recent_explosives_penalties: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}, statuses: {"125.3": excluded}}]}
---
id: weak-air-guns-before-reply
date: 2018-03-29
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, air_guns: 10, low_muzzle_energy: true, air_arms_found_lesser: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: weak-air-guns-from-reply
date: 2018-03-30
facts:
  - {actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, air_guns: 10, low_muzzle_energy: true, air_arms_found_lesser: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: rat-poison-concentrate-49g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, concentrate: 49 g}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rat-poison-concentrate-50g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, concentrate: 50 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}}]}
---
id: rat-poison-concentrate-499g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, concentrate: 499 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}}]}
---
id: rat-poison-concentrate-500g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, concentrate: 500 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "2"}}]}
---
id: rat-poison-bait-1999g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, bait: 1999 g}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rat-poison-bait-2000g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, bait: 2000 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}}]}
---
id: rat-poison-bait-19999g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, bait: 19999 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}}]}
---
id: rat-poison-bait-20000g
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, bait: 20000 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "2"}}]}
---
id: rat-poison-serious-injuries-0
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, serious_injuries: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rat-poison-serious-injuries-1
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, serious_injuries: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}}]}
---
id: rat-poison-serious-injuries-2
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, serious_injuries: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}}]}
---
id: rat-poison-serious-injuries-3
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, serious_injuries: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "2"}}]}
---
id: rat-poison-property-loss-99999
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, property_loss: 99999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rat-poison-property-loss-100000
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, property_loss: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}}]}
---
id: rat-poison-property-loss-199999
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, property_loss: 199999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}}]}
---
id: rat-poison-property-loss-200000
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, property_loss: 200000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "2"}}]}
---
id: rat-poison-otherwise-serious
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, concentrate: 50 g, otherwise_serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "2"}}]}
---
id: rat-poison-own-use
date: 2019-05-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, bait: 2 kg, bait_for_own_needs: true, repentant: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}, statuses: {"125.4": established}}]}
---
id: rat-poison-own-use-before-interpretation
date: 2003-09-30
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, bait: 2 kg, bait_for_own_needs: true, found_no_crime: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rat-poison-own-use-from-interpretation
date: 2003-10-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: banned_rodenticide, bait: 2 kg, bait_for_own_needs: true, found_no_crime: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}}]}
---
id: toxic-before-amendment-3
date: 2001-12-28
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: toxic}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: toxic-from-amendment-3
date: 2001-12-29
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: toxic}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}, charges: [非法买卖危险物质罪]}]}
---
id: nuclear-before-amendment-3
date: 2001-12-28
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, endangers_public: true, substance: nuclear}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}, charges: [非法买卖核材料罪]}]}
---
id: enterprise-guns-made-4
date: 2019-05-01
facts:
  - {actor: 甲, action: breach_gun_licence, conditions: {fault: intent, designated_gun_enterprise: true, for_unit: true, breach: beyond_quota, for_unlawful_sale: true, guns_made: 4}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: enterprise-guns-made-5
date: 2019-05-01
facts:
  - {actor: 甲, action: breach_gun_licence, conditions: {fault: intent, designated_gun_enterprise: true, for_unit: true, breach: beyond_quota, for_unlawful_sale: true, guns_made: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"126": "1"}}]}
---
id: enterprise-guns-made-19
date: 2019-05-01
facts:
  - {actor: 甲, action: breach_gun_licence, conditions: {fault: intent, designated_gun_enterprise: true, for_unit: true, breach: beyond_quota, for_unlawful_sale: true, guns_made: 19}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"126": "1"}}]}
---
id: enterprise-guns-made-20
date: 2019-05-01
facts:
  - {actor: 甲, action: breach_gun_licence, conditions: {fault: intent, designated_gun_enterprise: true, for_unit: true, breach: beyond_quota, for_unlawful_sale: true, guns_made: 20}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"126": "2"}}]}
---
id: enterprise-guns-sold-1
date: 2019-05-01
facts:
  - {actor: 甲, action: breach_gun_licence, conditions: {fault: intent, designated_gun_enterprise: true, for_unit: true, breach: beyond_quota, for_unlawful_sale: true, guns_sold: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: enterprise-guns-sold-2
date: 2019-05-01
facts:
  - {actor: 甲, action: breach_gun_licence, conditions: {fault: intent, designated_gun_enterprise: true, for_unit: true, breach: beyond_quota, for_unlawful_sale: true, guns_sold: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"126": "1"}}]}
---
id: enterprise-guns-sold-9
date: 2019-05-01
facts:
  - {actor: 甲, action: breach_gun_licence, conditions: {fault: intent, designated_gun_enterprise: true, for_unit: true, breach: beyond_quota, for_unlawful_sale: true, guns_sold: 9}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"126": "1"}}]}
---
id: enterprise-guns-sold-10
date: 2019-05-01
facts:
  - {actor: 甲, action: breach_gun_licence, conditions: {fault: intent, designated_gun_enterprise: true, for_unit: true, breach: beyond_quota, for_unlawful_sale: true, guns_sold: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"126": "2"}}]}
---
id: enterprise-guns-made-49
date: 2019-05-01
facts:
  - {actor: 甲, action: breach_gun_licence, conditions: {fault: intent, designated_gun_enterprise: true, for_unit: true, breach: beyond_quota, for_unlawful_sale: true, guns_made: 49}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"126": "2"}}]}
---
id: enterprise-guns-made-50
date: 2019-05-01
facts:
  - {actor: 甲, action: breach_gun_licence, conditions: {fault: intent, designated_gun_enterprise: true, for_unit: true, breach: beyond_quota, for_unlawful_sale: true, guns_made: 50}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"126": "3"}}]}
---
id: enterprise-guns-sold-29
date: 2019-05-01
facts:
  - {actor: 甲, action: breach_gun_licence, conditions: {fault: intent, designated_gun_enterprise: true, for_unit: true, breach: beyond_quota, for_unlawful_sale: true, guns_sold: 29}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"126": "2"}}]}
---
id: enterprise-guns-sold-30
date: 2019-05-01
facts:
  - {actor: 甲, action: breach_gun_licence, conditions: {fault: intent, designated_gun_enterprise: true, for_unit: true, breach: beyond_quota, for_unlawful_sale: true, guns_sold: 30}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"126": "3"}}]}
---
id: enterprise-itself
date: 2019-05-01
facts:
  - {actor: 甲, action: breach_gun_licence, conditions: {fault: intent, designated_gun_enterprise: true, for_unit: false, breach: beyond_quota, for_unlawful_sale: true, is_unit: true, guns_made: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"126": "unit"}}]}
