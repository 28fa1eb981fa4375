id: tobacco-turnover-below-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 49999, gains: 0, trade: tobacco}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: tobacco-turnover-at-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 50000, gains: 0, trade: tobacco}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: tobacco-turnover-below-250000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 249999, gains: 0, trade: tobacco}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: tobacco-turnover-at-250000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 250000, gains: 0, trade: tobacco}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: tobacco-gains-below-20000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 19999, trade: tobacco}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: tobacco-gains-at-20000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 20000, trade: tobacco}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: tobacco-gains-below-100000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 99999, trade: tobacco}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: tobacco-gains-at-100000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 100000, trade: tobacco}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: tobacco-cigarettes-below-200000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: tobacco, cigarettes: 199999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: tobacco-cigarettes-at-200000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: tobacco, cigarettes: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: tobacco-cigarettes-below-1000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: tobacco, cigarettes: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: tobacco-cigarettes-at-1000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: tobacco, cigarettes: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: tobacco-repeat-turnover-below-30000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 29999, gains: 0, trade: tobacco, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: tobacco-repeat-turnover-at-30000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 30000, gains: 0, trade: tobacco, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: tobacco-sales-add-up
date: 2023-06-01
facts:
  - {actor: 甲, action: run_illegal_business, act: a1, conditions: {fault: intent, against_state_rules: true, turnover: 30000, gains: 0, trade: tobacco}}
  - {actor: 甲, action: run_illegal_business, act: a2, conditions: {fault: intent, against_state_rules: true, turnover: 20000, gains: 0, trade: tobacco}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: tobacco-licensed
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: false, turnover: 900000, gains: 0, trade: tobacco}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: salt-salt-weight-below-20
date: 2018-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: salt, salt_weight: 19 t}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: salt-salt-weight-at-20
date: 2018-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: salt, salt_weight: 20 t}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: salt-repeat-salt-weight-below-10
date: 2018-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: salt, twice_penalised: true, salt_weight: 9 t}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: salt-repeat-salt-weight-at-10
date: 2018-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: salt, twice_penalised: true, salt_weight: 10 t}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: medicine-turnover-below-100000
date: 2018-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 99999, gains: 0, trade: medicine}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: medicine-turnover-at-100000
date: 2018-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 100000, gains: 0, trade: medicine}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: medicine-turnover-below-500000
date: 2018-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 499999, gains: 0, trade: medicine}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: medicine-turnover-at-500000
date: 2018-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 500000, gains: 0, trade: medicine}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: medicine-gains-below-50000
date: 2018-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 49999, trade: medicine}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: medicine-gains-at-50000
date: 2018-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 50000, trade: medicine}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: medicine-gains-below-250000
date: 2018-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 249999, trade: medicine}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: medicine-gains-at-250000
date: 2018-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 250000, trade: medicine}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: food-turnover-below-100000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 99999, gains: 0, trade: food_inputs}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: food-turnover-at-100000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 100000, gains: 0, trade: food_inputs}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: food-turnover-below-500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 499999, gains: 0, trade: food_inputs}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: food-turnover-at-500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 500000, gains: 0, trade: food_inputs}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: food-gains-below-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 49999, trade: food_inputs}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: food-gains-at-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 50000, trade: food_inputs}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: food-gains-below-250000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 249999, trade: food_inputs}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: food-gains-at-250000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 250000, trade: food_inputs}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: general-turnover-below-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 49999, gains: 0, trade: restricted_goods}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: general-turnover-at-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 50000, gains: 0, trade: restricted_goods}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: general-gains-below-10000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 9999, trade: restricted_goods}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: general-gains-at-10000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 10000, trade: restricted_goods}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: general-repeat-turnover-below-40000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 39999, gains: 0, trade: restricted_goods, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: general-repeat-turnover-at-40000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 40000, gains: 0, trade: restricted_goods, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: general-unit-turnover-below-500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 499999, gains: 0, trade: restricted_goods, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: general-unit-turnover-at-500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 500000, gains: 0, trade: restricted_goods, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: general-unit-gains-below-100000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 99999, trade: restricted_goods, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: general-unit-gains-at-100000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 100000, trade: restricted_goods, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: unlisted-trade-awaits-finding
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 900000, gains: 0, trade: other}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: unlisted-trade-found-disruptive
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 900000, gains: 0, trade: other, disruptive_trade: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: radio-radio-sets-below-3
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: radio_equipment, radio_sets: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: radio-radio-sets-at-3
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: radio_equipment, radio_sets: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: radio-radio-sets-below-15
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: radio_equipment, radio_sets: 14}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: radio-radio-sets-at-15
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: radio_equipment, radio_sets: 15}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: radio-turnover-below-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 49999, gains: 0, trade: radio_equipment}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: radio-turnover-at-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 50000, gains: 0, trade: radio_equipment}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: radio-turnover-below-250000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 249999, gains: 0, trade: radio_equipment}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: radio-turnover-at-250000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 250000, gains: 0, trade: radio_equipment}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: posting-turnover-below-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 49999, gains: 0, trade: paid_posting}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: posting-turnover-at-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 50000, gains: 0, trade: paid_posting}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: posting-turnover-below-250000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 249999, gains: 0, trade: paid_posting}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: posting-turnover-at-250000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 250000, gains: 0, trade: paid_posting}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: posting-gains-below-20000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 19999, trade: paid_posting}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: posting-gains-at-20000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 20000, trade: paid_posting}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: posting-gains-below-100000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 99999, trade: paid_posting}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: posting-gains-at-100000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 100000, trade: paid_posting}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: posting-staff-turnover-below-150000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 149999, gains: 0, trade: paid_posting, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: posting-staff-turnover-at-150000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 150000, gains: 0, trade: paid_posting, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: posting-staff-turnover-below-750000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 749999, gains: 0, trade: paid_posting, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: posting-staff-turnover-at-750000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 750000, gains: 0, trade: paid_posting, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: posting-staff-gains-below-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 49999, trade: paid_posting, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: posting-staff-gains-at-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 50000, trade: paid_posting, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: posting-staff-gains-below-250000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 249999, trade: paid_posting, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: posting-staff-gains-at-250000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 250000, trade: paid_posting, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: telecom-turnover-below-1000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 999999, gains: 0, trade: telecom}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: telecom-turnover-at-1000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 1000000, gains: 0, trade: telecom}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: telecom-turnover-below-5000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 4999999, gains: 0, trade: telecom}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: telecom-turnover-at-5000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 5000000, gains: 0, trade: telecom}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: telecom-repeat-turnover-below-800000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 799999, gains: 0, trade: telecom, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: telecom-repeat-turnover-at-800000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 800000, gains: 0, trade: telecom, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-1998-turnover-below-50000
date: 2018-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 49999, gains: 0, trade: illegal_publications}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publications-1998-turnover-at-50000
date: 2018-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 50000, gains: 0, trade: illegal_publications}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: publications-1998-turnover-below-100000
date: 2018-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 99999, gains: 0, trade: illegal_publications}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: publications-1998-turnover-at-100000
date: 2018-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 100000, gains: 0, trade: illegal_publications}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-1998-turnover-below-300000
date: 2018-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 299999, gains: 0, trade: illegal_publications}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-1998-turnover-at-300000
date: 2018-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 300000, gains: 0, trade: illegal_publications}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: publications-2022-turnover-below-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 49999, gains: 0, trade: illegal_publications}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publications-2022-turnover-at-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 50000, gains: 0, trade: illegal_publications}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-2022-gains-below-20000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 19999, trade: illegal_publications}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publications-2022-gains-at-20000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 20000, trade: illegal_publications}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-2022-gains-below-100000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 99999, trade: illegal_publications}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-2022-gains-at-100000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 100000, trade: illegal_publications}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: publications-books-below-2000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: illegal_publications, books: 1999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publications-books-at-2000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: illegal_publications, books: 2000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-books-below-5000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: illegal_publications, books: 4999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-books-at-5000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: illegal_publications, books: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: publications-discs-below-500
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: illegal_publications, discs: 499}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publications-discs-at-500
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: illegal_publications, discs: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-discs-below-1500
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: illegal_publications, discs: 1499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-discs-at-1500
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: illegal_publications, discs: 1500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: publications-periodicals-below-5000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: illegal_publications, periodicals: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publications-periodicals-at-5000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: illegal_publications, periodicals: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-periodicals-below-15000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: illegal_publications, periodicals: 14999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-periodicals-at-15000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: illegal_publications, periodicals: 15000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: publications-staff-turnover-below-150000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 149999, gains: 0, trade: illegal_publications, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publications-staff-turnover-at-150000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 150000, gains: 0, trade: illegal_publications, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-staff-turnover-below-1000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 999999, gains: 0, trade: illegal_publications, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-staff-turnover-at-1000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 1000000, gains: 0, trade: illegal_publications, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: publications-staff-books-below-5000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: illegal_publications, for_unit: true, books: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publications-staff-books-at-5000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: illegal_publications, for_unit: true, books: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-staff-books-below-15000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: illegal_publications, for_unit: true, books: 14999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-staff-books-at-15000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: illegal_publications, for_unit: true, books: 15000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: publishing-turnover-below-150000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 149999, gains: 0, trade: unlicensed_publishing}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publishing-turnover-at-150000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 150000, gains: 0, trade: unlicensed_publishing}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publishing-gains-below-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 49999, trade: unlicensed_publishing}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publishing-gains-at-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 50000, trade: unlicensed_publishing}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publishing-staff-turnover-below-500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 499999, gains: 0, trade: unlicensed_publishing, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publishing-staff-turnover-at-500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 500000, gains: 0, trade: unlicensed_publishing, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: gambling-machines-turnover-below-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 49999, gains: 0, trade: gambling_machines}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gambling-machines-turnover-at-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 50000, gains: 0, trade: gambling_machines}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
