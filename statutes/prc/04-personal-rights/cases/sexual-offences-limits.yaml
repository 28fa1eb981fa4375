# Arts 236 and 237: each side of the victim's ages.
id: molest-2022-age-13
date: 2022-06-01
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true, victim_age: 13}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.3": "1"}}]}
---
id: molest-2022-age-14
date: 2022-06-01
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true, victim_age: 14}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rape-2019-unforced-13
date: 2019-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, victim_age: 13}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}}]}
---
id: rape-2019-unforced-14
date: 2019-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, victim_age: 14}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rape-2019-in-public-13
date: 2019-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, in_public: true, victim_age: 13}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}}]}
---
id: rape-2019-in-public-14
date: 2019-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, in_public: true, victim_age: 14}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}}]}
---
id: rape-2024-heavier-for-a-girl-13
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, duty_of_care: true, victim_age: 13}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}, statuses: {"236.2": established, "236.3": excluded}}]}
---
id: rape-2024-heavier-for-a-girl-14
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, duty_of_care: true, victim_age: 14}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}, statuses: {"236.2": excluded, "236.3": established}}]}
---
id: rape-2024-heavier-for-a-girl-17
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, duty_of_care: true, victim_age: 17}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}, statuses: {"236.2": excluded, "236.3": established}}]}
---
id: rape-2024-heavier-for-a-girl-18
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, duty_of_care: true, victim_age: 18}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}, statuses: {"236.3": excluded}}]}
---
id: rape-2024-dependence
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, duty_of_care: true, abused_dependence: true, victim_age: 14}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}}]}
---
id: rape-2024-dependence-17
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, duty_of_care: true, abused_dependence: true, victim_age: 17}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}}]}
---
id: rape-2024-dependence-18
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, duty_of_care: true, abused_dependence: true, victim_age: 18}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rape-2024-dependence-of-a-girl
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, age: 15, occasional_and_minor: true, duty_of_care: true, abused_dependence: true, victim_age: 13}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rape-2024-hiv-17
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, hiv_infection: true, victim_age: 17}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}}]}
---
id: rape-2024-hiv-18
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, hiv_infection: true, victim_age: 18}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}}]}
---
id: molest-2019-age-13
date: 2019-06-01
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true, victim_age: 13}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"237.3": "1"}}]}
---
id: molest-2019-age-14
date: 2019-06-01
facts: [{actor: 甲, action: molest, conditions: {fault: intent, conduct: molestation, means: no_force, victim_female: true, victim_age: 14}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
