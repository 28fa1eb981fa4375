id: obstruct-by-violence
date: 2019-05-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: official, on_lawful_duty: true, violence: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.1": "1"}, charges: [妨害公务罪]}]}
---
id: obstruct-by-threat
date: 2019-05-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: official, on_lawful_duty: true, violence: false, threat: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.1": "1"}}]}
---
id: obstruct-without-force
date: 2019-05-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: official, on_lawful_duty: true, violence: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: obstruct-unlawful-duty
date: 2019-05-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: official, on_lawful_duty: false, violence: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: obstruct-by-negligence
date: 2019-05-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: negligence, target: official, on_lawful_duty: true, violence: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: obstruct-at-fifteen
date: 2019-05-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: official, on_lawful_duty: true, violence: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: obstruct-private-guard
date: 2019-05-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: other, on_lawful_duty: true, violence: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: obstruct-deputy
date: 2019-05-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: deputy, on_lawful_duty: true, violence: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.1": "1"}}]}
---
id: obstruct-enforcement-staff
date: 2019-05-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: enforcement_staff, on_lawful_duty: true, violence: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.1": "1"}}]}
---
id: obstruct-red-cross-in-emergency
date: 2019-05-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: red_cross, on_lawful_duty: true, violence: true, in_emergency: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.1": "1"}}]}
---
id: obstruct-red-cross-in-calm
date: 2019-05-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: red_cross, on_lawful_duty: true, violence: true, in_emergency: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: obstruct-state-security-with-consequences
date: 2019-05-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: official, on_lawful_duty: true, violence: false, state_security_task: true, serious_consequences: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.1": "1"}}]}
---
id: obstruct-state-security-without-consequences
date: 2019-05-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: official, on_lawful_duty: true, violence: false, state_security_task: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: police-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: true, slight_injury: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.1": "1"}, statuses: {"277.5": excluded}}]}
---
id: police-aggravated-from-amendment-9
date: 2015-11-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: true, slight_injury: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.1": "1"}, statuses: {"277.5": established}}]}
---
id: police-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: true, slight_injury: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.1": "1"}, statuses: {"277.5": established}, charges: [妨害公务罪]}]}
---
id: police-own-offence-from-amendment-11
date: 2021-03-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: true, slight_injury: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.5": "1"}, charges: [袭警罪]}]}
---
id: police-unhurt-before-interpretation
date: 2025-01-17
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: true, slight_injury: false}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.5": "1"}}]}
---
id: police-unhurt-under-interpretation
date: 2025-01-18
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: true, slight_injury: false}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.1": "1"}}]}
---
id: police-slightly-injured
date: 2025-03-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: true, slight_injury: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.5": "1"}, statuses: {"277.5.1": excluded}}]}
---
id: police-car-smashed
date: 2025-03-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: true, slight_injury: false, attacked_equipment: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.5": "1"}}]}
---
id: police-only-threatened
date: 2025-03-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: false, slight_injury: false, threat: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.1": "1"}}]}
---
id: police-struggle-is-no-assault
date: 2025-03-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: true, slight_injury: true, mere_struggle: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.1": "1"}}]}
---
id: police-rammed-with-danger-to-life
date: 2025-03-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: true, slight_injury: true, deadly_means: true, endangered_life: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.5": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: police-knife-without-danger-to-life
date: 2025-03-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: true, slight_injury: true, deadly_means: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.5": "1"}}]}
---
id: police-two-officers
date: 2025-03-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: true, slight_injury: true, officers_attacked: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.5": "1"}, statuses: {"277.5.1/1": established}}]}
---
id: police-minor-injury
date: 2025-03-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: true, slight_injury: true, minor_injury: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.5": "1"}, statuses: {"277.5.1/1": established}}]}
---
id: police-auxiliary-alone
date: 2025-03-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: auxiliary, on_lawful_duty: true, violence: true, slight_injury: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.1": "1"}}]}
---
id: police-with-auxiliary
date: 2025-03-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: true, slight_injury: true, also_attacked_auxiliary: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.5": "1"}, statuses: {"277.5.1/1": established}}]}
---
id: police-gravely-at-fault
date: 2025-03-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: true, slight_injury: true, gravely_unlawful_policing: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: police-gravely-at-fault-with-consequences
date: 2025-03-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: true, slight_injury: true, gravely_unlawful_policing: true, serious_consequences: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.5": "1"}, statuses: {"277.5.1/2": established}}]}
