id: molestation-woman
date: 2024-01-10
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: violence, victim_female: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [强制猥亵罪], governing: {"237.1": "1"}}]}
---
id: molestation-woman-old-name
date: 2015-10-31
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: violence, victim_female: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [强制猥亵妇女罪], governing: {"237.1": "1"}}]}
---
id: molestation-without-force
date: 2024-01-10
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: molestation-at-15
date: 2024-01-10
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: violence, victim_female: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: molestation-man
date: 2015-11-01
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: violence, victim_female: false}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.1": "1"}}]}
---
id: molestation-man-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: violence, victim_female: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: molestation-insulting-a-man
date: 2024-01-10
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: insult, means: violence, victim_female: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: molestation-insulting-a-woman
date: 2024-01-10
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: insult, means: violence, victim_female: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [强制侮辱罪], governing: {"237.1": "1"}}]}
---
id: molestation-in-public
date: 2024-01-10
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: violence, victim_female: true, in_public: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.1": "2"}}]}
---
id: molestation-vile
date: 2015-11-01
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: violence, victim_female: true, vile: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.1": "2"}}]}
---
id: molestation-vile-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: violence, victim_female: true, vile: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.1": "1"}}]}
---
id: child-molestation-of-13
date: 2024-01-10
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true, victim_age: 13}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [猥亵儿童罪], governing: {"237.3": "1"}, statuses: {"237.4": excluded}, range: [{sanction: fixed_term, min_months: 6, max_months: 60}]}]}
---
id: child-molestation-of-14
date: 2024-01-10
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true, victim_age: 14}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: child-molestation-forced
date: 2024-01-10
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: violence, victim_female: true, victim_age: 13}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.3": "1"}}]}
---
id: child-molestation-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true, victim_age: 13}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.3": "1"}, statuses: {"237.4": established}, range: [{sanction: detention}, {sanction: fixed_term, min_months: 6, max_months: 60}]}]}
---
id: child-molestation-twice
date: 2024-01-10
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true, victim_age: 13, times: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.3": "1"}}]}
---
id: child-molestation-three-times
date: 2021-03-01
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true, victim_age: 13, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.3": "2"}}]}
---
id: child-molestation-three-times-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true, victim_age: 13, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.3": "1"}}]}
---
id: child-molestation-two-children
date: 2024-01-10
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true, victim_age: 13, victims: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.3": "1"}}]}
---
id: child-molestation-three-children
date: 2024-01-10
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true, victim_age: 13, victims: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.3": "2"}}]}
---
id: child-molestation-in-public
date: 2024-01-10
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true, victim_age: 13, in_public: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.3": "1"}}]}
---
id: child-molestation-in-public-and-vile
date: 2024-01-10
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true, victim_age: 13, in_public: true, vile_in_public: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.3": "2"}}]}
---
id: child-molestation-in-public-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true, victim_age: 13, in_public: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.3": "2"}}]}
---
id: child-molestation-slight-injury
date: 2024-01-10
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true, victim_age: 13, harm: slight_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.3": "1"}}]}
---
id: child-molestation-minor-injury
date: 2024-01-10
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true, victim_age: 13, harm: minor_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.3": "2"}}]}
---
id: child-molestation-penetration
date: 2024-01-10
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true, victim_age: 13, penetration: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.3": "2"}}]}
