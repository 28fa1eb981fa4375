id: no-circumstance
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {kind: limit}]}]}]}
---
id: aged-15
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: serious_injury, age: 15}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 60}]}, {source: person/under_sixteen, percent: [-30, -60]}, {kind: limit}]}]}]}
---
id: aged-16
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, age: 16}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: person/under_eighteen, percent: [-10, -50]}, {kind: limit}]}]}]}
---
id: aged-17
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, age: 17}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: person/under_eighteen, percent: [-10, -50]}, {kind: limit}]}]}]}
---
id: aged-18
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, age: 18}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {kind: limit}]}]}]}
---
id: aged-74
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, age: 74}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {kind: limit}]}]}]}
---
id: aged-75
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, age: 75}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: person/old_intent, percent: [0, -40]}, {kind: limit}]}]}]}
---
id: aged-75-and-negligent
date: 2022-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 1, age: 75}}]
expect: {defendants: [{name: 甲, counts: [{article: "133", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: person/old_negligence, percent: [-20, -50]}, {kind: limit}]}]}]}
---
id: blind
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, is_blind: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: person/deaf_or_blind, percent: [0, -50]}, {kind: limit}]}]}]}
---
id: attempt
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, stage: attempt}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: attempt/attempt, percent: [0, -50]}, {kind: limit}]}]}]}
---
id: accessory
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, role: accessory}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: accessory/accessory, percent: [-20, -50]}, {kind: limit}]}]}]}
---
id: accessory-in-a-minor-offence
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, role: accessory, offence_is_minor: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: accessory/accessory_minor, percent: [-50, -50]}, {kind: limit}]}]}]}
---
id: age-and-role-come-before-confession
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, confessed: true, role: accessory, age: 17}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: person/under_eighteen, percent: [-10, -50]}, {source: accessory/accessory, percent: [-20, -50]}, {source: admission/confession, percent: [0, -20]}, {kind: limit}]}]}]}
---
id: surrender
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, confessed: true, way_of_coming_forward: to_authorities}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: admission/surrender, percent: [0, -40]}, {kind: limit}]}]}]}
---
id: surrender-in-bad-faith
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, confessed: true, way_of_coming_forward: to_authorities, surrendered_in_bad_faith: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {kind: limit}]}]}]}
---
id: graver-offence-volunteered
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, volunteered_in_custody: graver_same_kind}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: admission/graver_offence, percent: [-10, -30]}, {kind: limit}]}]}]}
---
id: confession-averted-harm
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, confessed: true, confession_averted_grave_harm: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: admission/averted_harm, percent: [-30, -50]}, {kind: limit}]}]}]}
---
id: admission-in-court
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, pleaded_guilty_in_court: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: admission/in_court, percent: [0, -10]}, {kind: limit}]}]}]}
---
id: admission-in-court-after-confession
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, pleaded_guilty_in_court: true, confessed: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: admission/confession, percent: [0, -20]}, {kind: limit}]}]}]}
---
id: good-conduct-in-custody
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, behaved_well_in_custody: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: admission/custody, percent: [0, -10]}, {kind: limit}]}]}]}
---
id: merit
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, merit_deed: helped_capture}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: merit/ordinary, percent: [0, -20]}, {kind: limit}]}]}]}
---
id: major-merit
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, merit_deed: helped_capture, merit_case_major: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: merit/major, percent: [-20, -50]}, {kind: limit}]}]}]}
---
id: restitution
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, made_restitution: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: amends/restitution, percent: [0, -30]}, {kind: limit}]}]}]}
---
id: paid-and-forgiven
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, compensated_victim: true, forgiven_by_victim: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: amends/paid_and_forgiven, percent: [0, -40]}, {kind: limit}]}]}]}
---
id: paid-only
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, compensated_victim: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: amends/paid, percent: [0, -30]}, {kind: limit}]}]}]}
---
id: forgiven-only
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, forgiven_by_victim: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: amends/forgiven, percent: [0, -20]}, {kind: limit}]}]}]}
---
id: reconciliation-takes-in-payment
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, reconciled_with_victim: true, compensated_victim: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: amends/reconciled, percent: [0, -50]}, {kind: limit}]}]}]}
---
id: plea-takes-in-confession
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, accepted_guilt_and_penalty: true, confessed: true, behaved_well_in_custody: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: plea/alone, percent: [0, -30]}, {kind: limit}]}]}]}
---
id: plea-with-surrender
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, accepted_guilt_and_penalty: true, confessed: true, way_of_coming_forward: to_authorities}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: plea/with_ground, percent: [0, -60]}, {kind: limit}]}]}]}
---
id: plea-with-surrender-in-a-minor-offence
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, accepted_guilt_and_penalty: true, confessed: true, way_of_coming_forward: to_authorities, offence_is_minor: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: plea/minor, percent: [-60, -60]}, {kind: limit}]}]}]}
---
id: recidivist
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, prior_sentence: imprisonment, prior_released_on: 2021-01-01}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: record/recidivist, percent: [10, 40]}, {kind: limit}]}]}]}
---
id: older-prior
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, prior_sentence: imprisonment, prior_released_on: 2010-01-01}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: record/prior, percent: [0, 10]}, {kind: limit}]}]}]}
---
id: negligent-prior
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, prior_sentence: imprisonment, prior_released_on: 2021-01-01, prior_was_negligent: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {kind: limit}]}]}]}
---
id: prior-as-a-minor
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, prior_sentence: imprisonment, prior_released_on: 2021-01-01, prior_was_as_minor: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {kind: limit}]}]}]}
---
id: vulnerable-victim
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, victim_was_vulnerable: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: setting/vulnerable, percent: [0, 20]}, {kind: limit}]}]}]}
---
id: during-a-disaster
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, done_during_disaster: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: setting/disaster, percent: [0, 20]}, {kind: limit}]}]}]}
---
id: negligence-during-a-disaster
date: 2022-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 1, done_during_disaster: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "133", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {kind: limit}]}]}]}
---
id: lightening-stops-at-the-minimum
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, confessed: true, reconciled_with_victim: true, behaved_well_in_custody: true}}]
expect: {defendants: [{name: 甲, sentence: {sanction: fixed_term, months: 36}}]}
---
id: aggravation-stops-at-the-maximum
date: 2022-06-01
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 499000 yuan, victim_was_vulnerable: true, done_during_disaster: true, prior_sentence: imprisonment, prior_released_on: 2021-01-01}}]
expect: {defendants: [{name: 甲, sentence: {sanction: fixed_term, months: 120}}]}
