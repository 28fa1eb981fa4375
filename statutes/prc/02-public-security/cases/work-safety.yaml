id: work-deaths-0
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, deaths: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: work-deaths-1
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.1": "1"}}]}
---
id: work-deaths-2
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, deaths: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.1": "1"}}]}
---
id: work-deaths-3
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, deaths: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.1": "2"}}]}
---
id: work-serious-injuries-2
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, serious_injuries: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: work-serious-injuries-3
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, serious_injuries: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.1": "1"}}]}
---
id: work-serious-injuries-9
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, serious_injuries: 9}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.1": "1"}}]}
---
id: work-serious-injuries-10
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, serious_injuries: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.1": "2"}}]}
---
id: work-economic-loss-999999
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, economic_loss: 999999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: work-economic-loss-1000000
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, economic_loss: 1000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.1": "1"}}]}
---
id: work-economic-loss-4999999
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, economic_loss: 4999999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.1": "1"}}]}
---
id: work-economic-loss-5000000
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, economic_loss: 5000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.1": "2"}}]}
---
id: forced-deaths-0
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, directs_work: true, knew_of_hazard: true, compelled_workers: true, deaths: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forced-deaths-1
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, directs_work: true, knew_of_hazard: true, compelled_workers: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.2": "1"}}]}
---
id: forced-deaths-2
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, directs_work: true, knew_of_hazard: true, compelled_workers: true, deaths: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.2": "1"}}]}
---
id: forced-deaths-3
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, directs_work: true, knew_of_hazard: true, compelled_workers: true, deaths: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.2": "2"}}]}
---
id: forced-serious-injuries-2
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, directs_work: true, knew_of_hazard: true, compelled_workers: true, serious_injuries: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forced-serious-injuries-3
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, directs_work: true, knew_of_hazard: true, compelled_workers: true, serious_injuries: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.2": "1"}}]}
---
id: forced-serious-injuries-9
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, directs_work: true, knew_of_hazard: true, compelled_workers: true, serious_injuries: 9}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.2": "1"}}]}
---
id: forced-serious-injuries-10
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, directs_work: true, knew_of_hazard: true, compelled_workers: true, serious_injuries: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.2": "2"}}]}
---
id: forced-economic-loss-999999
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, directs_work: true, knew_of_hazard: true, compelled_workers: true, economic_loss: 999999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forced-economic-loss-1000000
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, directs_work: true, knew_of_hazard: true, compelled_workers: true, economic_loss: 1000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.2": "1"}}]}
---
id: forced-economic-loss-4999999
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, directs_work: true, knew_of_hazard: true, compelled_workers: true, economic_loss: 4999999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.2": "1"}}]}
---
id: forced-economic-loss-5000000
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, mainly_responsible: true, directs_work: true, knew_of_hazard: true, compelled_workers: true, economic_loss: 5000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.2": "2"}}]}
---
id: work-three-dead-lesser-share
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, deaths: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.1": "1"}, charges: [重大责任事故罪]}]}
---
id: work-within-the-rules
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: false, deaths: 3}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: work-outside-enterprise-before-amendment-6
date: 2006-06-28
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, deaths: 1, enterprise_worker: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: work-outside-enterprise-from-amendment-6
date: 2006-06-29
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, deaths: 1, enterprise_worker: false}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.1": "1"}}]}
---
id: forced-before-amendment-6
date: 2006-06-28
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, deaths: 1, enterprise_worker: true, forced_risky_work: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.1": "1"}}]}
---
id: forced-from-amendment-6
date: 2006-06-29
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, deaths: 1, enterprise_worker: true, forced_risky_work: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.2": "1"}, charges: [强令违章冒险作业罪]}]}
---
id: organised-before-amendment-11
date: 2021-02-28
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, deaths: 1, directs_work: true, organised_despite_major_hazard: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.1": "1"}}]}
---
id: organised-from-amendment-11
date: 2021-03-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, deaths: 1, directs_work: true, organised_despite_major_hazard: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.2": "1"}, charges: [组织他人违章冒险作业罪]}]}
---
id: minor-hazard-hidden-before-2022
date: 2022-12-18
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, deaths: 1, directs_work: true, knew_of_hazard: true, hid_hazard: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.2": "1"}}]}
---
id: minor-hazard-hidden-from-2022
date: 2022-12-19
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, deaths: 1, directs_work: true, knew_of_hazard: true, hid_hazard: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.1": "1"}}]}
---
id: work-unlicensed-and-rescued
date: 2019-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: negligence, broke_safety_rules: true, deaths: 1, no_safety_licence: true, helped_rescue: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.1": "1"}, statuses: {"134.3/1": established, "134.3/2": established}}]}
---
id: alarms-off-before-amendment-11
date: 2021-02-28
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: intent, broke_safety_rules: true, real_danger: true, disabled_safety_systems: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: alarms-off-from-amendment-11
date: 2021-03-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: intent, broke_safety_rules: true, real_danger: true, disabled_safety_systems: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134-1": "1"}}]}
---
id: alarms-off-no-real-danger
date: 2023-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: intent, broke_safety_rules: true, real_danger: false, disabled_safety_systems: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: alarms-off-and-a-death
date: 2023-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: intent, broke_safety_rules: true, real_danger: true, disabled_safety_systems: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134.1": "1"}}]}
---
id: alarms-off-and-repaired
date: 2023-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: intent, broke_safety_rules: true, real_danger: true, disabled_safety_systems: true, removed_hazard_and_repented: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"134-1": "1"}, statuses: {"134-1.2": established}}]}
---
id: alarms-off-found-no-crime
date: 2023-05-01
facts:
  - {actor: 甲, action: work_unsafely, conditions: {fault: intent, broke_safety_rules: true, real_danger: true, disabled_safety_systems: true, removed_hazard_and_repented: true, found_no_crime: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
