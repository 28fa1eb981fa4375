id: concealing-plain
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 20000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}, charges: [掩饰、隐瞒犯罪所得罪]}]}
---
id: concealing-yield-only
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 20000, only_yield: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}, charges: [掩饰、隐瞒犯罪所得收益罪]}]}
---
id: concealing-in-good-faith
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: false, value: 20000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: concealing-no-crime-upstream
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: false, knew_proceeds: true, value: 20000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: concealing-old-name
date: 2006-06-28
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}, charges: [收购赃物罪]}]}
---
id: concealing-other-method-before-amendment-6
date: 2006-06-28
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: other, criminal_proceeds: true, knew_proceeds: true, value: 20000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: concealing-other-method-from-amendment-6
date: 2006-06-29
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: other, criminal_proceeds: true, knew_proceeds: true, value: 20000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-serious-from-amendment-6
date: 2006-06-29
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: concealing-unit-before-amendment-7
date: 2009-02-27
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 20000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: concealing-unit-from-amendment-7
date: 2009-02-28
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 20000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "unit"}}]}
---
id: concealing-small-before-2015
date: 2015-05-31
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 2999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-2999
date: 2015-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 2999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: concealing-3000-depends-on-province
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 3000}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"312": "1"}}]}
---
id: concealing-9999-depends-on-province
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 9999}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"312": "1"}}]}
---
id: concealing-10000
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-added-up
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 2500}}
  - {actor: 甲, action: conceal_proceeds, act: a2, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 2500}}
  - {actor: 甲, action: conceal_proceeds, act: a3, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 2500}}
  - {actor: 甲, action: conceal_proceeds, act: a4, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 2500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-own-use-returned
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 10000, own_use_at_threshold: true, repented_and_returned: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: concealing-own-use-kept
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 10000, own_use_at_threshold: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-small-after-penalty
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 500, concealing_penalty_in_one_year: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-small-power-equipment
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 500, goods: protected}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-small-relic
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 500, goods: graded_relics}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-small-hindering
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 500, hindered_prosecution: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-small-before-2021
date: 2021-04-14
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 2000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: concealing-small-from-2021
date: 2021-04-15
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 2000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-100000
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: concealing-99999
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-ten-times
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 20000, times: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: concealing-nine-times
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 20000, times: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-three-times-50000
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 50000, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: concealing-three-times-49999
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 49999, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-twice-50000
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 50000, times: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-protected-50000
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 50000, goods: protected}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: concealing-protected-49999
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 49999, goods: protected}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-five-vehicles
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 20000, goods: motor_vehicle, vehicles: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: concealing-four-vehicles
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 20000, goods: motor_vehicle, vehicles: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-vehicle-500000
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 500000, goods: motor_vehicle}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: concealing-vehicle-499999
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 499999, goods: motor_vehicle}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-data-5000
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 20000, goods: computer_data, illegal_gain: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-data-4999
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 20000, goods: computer_data, illegal_gain: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: concealing-data-50000
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 20000, goods: computer_data, illegal_gain: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: concealing-data-49999
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 20000, goods: computer_data, illegal_gain: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-fifty-animals
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 500, goods: hunted_animals, animals: 50}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-forty-nine-animals
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 500, goods: hunted_animals, animals: 49}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: concealing-insured-drugs-50000
date: 2022-03-06
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 50000, goods: insured_drugs}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-insured-drugs-49999
date: 2022-03-06
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 49999, goods: insured_drugs}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: concealing-for-relative
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 20000, for_relative_first_time: true, repented_and_returned: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}, statuses: {"312.3": established}}]}
---
id: concealing-for-relative-unreturned
date: 2019-05-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 20000, for_relative_first_time: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}, statuses: {"312.3": excluded}}]}
---
id: concealing-100000-before-2025
date: 2025-08-25
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: concealing-100000-from-2025
date: 2025-08-26
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-100000-judged-under-2025
date: 2025-01-01
judged: 2025-09-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-2025-amount-alone
date: 2025-09-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: transfer, criminal_proceeds: true, knew_proceeds: true, value: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-2025-three-times
date: 2025-09-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: transfer, criminal_proceeds: true, knew_proceeds: true, value: 500000, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: concealing-2025-twice
date: 2025-09-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: transfer, criminal_proceeds: true, knew_proceeds: true, value: 500000, times: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-2025-three-times-499999
date: 2025-09-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: transfer, criminal_proceeds: true, knew_proceeds: true, value: 499999, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-2025-loss-250000
date: 2025-09-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: transfer, criminal_proceeds: true, knew_proceeds: true, value: 500000, loss: 250000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: concealing-2025-loss-249999
date: 2025-09-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: transfer, criminal_proceeds: true, knew_proceeds: true, value: 500000, loss: 249999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-2025-refused-recovery
date: 2025-09-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: transfer, criminal_proceeds: true, knew_proceeds: true, value: 500000, refused_recovery: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: concealing-2025-mining-5000000
date: 2025-09-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: transfer, criminal_proceeds: true, knew_proceeds: true, value: 5000000, high_threshold_predicate: true, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: concealing-2025-mining-4999999
date: 2025-09-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: transfer, criminal_proceeds: true, knew_proceeds: true, value: 4999999, high_threshold_predicate: true, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-2025-mining-loss-2500000
date: 2025-09-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: transfer, criminal_proceeds: true, knew_proceeds: true, value: 5000000, high_threshold_predicate: true, loss: 2500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: concealing-2025-mining-loss-2499999
date: 2025-09-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: transfer, criminal_proceeds: true, knew_proceeds: true, value: 5000000, high_threshold_predicate: true, loss: 2499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: concealing-2025-helped-trace
date: 2025-09-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: transfer, criminal_proceeds: true, knew_proceeds: true, value: 500000, repented_and_returned: true, helped_trace_predicate: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}, statuses: {"312.3": established}}]}
