id: rape-plain
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [强奸罪], governing: {"236": "1"}, statuses: {"236.2": excluded}}]}
---
id: rape-at-14
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, age: 14}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}}]}
---
id: rape-at-13
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, age: 13}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rape-consenting-14
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, victim_age: 14}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rape-consenting-13
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, victim_age: 13}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}, statuses: {"236.2": established}}]}
---
id: rape-girl-of-10
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}}]}
---
id: rape-girl-of-9
date: 2021-03-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}}]}
---
id: rape-girl-of-9-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}}]}
---
id: rape-girl-in-public
date: 2021-03-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 12, in_public: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}}]}
---
id: rape-girl-in-public-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 12, in_public: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}}]}
---
id: rape-woman-in-public
date: 2010-01-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, in_public: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}}]}
---
id: rape-two-victims
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victims: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}}]}
---
id: rape-three-victims
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victims: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}}]}
---
id: rape-gang
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, gang_rape: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}}]}
---
id: rape-minor-injury
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, harm: minor_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}}]}
---
id: rape-serious-injury
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, harm: serious_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}}]}
---
id: rape-girl-injured
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 13, harm: minor_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}}]}
---
id: rape-teenager-injured
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 14, harm: minor_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}, statuses: {"236.3": established}}]}
---
id: rape-long-term-of-17
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 17, long_term: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}}]}
---
id: rape-long-term-of-18
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 18, long_term: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}}]}
---
id: rape-hiv-of-17
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 17, hiv_infection: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}}]}
---
id: rape-adolescents-at-15
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, age: 15, victim_age: 13, occasional_and_minor: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rape-adolescents-at-16
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, age: 16, victim_age: 13, occasional_and_minor: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}}]}
---
id: rape-soldiers-wife
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, coerced_serviceman_wife: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}, statuses: {"259.2": established}}]}
---
id: carer-of-15
date: 2021-03-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, duty_of_care: true, victim_age: 15}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236-1": "1"}}]}
---
id: carer-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, duty_of_care: true, victim_age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: carer-of-16
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, duty_of_care: true, victim_age: 16}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: carer-of-13
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, duty_of_care: true, victim_age: 13}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}}]}
---
id: carer-long-term
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, duty_of_care: true, victim_age: 15, long_term: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236-1": "2"}}]}
---
id: carer-abuses-dependence
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, duty_of_care: true, victim_age: 17, abused_dependence: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}}]}
---
id: carer-uses-force
date: 2024-01-10
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, duty_of_care: true, victim_age: 15}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}}]}
