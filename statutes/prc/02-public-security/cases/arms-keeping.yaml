id: keep-military-guns-0
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, military_guns: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: keep-military-guns-1
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, military_guns: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keep-military-guns-2
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, military_guns: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "2"}}]}
---
id: keep-powder-guns-0
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, powder_guns: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: keep-powder-guns-1
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, powder_guns: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keep-powder-guns-2
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, powder_guns: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "2"}}]}
---
id: keep-air-guns-1
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, air_guns: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: keep-air-guns-2
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, air_guns: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keep-air-guns-4
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, air_guns: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keep-air-guns-5
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, air_guns: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "2"}}]}
---
id: keep-military-rounds-19
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, military_rounds: 19}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: keep-military-rounds-20
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, military_rounds: 20}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keep-military-rounds-99
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, military_rounds: 99}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keep-military-rounds-100
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, military_rounds: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "2"}}]}
---
id: keep-air-pellets-999
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, air_pellets: 999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: keep-air-pellets-1000
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, air_pellets: 1000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keep-air-pellets-4999
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, air_pellets: 4999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keep-air-pellets-5000
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, air_pellets: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "2"}}]}
---
id: keep-other-rounds-199
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, other_rounds: 199}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: keep-other-rounds-200
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, other_rounds: 200}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keep-other-rounds-999
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, other_rounds: 999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keep-other-rounds-1000
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, other_rounds: 1000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "2"}}]}
---
id: keep-grenades-0
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, grenades: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: keep-grenades-1
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, grenades: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keep-grenades-2
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, grenades: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keep-grenades-3
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, grenades: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "2"}}]}
---
id: keep-hunting-gun
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, powder_guns: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}, charges: [非法持有枪支罪]}]}
---
id: keep-licensed-gun
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: false, powder_guns: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hide-former-service-gun
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, military_guns: 1, military_rounds: 20, kept_after_entitlement: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}, charges: [非法私藏枪支、弹药罪]}]}
---
id: keep-guns-in-two-places
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, act: act1, conditions: {fault: intent, unauthorised: true, powder_guns: 1}}
  - {actor: 甲, action: possess_arms, act: act2, conditions: {fault: intent, unauthorised: true, powder_guns: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "2"}}]}
---
id: keep-one-round-that-hurts
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, other_rounds: 1, ammunition_did_harm: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "1"}}]}
---
id: keep-gun-flagrant
date: 2019-05-01
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, powder_guns: 1, flagrant: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "2"}}]}
---
id: keep-weak-air-guns-before-reply
date: 2018-03-29
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, air_guns: 6, low_muzzle_energy: true, air_arms_found_trivial: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "2"}}]}
---
id: keep-weak-air-guns-from-reply
date: 2018-03-30
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, air_guns: 6, low_muzzle_energy: true, air_arms_found_trivial: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: keep-strong-air-guns-from-reply
date: 2018-03-30
facts:
  - {actor: 甲, action: possess_arms, conditions: {fault: intent, unauthorised: true, air_guns: 6, air_arms_found_trivial: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.1": "2"}}]}
---
id: lend-service-gun
date: 2019-05-01
facts:
  - {actor: 甲, action: lend_gun, conditions: {fault: intent, unauthorised: true, means: loan, holding: service_gun}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.2": "1"}, charges: [非法出借枪支罪]}]}
---
id: pledge-service-gun
date: 2019-05-01
facts:
  - {actor: 甲, action: lend_gun, conditions: {fault: intent, unauthorised: true, means: pledge, holding: service_gun}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.2": "1"}, charges: [非法出借枪支罪]}]}
---
id: lend-service-gun-serious
date: 2019-05-01
facts:
  - {actor: 甲, action: lend_gun, conditions: {fault: intent, unauthorised: true, means: loan, holding: service_gun, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.2": "2"}}]}
---
id: lend-licensed-gun-no-result
date: 2019-05-01
facts:
  - {actor: 甲, action: lend_gun, conditions: {fault: intent, unauthorised: true, means: loan, holding: civilian_licence, grave_result: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rent-licensed-gun-grave-result
date: 2019-05-01
facts:
  - {actor: 甲, action: lend_gun, conditions: {fault: intent, unauthorised: true, means: rent, holding: civilian_licence, grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.2": "1"}, charges: [非法出租枪支罪]}]}
---
id: company-lends-gun
date: 2019-05-01
facts:
  - {actor: 甲, action: lend_gun, conditions: {fault: intent, unauthorised: true, means: loan, holding: service_gun, is_unit: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"128.2": "unit"}}]}
---
id: lost-gun-unreported
date: 2019-05-01
facts:
  - {actor: 甲, action: fail_to_report_lost_gun, conditions: {fault: negligence, holding: service_gun, grave_result: true, reported_promptly: false}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"129": "1"}}]}
---
id: lost-gun-reported
date: 2019-05-01
facts:
  - {actor: 甲, action: fail_to_report_lost_gun, conditions: {fault: negligence, holding: service_gun, grave_result: true, reported_promptly: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: carry-gun
date: 2019-05-01
facts:
  - {actor: 甲, action: carry_dangerous_item, conditions: {fault: intent, unauthorised: true, in_public_place: true, endangers_public: true, serious: false, air_guns: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"130": "1"}, charges: [非法携带枪支危及公共安全罪]}]}
---
id: carry-knife-not-serious
date: 2019-05-01
facts:
  - {actor: 甲, action: carry_dangerous_item, conditions: {fault: intent, unauthorised: true, in_public_place: true, endangers_public: true, serious: false, controlled_knife: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: carry-knife-serious
date: 2019-05-01
facts:
  - {actor: 甲, action: carry_dangerous_item, conditions: {fault: intent, unauthorised: true, in_public_place: true, endangers_public: true, serious: true, controlled_knife: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"130": "1"}}]}
---
id: carry-little-and-refuse
date: 2019-05-01
facts:
  - {actor: 甲, action: carry_dangerous_item, conditions: {fault: intent, unauthorised: true, in_public_place: true, endangers_public: true, serious: false, explosive: 100 g, refused_to_hand_over: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"130": "1"}}]}
---
id: carry-and-hand-over
date: 2019-05-01
facts:
  - {actor: 甲, action: carry_dangerous_item, conditions: {fault: intent, unauthorised: true, in_public_place: true, endangers_public: true, serious: false, explosive: 500 g, handed_over_all: true, found_no_crime: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: carry-explosive-499g
date: 2019-05-01
facts:
  - {actor: 甲, action: carry_dangerous_item, conditions: {fault: intent, unauthorised: true, in_public_place: true, endangers_public: true, serious: false, explosive: 499 g}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: carry-explosive-500g
date: 2019-05-01
facts:
  - {actor: 甲, action: carry_dangerous_item, conditions: {fault: intent, unauthorised: true, in_public_place: true, endangers_public: true, serious: false, explosive: 500 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"130": "1"}}]}
---
id: carry-firework-powder-999g
date: 2019-05-01
facts:
  - {actor: 甲, action: carry_dangerous_item, conditions: {fault: intent, unauthorised: true, in_public_place: true, endangers_public: true, serious: false, firework_powder: 999 g}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: carry-firework-powder-1000g
date: 2019-05-01
facts:
  - {actor: 甲, action: carry_dangerous_item, conditions: {fault: intent, unauthorised: true, in_public_place: true, endangers_public: true, serious: false, firework_powder: 1000 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"130": "1"}}]}
---
id: carry-detonators-19
date: 2019-05-01
facts:
  - {actor: 甲, action: carry_dangerous_item, conditions: {fault: intent, unauthorised: true, in_public_place: true, endangers_public: true, serious: false, detonators: 19}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: carry-detonators-20
date: 2019-05-01
facts:
  - {actor: 甲, action: carry_dangerous_item, conditions: {fault: intent, unauthorised: true, in_public_place: true, endangers_public: true, serious: false, detonators: 20}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"130": "1"}}]}
---
id: carry-fuse-19m
date: 2019-05-01
facts:
  - {actor: 甲, action: carry_dangerous_item, conditions: {fault: intent, unauthorised: true, in_public_place: true, endangers_public: true, serious: false, fuse: 19 m}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: carry-fuse-20m
date: 2019-05-01
facts:
  - {actor: 甲, action: carry_dangerous_item, conditions: {fault: intent, unauthorised: true, in_public_place: true, endangers_public: true, serious: false, fuse: 20 m}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"130": "1"}}]}
