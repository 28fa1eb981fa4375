id: probation-for-prison
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: true, no_harm_to_community: true}}]
expect: {defendants: [{name: 甲, cited: ["234", "72", "73"], statuses: {"72/1": established, "73/2": established, "73/1": excluded}}]}
---
id: probation-for-detention
date: 2022-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 180 mg_per_100ml, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: true, no_harm_to_community: true}}]
expect: {defendants: [{name: 甲, statuses: {"72": established, "73/1": established, "73/2": excluded}}]}
---
id: probation-without-light-enough-for-probation
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, light_enough_for_probation: false, shows_remorse: true, no_risk_of_reoffending: true, no_harm_to_community: true}}]
expect: {defendants: [{name: 甲, statuses: {"72": excluded, "73": excluded}, sentence: {probation_months: null}}]}
---
id: probation-without-shows-remorse
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, light_enough_for_probation: true, shows_remorse: false, no_risk_of_reoffending: true, no_harm_to_community: true}}]
expect: {defendants: [{name: 甲, statuses: {"72": excluded, "73": excluded}, sentence: {probation_months: null}}]}
---
id: probation-without-no-risk-of-reoffending
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: false, no_harm_to_community: true}}]
expect: {defendants: [{name: 甲, statuses: {"72": excluded, "73": excluded}, sentence: {probation_months: null}}]}
---
id: probation-without-no-harm-to-community
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: true, no_harm_to_community: false}}]
expect: {defendants: [{name: 甲, statuses: {"72": excluded, "73": excluded}, sentence: {probation_months: null}}]}
---
id: community-not-asked-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: true}}]
expect: {defendants: [{name: 甲, statuses: {"72": established}}]}
---
id: community-asked-from-amendment-8
date: 2011-05-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: true}}]
expect: {defendants: [{name: 甲, statuses: {"72": excluded}}]}
---
id: three-years-may-be-suspended
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: true, no_harm_to_community: true, confessed: true, reconciled_with_victim: true, behaved_well_in_custody: true}}]
expect: {defendants: [{name: 甲, sentence: {months: 36}, statuses: {"72": established}}]}
---
id: over-three-years-may-not
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: true, no_harm_to_community: true, victim_was_vulnerable: true}}]
expect: {defendants: [{name: 甲, statuses: {"72": excluded}, sentence: {probation_months: null}}]}
---
id: probation-lasts-a-year-at-least
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: true, no_harm_to_community: true, confessed: true, way_of_coming_forward: to_authorities, compensated_victim: true}}]
expect: {defendants: [{name: 甲, sentence: {sanction: fixed_term, probation_months: 12}}]}
---
id: minor-must-get-probation
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: true, no_harm_to_community: true, age: 17}}]
expect: {defendants: [{name: 甲, statuses: {"72/2": established, "72/1": excluded}}]}
---
id: pregnant-must-get-probation
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: true, no_harm_to_community: true, pregnant_at_trial: true}}]
expect: {defendants: [{name: 甲, statuses: {"72/2": established}}]}
---
id: 74-may-get-probation
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: true, no_harm_to_community: true, age: 74}}]
expect: {defendants: [{name: 甲, statuses: {"72/1": established, "72/2": excluded}}]}
---
id: 75-must-get-probation
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: true, no_harm_to_community: true, age: 75}}]
expect: {defendants: [{name: 甲, statuses: {"72/2": established}}]}
---
id: minor-first-offender-before-amendment-8
date: 2008-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: true, age: 17}}]
expect: {defendants: [{name: 甲, statuses: {"72/2": established}}]}
---
id: restraining-order
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: true, no_harm_to_community: true, restraining_order_needed: true}}]
expect: {defendants: [{name: 甲, statuses: {"72/1": established, "72/3": established}}]}
---
id: recidivist-gets-no-probation
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: true, no_harm_to_community: true, prior_sentence: imprisonment, prior_released_on: 2021-01-01}}]
expect: {defendants: [{name: 甲, cited: ["234", "65", "74"], sentence: {probation_months: null}}]}
---
id: group-leader-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: true, no_harm_to_community: true, role: ringleader, in_criminal_group: true}}]
expect: {defendants: [{name: 甲, statuses: {"72": established, "74": excluded}}]}
---
id: group-leader-from-amendment-8
date: 2011-05-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, light_enough_for_probation: true, shows_remorse: true, no_risk_of_reoffending: true, no_harm_to_community: true, role: ringleader, in_criminal_group: true}}]
expect: {defendants: [{name: 甲, statuses: {"72": excluded, "74/2": established}, sentence: {probation_months: null}}]}
