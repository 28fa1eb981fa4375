id: snatching-999
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 999 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: snatching-1000
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 1000 yuan}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"267.1": "1"}}]}
---
id: snatching-2999
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 2999 yuan}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"267.1": "1"}}]}
---
id: snatching-3000
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 3000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [抢夺罪], governing: {"267.1": "1"}}]}
---
id: snatching-29999
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 29999 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "1"}, statuses: {"267.1/2": excluded}}]}
---
id: snatching-30000
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 30000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "1"}, statuses: {"267.1/2": open}}]}
---
id: snatching-79999
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 79999 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "1"}}]}
---
id: snatching-80000
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 80000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "2"}}]}
---
id: snatching-199999
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 199999 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "2"}, statuses: {"267.1/3": excluded}}]}
---
id: snatching-200000
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 200000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "2"}, statuses: {"267.1/3": open}}]}
---
id: snatching-399999
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 399999 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "2"}}]}
---
id: snatching-400000
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 400000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "3"}}]}
---
id: snatching-vehicle-499
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 499 yuan, from_vehicle: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: snatching-vehicle-1499
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 1499 yuan, from_vehicle: true}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: snatching-vehicle-1500
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 1500 yuan, from_vehicle: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "1"}}]}
---
id: snatching-vehicle-39999
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 39999 yuan, from_vehicle: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "1"}}]}
---
id: snatching-vehicle-40000
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 40000 yuan, from_vehicle: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "2"}}]}
---
id: snatching-vehicle-199999
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 199999 yuan, from_vehicle: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "2"}}]}
---
id: snatching-vehicle-200000
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 200000 yuan, from_vehicle: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "3"}}]}
---
id: snatching-prior-1500
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 1500 yuan, prior_snatching_conviction: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "1"}}]}
---
id: snatching-prior-does-not-raise-bracket
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 40000 yuan, prior_snatching_conviction: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "1"}}]}
---
id: snatching-twice
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 300 yuan, times: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: snatching-three-times
date: 2015-11-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 300 yuan, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "1"}}]}
---
id: snatching-three-times-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 300 yuan, times: 3}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: snatching-three-in-a-year-halves
date: 2015-10-31
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 1500 yuan, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "1"}}]}
---
id: snatching-serious-injury
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 3000 yuan, harm: serious_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "2"}}]}
---
id: snatching-death
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 3000 yuan, harm: death}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.1": "3"}}]}
---
id: snatching-armed
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 100 yuan, carried_weapon: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [抢劫罪], governing: {"267.2": "1"}}]}
---
id: snatching-armed-and-resisting
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 100 yuan, carried_weapon: true, violence_on_the_spot: true, to_keep_loot_or_escape: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"267.2": "1"}}]}
---
id: snatching-dragging-from-vehicle
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 5000 yuan, from_vehicle: true, dragged_or_rammed: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [抢劫罪], governing: {"263": "1"}}]}
---
id: snatching-risking-injury-from-vehicle
date: 2019-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 5000 yuan, from_vehicle: true, accepted_risk_of_injury: true, harm: minor_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "1"}}]}
---
id: looting-found-large
date: 2019-06-01
facts: [{actor: 甲, action: loot_in_crowd, conditions: {fault: intent, crowd_gathered: true, active_participant: true, large: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"268": "1"}}]}
---
id: looting-bystander
date: 2019-06-01
facts: [{actor: 甲, action: loot_in_crowd, conditions: {fault: intent, crowd_gathered: true, active_participant: false, large: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: looting-timber-4.9
date: 2019-06-01
facts: [{actor: 甲, action: loot_in_crowd, conditions: {fault: intent, crowd_gathered: true, active_participant: true, large: false, timber: 4.9 m3}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: looting-timber-5
date: 2019-06-01
facts: [{actor: 甲, action: loot_in_crowd, conditions: {fault: intent, crowd_gathered: true, active_participant: true, large: false, timber: 5 m3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"268": "1"}}]}
---
id: looting-timber-19.9
date: 2019-06-01
facts: [{actor: 甲, action: loot_in_crowd, conditions: {fault: intent, crowd_gathered: true, active_participant: true, large: false, timber: 19.9 m3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"268": "1"}}]}
---
id: looting-timber-20
date: 2019-06-01
facts: [{actor: 甲, action: loot_in_crowd, conditions: {fault: intent, crowd_gathered: true, active_participant: true, large: false, timber: 20 m3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"268": "2"}}]}
