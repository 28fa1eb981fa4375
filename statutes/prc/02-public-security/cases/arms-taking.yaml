id: steal-powder-guns-0
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, powder_guns: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: steal-powder-guns-1
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, powder_guns: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}}]}
---
id: steal-powder-guns-4
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, powder_guns: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}}]}
---
id: steal-powder-guns-5
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, powder_guns: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "2"}}]}
---
id: steal-air-guns-1
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, air_guns: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: steal-air-guns-2
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, air_guns: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}}]}
---
id: steal-air-guns-9
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, air_guns: 9}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}}]}
---
id: steal-air-guns-10
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, air_guns: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "2"}}]}
---
id: steal-military-rounds-9
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, military_rounds: 9}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: steal-military-rounds-10
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, military_rounds: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}}]}
---
id: steal-military-rounds-49
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, military_rounds: 49}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}}]}
---
id: steal-military-rounds-50
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, military_rounds: 50}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "2"}}]}
---
id: steal-air-pellets-499
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, air_pellets: 499}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: steal-air-pellets-500
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, air_pellets: 500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}}]}
---
id: steal-air-pellets-2499
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, air_pellets: 2499}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}}]}
---
id: steal-air-pellets-2500
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, air_pellets: 2500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "2"}}]}
---
id: steal-other-rounds-99
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, other_rounds: 99}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: steal-other-rounds-100
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, other_rounds: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}}]}
---
id: steal-other-rounds-499
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, other_rounds: 499}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}}]}
---
id: steal-other-rounds-500
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, other_rounds: 500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "2"}}]}
---
id: steal-explosive-999g
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, explosive: 999 g}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: steal-explosive-1000g
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, explosive: 1000 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}}]}
---
id: steal-explosive-4999g
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, explosive: 4999 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}}]}
---
id: steal-explosive-5000g
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, explosive: 5000 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "2"}}]}
---
id: steal-firework-powder-2999g
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, firework_powder: 2999 g}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: steal-firework-powder-3000g
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, firework_powder: 3000 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}}]}
---
id: steal-firework-powder-14999g
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, firework_powder: 14999 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}}]}
---
id: steal-firework-powder-15000g
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, firework_powder: 15000 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "2"}}]}
---
id: steal-detonators-29
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, detonators: 29}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: steal-detonators-30
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, detonators: 30}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}}]}
---
id: steal-detonators-149
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, detonators: 149}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}}]}
---
id: steal-detonators-150
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, detonators: 150}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "2"}}]}
---
id: steal-fuse-29m
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, fuse: 29 m}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: steal-fuse-30m
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, fuse: 30 m}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}}]}
---
id: steal-fuse-149m
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, fuse: 149 m}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}}]}
---
id: steal-fuse-150m
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, fuse: 150 m}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "2"}}]}
---
id: steal-military-gun
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, military_guns: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "2"}, charges: [盗窃枪支罪]}]}
---
id: steal-grenade
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, grenades: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "2"}}]}
---
id: steal-from-police
date: 2019-05-01
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, military_rounds: 10, from_authorities: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "2"}}]}
---
id: steal-toxin-before-amendment-3
date: 2001-12-28
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, dangerous_substance: true, endangers_public: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: steal-toxin-from-amendment-3
date: 2001-12-29
facts:
  - {actor: 甲, action: steal_arms, conditions: {fault: intent, means: theft, dangerous_substance: true, endangers_public: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.1": "1"}, charges: [盗窃危险物质罪]}]}
---
id: rob-gun
date: 2019-05-01
facts:
  - {actor: 甲, action: rob_arms, conditions: {fault: intent, means: violence, powder_guns: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.2": "1"}, charges: [抢劫枪支罪]}]}
---
id: rob-toxin-before-amendment-3
date: 2001-12-28
facts:
  - {actor: 甲, action: rob_arms, conditions: {fault: intent, means: violence, dangerous_substance: true, endangers_public: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rob-toxin-from-amendment-3
date: 2001-12-29
facts:
  - {actor: 甲, action: rob_arms, conditions: {fault: intent, means: violence, dangerous_substance: true, endangers_public: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.2": "1"}}]}
---
id: gun-robbery-at-fifteen
date: 2023-06-01
facts:
  - {actor: 甲, action: rob_arms, act: act1, conditions: {fault: intent, age: 15, means: violence, powder_guns: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"127.3": "1"}, charges: [抢劫罪]}]}
---
id: gun-robbery-at-thirteen
date: 2023-06-01
facts:
  - {actor: 甲, action: rob_arms, act: act1, conditions: {fault: intent, age: 13, means: violence, powder_guns: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
