# Arts 232, 234 and 236: each element and each listed circumstance.
id: child-kills-2022-maimed
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, age: 12, child_offence_heinous: true, top_procuratorate_approved: true, harm: serious_injury, especially_cruel: true, severe_disability: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"232": "2"}}]}
---
id: child-kills-2022-not-liable-harm-minor-injury
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, age: 12, child_offence_heinous: true, top_procuratorate_approved: true, harm: minor_injury, especially_cruel: true, severe_disability: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: child-kills-2022-not-liable-not-especially-cruel
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, age: 12, child_offence_heinous: true, top_procuratorate_approved: true, harm: serious_injury, especially_cruel: false, severe_disability: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: child-kills-2022-not-liable-not-severe-disability
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, age: 12, child_offence_heinous: true, top_procuratorate_approved: true, harm: serious_injury, especially_cruel: true, severe_disability: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: child-kills-2022-not-liable-capacity-none
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, age: 12, child_offence_heinous: true, top_procuratorate_approved: true, harm: serious_injury, especially_cruel: true, severe_disability: true, capacity: none}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: child-kills-2022-not-liable-is-unit
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, age: 12, child_offence_heinous: true, top_procuratorate_approved: true, harm: serious_injury, especially_cruel: true, severe_disability: true, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: child-injures-2022-maimed
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, age: 12, child_offence_heinous: true, top_procuratorate_approved: true, harm: serious_injury, especially_cruel: true, severe_disability: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"234": "3"}}]}
---
id: child-injures-2022-not-liable-harm-minor-injury
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, age: 12, child_offence_heinous: true, top_procuratorate_approved: true, harm: minor_injury, especially_cruel: true, severe_disability: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: child-injures-2022-not-liable-not-especially-cruel
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, age: 12, child_offence_heinous: true, top_procuratorate_approved: true, harm: serious_injury, especially_cruel: false, severe_disability: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: child-injures-2022-not-liable-not-severe-disability
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, age: 12, child_offence_heinous: true, top_procuratorate_approved: true, harm: serious_injury, especially_cruel: true, severe_disability: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: child-injures-2022-not-liable-not-top-procuratorate-approved
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, age: 12, child_offence_heinous: true, top_procuratorate_approved: false, harm: serious_injury, especially_cruel: true, severe_disability: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: injury-2025-cruel-but-minor
date: 2025-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, especially_cruel: true, severe_disability: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"234": "1"}}]}
---
id: injury-2025-insane
date: 2025-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, capacity: none}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: injury-2025-unit
date: 2025-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: death, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: injury-2025-negligent-harm-to-police
date: 2025-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: negligence, harm: death, revenge_on_police: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"233": "2"}, statuses: {"234.2": excluded}}]}
---
id: killing-2025-negligent-harm-to-police
date: 2025-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: negligence, harm: death, revenge_on_police: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"233": "2"}, statuses: {"232.2": excluded}}]}
---
id: killing-2025-negligence-is-no-attempt
date: 2025-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: negligence, harm: serious_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"235": "1"}, statuses: {"232.3": excluded}}]}
---
id: killing-2025-outcome-not-stated
date: 2025-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"232": "2"}, statuses: {"232.3": excluded}}]}
---
id: rape-2019-no-offence
date: 2019-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: negligence, means: violence}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rape-2024-no-offence
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: negligence, means: violence}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rape-2019-too-young
date: 2019-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, age: 13}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rape-2019-aggravated-vile
date: 2019-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, vile: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}}]}
---
id: rape-2019-aggravated-victims-3
date: 2019-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victims: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}}]}
---
id: rape-2019-aggravated-gang-rape
date: 2019-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, gang_rape: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}}]}
---
id: rape-2019-aggravated-harm-serious-injury
date: 2019-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, harm: serious_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}}]}
---
id: rape-2019-adolescent
date: 2019-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, age: 15, victim_age: 13, occasional_and_minor: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rape-2019-adolescent-not-occasional
date: 2019-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, age: 15, victim_age: 13}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}}]}
---
id: minor-2024-heavier-entered-home-or-dormitory
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 16, entered_home_or_dormitory: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}, statuses: {"236.3": established}}]}
---
id: minor-2024-heavier-vulnerable-victim
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 16, vulnerable_victim: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}, statuses: {"236.3": established}}]}
---
id: minor-2024-heavier-through-other-minors
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 16, through_other_minors: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}, statuses: {"236.3": established}}]}
---
id: minor-2024-heavier-prior-sexual-offence
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 16, prior_sexual_offence: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}, statuses: {"236.3": established}}]}
---
id: minor-2024-heavier-venereal-disease
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 16, venereal_disease: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}, statuses: {"236.3": established}}]}
---
id: minor-2024-vile-duty-of-care
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 16, duty_of_care: true, repeatedly: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}, statuses: {"236.3": excluded}}]}
---
id: minor-2024-vile-through-other-minors
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 16, through_other_minors: true, repeatedly: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}, statuses: {"236.3": excluded}}]}
---
id: minor-2024-vile-tortured
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 16, tortured: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}, statuses: {"236.3": excluded}}]}
---
id: minor-2024-vile-confined-or-drugged
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 16, confined_or_drugged: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}, statuses: {"236.3": excluded}}]}
---
id: minor-2024-vile-disabled-victim-pregnant
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 16, disabled_victim_pregnant: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}, statuses: {"236.3": excluded}}]}
---
id: minor-2024-vile-coerced-with-images
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 16, coerced_with_images: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}, statuses: {"236.3": excluded}}]}
---
id: minor-2024-vile-images-spread
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 16, images_spread: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}, statuses: {"236.3": excluded}}]}
---
id: minor-2024-repeated-alone
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 16, repeatedly: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "1"}}]}
---
id: minor-2024-dependence-without-care
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: no_force, victim_age: 16, abused_dependence: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: minor-2024-girl-infected
date: 2024-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 12, venereal_disease: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"236": "2"}}]}
