id: last-day-of-the-five-years
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, prior_sentence: imprisonment, prior_released_on: 2017-06-02}}]
expect: {defendants: [{name: 甲, cited: ["263", "52", "53", "65"], lawful_range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: fifth-anniversary-of-release
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, prior_sentence: imprisonment, prior_released_on: 2017-06-01}}]
expect: {defendants: [{name: 甲, statuses: {"65": excluded}}]}
---
id: on-the-day-of-release
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, prior_sentence: imprisonment, prior_released_on: 2022-06-01}}]
expect: {defendants: [{name: 甲, statuses: {"65": established}}]}
---
id: day-before-release
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, prior_sentence: imprisonment, prior_released_on: 2022-06-02}}]
expect: {defendants: [{name: 甲, statuses: {"65": excluded}}]}
---
id: five-years-found-without-a-date
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, prior_sentence: imprisonment, within_five_years_of_release: true}}]
expect: {defendants: [{name: 甲, statuses: {"65": established}}]}
---
id: release-date-unknown
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, prior_sentence: imprisonment}}]
expect: {defendants: [{name: 甲, statuses: {"65": excluded}}]}
---
id: prior-was-detention
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, prior_sentence: below_imprisonment, prior_released_on: 2021-01-01}}]
expect: {defendants: [{name: 甲, statuses: {"65": excluded}}]}
---
id: prior-was-suspended
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, prior_sentence: suspended, prior_released_on: 2021-01-01}}]
expect: {defendants: [{name: 甲, statuses: {"65": excluded}}]}
---
id: prior-was-negligent
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, prior_sentence: imprisonment, prior_released_on: 2021-01-01, prior_was_negligent: true}}]
expect: {defendants: [{name: 甲, statuses: {"65": excluded}}]}
---
id: new-offence-is-negligent
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {harm: death, fault: negligence, prior_sentence: imprisonment, prior_released_on: 2021-01-01}}]
expect: {defendants: [{name: 甲, statuses: {"65": excluded}}]}
---
id: new-offence-earns-only-detention
date: 2022-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 180 mg_per_100ml, prior_sentence: imprisonment, prior_released_on: 2021-01-01}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"65": excluded}}]}
---
id: prior-as-a-minor
date: 2011-05-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, prior_sentence: imprisonment, prior_released_on: 2009-01-01, prior_was_as_minor: true}}]
expect: {defendants: [{name: 甲, statuses: {"65": excluded}}]}
---
id: prior-as-a-minor-judged-before-amendment-8
date: 2010-06-01
judged: 2011-04-30
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, prior_sentence: imprisonment, prior_released_on: 2009-01-01, prior_was_as_minor: true}}]
expect: {defendants: [{name: 甲, statuses: {"65": established}}]}
---
id: prior-as-a-minor-judged-from-amendment-8
date: 2010-06-01
judged: 2011-05-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, prior_sentence: imprisonment, prior_released_on: 2009-01-01, prior_was_as_minor: true}}]
expect: {defendants: [{name: 甲, statuses: {"65": excluded}}]}
---
id: state-security-again-after-any-time
date: 2022-06-01
facts: [{actor: 甲, action: betray_state, conditions: {fault: intent, colluded_with: foreign_state, endangers_sovereignty: true, prior_special_offence: state_security, prior_sentence: imprisonment, prior_released_on: 1999-01-01}}]
expect: {defendants: [{name: 甲, statuses: {"66": established, "65": excluded}}]}
---
id: special-recidivist-is-not-counted-twice
date: 2022-06-01
facts: [{actor: 甲, action: betray_state, conditions: {fault: intent, colluded_with: foreign_state, endangers_sovereignty: true, prior_special_offence: state_security, prior_sentence: imprisonment, prior_released_on: 2021-01-01}}]
expect: {defendants: [{name: 甲, statuses: {"66": established, "65": excluded}}]}
---
id: ordinary-offence-after-a-special-one
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, prior_special_offence: terrorism, prior_sentence: imprisonment, prior_released_on: 1999-01-01}}]
expect: {defendants: [{name: 甲, statuses: {"66": excluded, "65": excluded}}]}
---
id: terrorism-after-mafia-before-amendment-8
date: 2011-04-30
judged: 2012-01-01
facts: [{actor: 甲, action: join_terrorist_group, conditions: {fault: intent, terrorist_group: true, part: leader, prior_special_offence: mafia}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"66": excluded}}]}
---
id: terrorism-after-mafia-from-amendment-8
date: 2011-05-01
facts: [{actor: 甲, action: join_terrorist_group, conditions: {fault: intent, terrorist_group: true, part: leader, prior_special_offence: mafia}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"66": established}}]}
