# Arts 310 and 312: each element, each listed circumstance, and what does not add up.
id: harbouring-2019-no-offence-age-15
date: 2019-06-01
facts: [{actor: 甲, action: harbour_offender, conditions: {fault: intent, person_offended: true, knew_offender: true, sheltered: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: harbouring-2019-no-offence-fault-negligence
date: 2019-06-01
facts: [{actor: 甲, action: harbour_offender, conditions: {fault: negligence, person_offended: true, knew_offender: true, sheltered: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: harbouring-2019-no-offence-not-person-offended
date: 2019-06-01
facts: [{actor: 甲, action: harbour_offender, conditions: {fault: intent, person_offended: false, knew_offender: true, sheltered: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2005-no-offence-age-15
date: 2005-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2005-no-offence-fault-negligence
date: 2005-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: negligence, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2005-no-offence-not-criminal-proceeds
date: 2005-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: false, knew_proceeds: true, value: 1000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2005-no-offence-not-knew-proceeds
date: 2005-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: false, value: 1000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2008-no-offence-age-15
date: 2008-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2008-no-offence-fault-negligence
date: 2008-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: negligence, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2008-no-offence-not-criminal-proceeds
date: 2008-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: false, knew_proceeds: true, value: 1000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2008-no-offence-not-knew-proceeds
date: 2008-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: false, value: 1000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2005-agreed-beforehand
date: 2005-06-01
region: CN-BJ
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 2000, prior_collusion: true, agreed_crime: theft}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.2": "1"}}]}
---
id: proceeds-2008-agreed-beforehand
date: 2008-06-01
region: CN-BJ
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 2000, prior_collusion: true, agreed_crime: theft}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.2": "1"}}]}
---
id: proceeds-2005-yield
date: 2005-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, only_yield: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2013-no-offence-age-15
date: 2013-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2013-no-offence-fault-negligence
date: 2013-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: negligence, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2008-adds-nothing
date: 2008-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 10000, times: 3}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: false, value: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2019-adds-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 10000, times: 3}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: false, value: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2019-small-but-punished-goods-motor-vehicle
date: 2019-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: motor_vehicle}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2019-small-but-punished-irrecoverable-loss
date: 2019-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, irrecoverable_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2019-heavy-loss
date: 2019-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, heavy_irrecoverable_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: proceeds-2019-higher-price
date: 2019-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 99999, price: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: proceeds-2019-lower-price
date: 2019-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 100000, price: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: proceeds-2019-same-price
date: 2019-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 100000, price: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: proceeds-2019-not-twice-47000
date: 2019-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 50000, price: 47000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2019-not-twice-50000
date: 2019-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 50000, price: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2019-not-twice-52000
date: 2019-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 50000, price: 52000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2019-slight
date: 2019-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 10000, repented_and_returned: true, slight: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}, statuses: {"312.3": established}}]}
---
id: proceeds-2019-too-grave-to-exempt
date: 2019-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 10000, serious: true, repented_and_returned: true, slight: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}, statuses: {"312.3": excluded}}]}
---
id: proceeds-2025-too-grave-to-exempt
date: 2025-10-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 10000, serious: true, repented_and_returned: true, slight: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}, statuses: {"312.3": excluded}}]}
---
id: proceeds-2019-vehicles-add-nothing-not-knew-proceeds
date: 2019-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: motor_vehicle}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: false, value: 500000, goods: motor_vehicle, vehicles: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2019-vehicles-add-nothing-goods-ordinary
date: 2019-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: motor_vehicle}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: ordinary, vehicles: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2019-other-goods-are-no-vehicles
date: 2019-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 450000, goods: motor_vehicle}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2019-vehicles-follow-their-own-text
date: 2019-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: motor_vehicle, gravely_hindered_prosecution: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2019-vehicles-are-added-apart
date: 2019-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 10000}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 90000, goods: motor_vehicle}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2019-data-adds-nothing-not-knew-proceeds
date: 2019-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: computer_data, illegal_gain: 100}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: false, value: 1000, goods: computer_data, illegal_gain: 50000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2019-data-adds-nothing-goods-ordinary
date: 2019-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: computer_data, illegal_gain: 100}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: ordinary, illegal_gain: 50000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2019-data-raises-nothing-not-knew-proceeds
date: 2019-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: computer_data, illegal_gain: 5000}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: false, value: 1000, goods: computer_data, illegal_gain: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2019-data-raises-nothing-goods-ordinary
date: 2019-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: computer_data, illegal_gain: 5000}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: ordinary, illegal_gain: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2019-animals-add-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: hunted_animals, animals: 1}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: false, value: 1000, goods: hunted_animals, animals: 50}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2023-animals-add-nothing
date: 2023-01-10
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: hunted_animals, animals: 1}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: false, value: 1000, goods: hunted_animals, animals: 50}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2019-other-goods-are-no-animals
date: 2019-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: hunted_animals, animals: 1}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, animals: 50}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2019-animals-not-bought
date: 2019-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: hide, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: hunted_animals, animals: 50}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2023-animals-not-bought
date: 2023-01-10
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: hide, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: hunted_animals, animals: 50}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2019-times-add-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 50000}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: false, value: 50000, times: 9, goods: protected}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2023-few-animals-concealing-penalty-in-one-year
date: 2023-01-10
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: hunted_animals, animals: 1, concealing_penalty_in_one_year: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2023-few-animals-irrecoverable-loss
date: 2023-01-10
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: hunted_animals, animals: 1, irrecoverable_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2023-few-animals-hindered-prosecution
date: 2023-01-10
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: hunted_animals, animals: 1, hindered_prosecution: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2023-few-animals-heavy-irrecoverable-loss
date: 2023-01-10
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: hunted_animals, animals: 1, heavy_irrecoverable_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: proceeds-2023-few-animals-gravely-hindered-prosecution
date: 2023-01-10
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: hunted_animals, animals: 1, gravely_hindered_prosecution: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: proceeds-2022-data-follows-its-own-text
date: 2022-01-10
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: computer_data, illegal_gain: 100, hindered_prosecution: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2023-drugs-add-nothing
date: 2023-01-10
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: insured_drugs}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: false, value: 50000, goods: insured_drugs}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2023-data-is-no-drug
date: 2023-01-10
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: insured_drugs}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 50000, goods: computer_data, illegal_gain: 100}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2025-serious-goods-protected
date: 2025-10-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 5000000, high_threshold_predicate: true, goods: protected, knew_protected: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: proceeds-2025-serious-refused-recovery
date: 2025-10-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 5000000, high_threshold_predicate: true, refused_recovery: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: proceeds-2025-not-serious-goods-protected
date: 2025-10-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 5000000, high_threshold_predicate: true, goods: protected}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2025-not-serious-knew-protected
date: 2025-10-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 5000000, high_threshold_predicate: true, knew_protected: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2025-adds-nothing-high-threshold-predicate
date: 2025-10-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 5000000, high_threshold_predicate: true}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: false, value: 5000000, high_threshold_predicate: true, times: 2, loss: 2500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2025-adds-nothing-not-high-threshold-predicate
date: 2025-10-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 5000000, high_threshold_predicate: false}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: false, value: 5000000, high_threshold_predicate: true, times: 2, loss: 2500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2025-exempt-for-relative-first-time
date: 2025-10-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 5000000, high_threshold_predicate: true, repented_and_returned: true, for_relative_first_time: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}, statuses: {"312.3": established}}]}
---
id: proceeds-2025-exempt-slight
date: 2025-10-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 5000000, high_threshold_predicate: true, repented_and_returned: true, slight: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}, statuses: {"312.3": established}}]}
---
id: proceeds-2025-unrepentant
date: 2025-10-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 5000000, high_threshold_predicate: true, slight: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}, statuses: {"312.3": excluded}}]}
---
id: agreed-2019-theft-1999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: theft, value: 1999}}]
expect: {defendants: [{name: 甲, statuses: {"25.2": excluded}}]}
---
id: agreed-2019-theft-2000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: theft, value: 2000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.2": "1"}}]}
---
id: agreed-2019-fraud-4999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: fraud, value: 4999}}]
expect: {defendants: [{name: 甲, statuses: {"25.3": excluded}}]}
---
id: agreed-2019-fraud-5000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: fraud, value: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.3": "1"}}]}
---
id: agreed-2019-snatching-under-the-band
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: snatching, value: 999}}]
expect: {defendants: [{name: 甲, statuses: {"25.4": excluded}}]}
---
id: agreed-2019-snatching
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: snatching, value: 3000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.4": "1"}}]}
---
id: agreed-2019-no-party-age-15
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: theft, value: 2000, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: agreed-2019-no-party-fault-negligence
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: negligence, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: theft, value: 2000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: agreed-2019-no-party-not-criminal-proceeds
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: false, knew_proceeds: true, prior_collusion: true, agreed_crime: theft, value: 2000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: agreed-2019-no-party-not-knew-proceeds
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: false, prior_collusion: true, agreed_crime: theft, value: 2000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: agreed-2019-other-crimes-add-nothing-agreed-crime-fraud
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: theft, value: 1000}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: fraud, value: 1000}}
expect: {defendants: [{name: 甲, statuses: {"25.2": excluded}}]}
---
id: agreed-2019-other-crimes-add-nothing-not-prior-collusion
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: conceal_proceeds, act: act1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: theft, value: 1000}}
  - {actor: 甲, action: conceal_proceeds, act: act2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: false, agreed_crime: theft, value: 1000}}
expect: {defendants: [{name: 甲, statuses: {"25.2": excluded}}]}
---
id: agreed-2019-no-party-age-15-again
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: harbour_offender, conditions: {fault: intent, person_offended: true, knew_offender: true, sheltered: true, prior_collusion: true, agreed_crime: theft, value: 2000, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: agreed-2019-no-party-fault-negligence-again
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: harbour_offender, conditions: {fault: negligence, person_offended: true, knew_offender: true, sheltered: true, prior_collusion: true, agreed_crime: theft, value: 2000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: agreed-2019-no-party-not-person-offended
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: harbour_offender, conditions: {fault: intent, person_offended: false, knew_offender: true, sheltered: true, prior_collusion: true, agreed_crime: theft, value: 2000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: agreed-2019-no-party-not-knew-offender
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: harbour_offender, conditions: {fault: intent, person_offended: true, knew_offender: false, sheltered: true, prior_collusion: true, agreed_crime: theft, value: 2000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: agreed-2019-no-party-not-sheltered
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: harbour_offender, conditions: {fault: intent, person_offended: true, knew_offender: true, sheltered: false, prior_collusion: true, agreed_crime: theft, value: 2000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: agreed-2019-false-account
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: harbour_offender, conditions: {fault: intent, person_offended: true, knew_offender: true, sheltered: false, prior_collusion: true, agreed_crime: theft, value: 2000, gave_false_account: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.2": "1"}}]}
---
id: agreed-2019-counted-once
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: harbour_offender, act: act1, conditions: {fault: intent, person_offended: true, knew_offender: true, sheltered: true, prior_collusion: true, agreed_crime: theft, value: 2000}}
  - {actor: 甲, action: steal, act: act2, conditions: {fault: intent, value: 2000, agreed_help: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
