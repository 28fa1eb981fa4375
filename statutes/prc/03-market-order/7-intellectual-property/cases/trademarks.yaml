id: mark-2004-turnover-below-50000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 49999, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: mark-2004-turnover-at-50000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 50000, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: mark-2004-turnover-below-250000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 249999, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: mark-2004-turnover-at-250000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 250000, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "2"}}]}
---
id: mark-2004-gains-below-30000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 0, gains: 29999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: mark-2004-gains-at-30000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 0, gains: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: mark-2004-gains-below-150000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 0, gains: 149999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: mark-2004-gains-at-150000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 0, gains: 150000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "2"}}]}
---
id: marks-2004-turnover-below-30000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 29999, gains: 0, marks: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: marks-2004-turnover-at-30000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 30000, gains: 0, marks: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: marks-2004-turnover-below-150000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 149999, gains: 0, marks: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: marks-2004-turnover-at-150000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 150000, gains: 0, marks: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "2"}}]}
---
id: marks-2004-gains-below-20000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 0, gains: 19999, marks: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: marks-2004-gains-at-20000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 0, gains: 20000, marks: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: marks-2004-gains-below-100000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 0, gains: 99999, marks: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: marks-2004-gains-at-100000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 0, gains: 100000, marks: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "2"}}]}
---
id: mark-unit-threefold-below-150000
date: 2007-04-04
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 149999, gains: 0, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: mark-unit-threefold-at-150000
date: 2007-04-04
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 150000, gains: 0, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "unit"}}]}
---
id: mark-unit-same-figure
date: 2007-04-05
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 50000, gains: 0, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "unit"}}]}
---
id: mark-2025-turnover-below-50000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 49999, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: mark-2025-turnover-at-50000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 50000, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: mark-2025-turnover-below-500000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 499999, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: mark-2025-turnover-at-500000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 500000, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "2"}}]}
---
id: mark-2025-gains-below-30000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 0, gains: 29999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: mark-2025-gains-at-30000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 0, gains: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: mark-2025-gains-below-300000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 0, gains: 299999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: mark-2025-gains-at-300000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 0, gains: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "2"}}]}
---
id: marks-2025-turnover-below-30000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 29999, gains: 0, marks: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: marks-2025-turnover-at-30000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 30000, gains: 0, marks: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: marks-2025-turnover-below-300000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 299999, gains: 0, marks: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: marks-2025-turnover-at-300000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 300000, gains: 0, marks: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "2"}}]}
---
id: mark-2025-repeat-gains-below-20000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 0, gains: 19999, repeat_offender: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: mark-2025-repeat-gains-at-20000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 0, gains: 20000, repeat_offender: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: mark-2025-repeat-gains-below-200000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 0, gains: 199999, repeat_offender: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: mark-2025-repeat-gains-at-200000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 0, gains: 200000, repeat_offender: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "2"}}]}
---
id: service-mark-below-50000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_services, turnover: 900000, gains: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: service-mark-at-50000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_services, turnover: 900000, gains: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: service-mark-below-500000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_services, turnover: 900000, gains: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: service-mark-at-500000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_services, turnover: 900000, gains: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "2"}}]}
---
id: service-marks-below-30000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_services, turnover: 0, gains: 29999, marks: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: service-marks-at-30000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_services, turnover: 0, gains: 30000, marks: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: service-marks-below-300000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_services, turnover: 0, gains: 299999, marks: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: service-marks-at-300000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_services, turnover: 0, gains: 300000, marks: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "2"}}]}
---
id: goods-and-service-gains-add-up
date: 2025-06-01
facts:
  - {actor: 甲, action: counterfeit_trademark, act: a1, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_goods, turnover: 0, gains: 20000}}
  - {actor: 甲, action: counterfeit_trademark, act: a2, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_services, turnover: 0, gains: 30000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: service-mark-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_services, turnover: 0, gains: 60000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: service-mark-first-day
date: 2021-03-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: same_services, turnover: 0, gains: 60000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"213": "1"}}]}
---
id: mark-on-other-goods
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_trademark, conditions: {fault: intent, identical_mark: true, without_licence: true, used_on: other, turnover: 900000, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fakes-2004-below-50000
date: 2018-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 49999, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fakes-2004-at-50000
date: 2018-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 50000, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: fakes-2004-below-250000
date: 2018-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 249999, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: fakes-2004-at-250000
date: 2018-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 250000, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "2"}}]}
---
id: fakes-2025-04-25-below-250000
date: 2025-04-25
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 249999, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: fakes-2025-04-25-at-250000
date: 2025-04-25
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 250000, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "2"}}]}
---
id: fakes-2025-sales-below-50000
date: 2025-04-26
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 49999, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fakes-2025-sales-at-50000
date: 2025-04-26
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 50000, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: fakes-2025-sales-below-500000
date: 2025-04-26
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 499999, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: fakes-2025-sales-at-500000
date: 2025-04-26
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 500000, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "2"}}]}
---
id: fakes-2025-gains-below-30000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 40000, gains: 29999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fakes-2025-gains-at-30000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 40000, gains: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: fakes-2025-gains-below-300000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 400000, gains: 299999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: fakes-2025-gains-at-300000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 400000, gains: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "2"}}]}
---
id: fakes-2025-unsold-below-140000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 10000, gains: 0, unsold_value: 139999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fakes-2025-unsold-at-140000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 10000, gains: 0, unsold_value: 140000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: fakes-2025-unsold-below-1490000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 10000, gains: 0, unsold_value: 1489999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: fakes-2025-unsold-at-1490000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 10000, gains: 0, unsold_value: 1490000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "2"}}]}
---
id: fakes-repeat-sales-below-30000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 29999, gains: 0, repeat_offender: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fakes-repeat-sales-at-30000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 30000, gains: 0, repeat_offender: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: fakes-repeat-sales-below-300000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 299999, gains: 0, repeat_offender: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: fakes-repeat-sales-at-300000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 300000, gains: 0, repeat_offender: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "2"}}]}
---
id: fakes-repeat-gains-below-20000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 0, gains: 19999, repeat_offender: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fakes-repeat-gains-at-20000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 0, gains: 20000, repeat_offender: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: fakes-repeat-gains-below-200000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 0, gains: 199999, repeat_offender: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: fakes-repeat-gains-at-200000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 0, gains: 200000, repeat_offender: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "2"}}]}
---
id: fakes-repeat-unsold-below-90000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 0, gains: 0, repeat_offender: true, unsold_value: 89999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fakes-repeat-unsold-at-90000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 0, gains: 0, repeat_offender: true, unsold_value: 90000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: fakes-repeat-unsold-below-900000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 0, gains: 0, repeat_offender: true, unsold_value: 899999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: fakes-repeat-unsold-at-900000
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 0, gains: 0, repeat_offender: true, unsold_value: 900000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "2"}}]}
---
id: fakes-unknowing
date: 2025-06-01
facts: [{actor: 甲, action: sell_counterfeit_goods, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: false, sales: 900000, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: labels-2004-below-20000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_labels, conditions: {fault: intent, conduct: make, registered_mark: true, turnover: 0, gains: 0, labels: 19999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: labels-2004-at-20000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_labels, conditions: {fault: intent, conduct: make, registered_mark: true, turnover: 0, gains: 0, labels: 20000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"215": "1"}}]}
---
id: labels-2004-below-100000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_labels, conditions: {fault: intent, conduct: make, registered_mark: true, turnover: 0, gains: 0, labels: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"215": "1"}}]}
---
id: labels-2004-at-100000
date: 2018-06-01
facts: [{actor: 甲, action: counterfeit_labels, conditions: {fault: intent, conduct: make, registered_mark: true, turnover: 0, gains: 0, labels: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"215": "2"}}]}
---
id: labels-2025-below-10000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_labels, conditions: {fault: intent, conduct: make, registered_mark: true, turnover: 0, gains: 0, labels: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: labels-2025-at-10000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_labels, conditions: {fault: intent, conduct: make, registered_mark: true, turnover: 0, gains: 0, labels: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"215": "1"}}]}
---
id: labels-2025-below-50000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_labels, conditions: {fault: intent, conduct: make, registered_mark: true, turnover: 0, gains: 0, labels: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"215": "1"}}]}
---
id: labels-2025-at-50000
date: 2025-06-01
facts: [{actor: 甲, action: counterfeit_labels, conditions: {fault: intent, conduct: make, registered_mark: true, turnover: 0, gains: 0, labels: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"215": "2"}}]}
---
id: own-counterfeits-do-not-acquit
date: 2023-06-01
facts:
  - {actor: 甲, action: sell_counterfeit_goods, act: act1, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, own_counterfeits: true, sales: 60000}}
expect: {defendants: [{name: 甲, verdict: guilty}]}
