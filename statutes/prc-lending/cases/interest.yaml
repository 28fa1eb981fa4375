# Rates and ceilings in each version. The benchmark rates here are made up.
id: 2015-at-23.9
date: 2017-01-01
judged: 2018-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 23.9%, filed_on: 2019-01-01}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 2390}, award_at_most: null}]}
---
id: 2015-at-24
date: 2017-01-01
judged: 2018-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 24%, filed_on: 2019-01-01}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 2400}, award_at_most: null}]}
---
id: 2015-at-24.1
date: 2017-01-01
judged: 2018-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 24.1%, filed_on: 2019-01-01}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 2400}, award_at_most: null}]}
---
id: 2015-paid-at-36-stays-paid
date: 2017-01-01
judged: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, monthly_rate: 3%, filed_on: 2019-01-01}}
  - {actor: Bo, action: repay, date: 2018-01-01, conditions: {amount: 3600, paid_as: interest}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 2400}, award_at_most: null}]}
---
id: 2015-paid-above-36-goes-to-principal
date: 2017-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 37%, filed_on: 2019-01-01}}
  - {actor: Bo, action: repay, date: 2018-01-01, conditions: {amount: 3700, paid_as: interest}}
expect: {defendants: [{name: Bo, award: {principal: 9900, interest: 0}, award_at_most: null}]}
---
# The payment covers six months at 36%, and the other six are owed at 24%.
id: 2015-half-the-interest-paid
date: 2017-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 36%, filed_on: 2019-01-01}}
  - {actor: Bo, action: repay, date: 2018-01-01, conditions: {amount: 1800}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 1200}, award_at_most: null}]}
---
id: 2015-no-rate-agreed
date: 2017-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2017-12-31, filed_on: 2019-01-01}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2017-01-01, percent: 0}, {start: 2018-01-01, percent: 6}]}]}, award_at_most: null}]}
---
id: 2015-term-rate-runs-on
date: 2017-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 10%, due_on: 2017-12-31, filed_on: 2019-01-01}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2017-01-01, percent: 10}]}]}, award_at_most: null}]}
---
id: 2015-all-together
date: 2017-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2017-12-31, overdue_yearly_rate: 18%, penalty_yearly_rate: 5%, fee_yearly_rate: 5%, filed_on: 2019-01-01}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2017-01-01, percent: 0}, {start: 2018-01-01, percent: 24}]}]}, award_at_most: null, statuses: {PL2015-30: established}}]}
---
id: suit-on-the-last-day-of-2015
date: 2017-01-01
parameters: {lpr: {2019-08-20: 4.25%, 2020-08-19: 3.9%, 2020-08-20 to 2020-12-31: 3.8%, 2021-01-01: 3.5%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 30%, filed_on: 2020-08-19}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2017-01-01, percent: 24}]}]}, award_at_most: null}]}
---
id: suit-on-the-first-day-of-2020
date: 2017-01-01
parameters: {lpr: {2019-08-20: 4.25%, 2020-08-19: 3.9%, 2020-08-20 to 2020-12-31: 3.8%, 2021-01-01: 3.5%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 30%, filed_on: 2020-08-20}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2017-01-01, percent: 15.2}]}]}, award_at_most: null}]}
---
id: suit-on-the-last-day-of-2020
date: 2017-01-01
parameters: {lpr: {2019-08-20: 4.25%, 2020-08-19: 3.9%, 2020-08-20 to 2020-12-31: 3.8%, 2021-01-01: 3.5%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 30%, filed_on: 2020-12-31, asks_old_rules: true}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2017-01-01, percent: 15.2}]}]}, award_at_most: null}]}
---
id: suit-on-the-first-day-of-2021
date: 2017-01-01
parameters: {lpr: {2019-08-20: 4.25%, 2020-08-19: 3.9%, 2020-08-20 to 2020-12-31: 3.8%, 2021-01-01: 3.5%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 30%, filed_on: 2021-01-01, asks_old_rules: true}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2017-01-01, percent: 24}, {start: 2020-08-20, percent: 14}]}]}, award_at_most: null}]}
---
id: 2020-loan-just-before-the-benchmark
date: 2019-08-19
parameters: {lpr: {2019-08-20: 4.25%, 2020-08-19: 3.9%, 2020-08-20 to 2020-12-31: 3.8%, 2021-01-01: 3.5%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 30%, filed_on: 2020-10-01}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2019-08-19, percent: 15.2}]}]}, award_at_most: null}]}
---
id: 2020-loan-on-the-benchmarks-first-day
date: 2019-08-20
parameters: {lpr: {2019-08-20: 4.25%, 2020-08-19: 3.9%, 2020-08-20 to 2020-12-31: 3.8%, 2021-01-01: 3.5%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 30%, filed_on: 2020-10-01}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2019-08-20, percent: 17}]}]}, award_at_most: null}]}
---
id: 2020-no-rate-agreed
date: 2020-08-20
parameters: {lpr: {2019-08-20: 4.25%, 2020-08-19: 3.9%, 2020-08-20 to 2020-12-31: 3.8%, 2021-01-01: 3.5%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-10-01, court_yearly_rate: 5%}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2020-08-20, percent: 0}, {start: 2020-10-01, percent: 5}]}]}, award_at_most: null}]}
---
id: 2020-no-rate-agreed-or-found
date: 2020-08-20
judged: 2021-01-01
parameters: {lpr: {2019-08-20: 4.25%, 2020-08-19: 3.9%, 2020-08-20 to 2020-12-31: 3.8%, 2021-01-01: 3.5%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-10-01}}
expect: {defendants: [{name: Bo, award: {interest: 0}, award_at_most: {interest: 380}}]}
---
id: 2020-all-together
date: 2019-08-20
parameters: {lpr: {2019-08-20: 4.25%, 2020-08-19: 3.9%, 2020-08-20 to 2020-12-31: 3.8%, 2021-01-01: 3.5%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2019-12-31, overdue_yearly_rate: 12%, fee_yearly_rate: 12%, filed_on: 2020-10-01}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2019-08-20, percent: 0}, {start: 2020-01-01, percent: 17}]}]}, award_at_most: null, statuses: {PL2020-30: established}}]}
---
id: loan-on-the-last-day-of-the-old-rules
date: 2020-08-19
parameters: {lpr: {2019-08-20: 4.25%, 2020-08-19: 3.9%, 2020-08-20 to 2020-12-31: 3.8%, 2021-01-01: 3.5%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 30%, filed_on: 2021-01-01, asks_old_rules: true}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2020-08-19, percent: 24}, {start: 2020-08-20, percent: 14}]}]}, award_at_most: null}]}
---
id: loan-on-the-first-day-of-the-new
date: 2020-08-20
parameters: {lpr: {2019-08-20: 4.25%, 2020-08-19: 3.9%, 2020-08-20 to 2020-12-31: 3.8%, 2021-01-01: 3.5%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 30%, filed_on: 2021-01-01, asks_old_rules: true}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2020-08-20, percent: 15.2}]}]}, award_at_most: null}]}
---
id: old-rules-not-asked-for
date: 2019-08-20
parameters: {lpr: {2019-08-20: 4.25%, 2020-08-19: 3.9%, 2020-08-20 to 2020-12-31: 3.8%, 2021-01-01: 3.5%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 30%, filed_on: 2021-01-01, asks_old_rules: false}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2019-08-20, percent: 17}, {start: 2020-08-20, percent: 14}]}]}, award_at_most: null}]}
---
id: old-rules-not-asked-for-before-the-benchmark
date: 2019-08-19
parameters: {lpr: {2019-08-20: 4.25%, 2020-08-19: 3.9%, 2020-08-20 to 2020-12-31: 3.8%, 2021-01-01: 3.5%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 30%, filed_on: 2021-01-01, asks_old_rules: false}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2019-08-19, percent: 14}]}]}, award_at_most: null}]}
---
id: old-rules-keep-what-was-paid
date: 2019-01-01
parameters: {lpr: {2019-08-20: 4.25%, 2020-08-19: 3.9%, 2020-08-20 to 2020-12-31: 3.8%, 2021-01-01: 3.5%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 37%, filed_on: 2021-01-01, asks_old_rules: true}}
  - {actor: Bo, action: repay, date: 2020-01-01, conditions: {amount: 3700}}
expect: {defendants: [{name: Bo, award: {principal: 9900, interest: 0}, award_at_most: null}]}
---
id: current-at-15.9
date: 2022-01-01
judged: 2023-01-01
parameters: {lpr: {2022-01-01: 4%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 15.9%, filed_on: 2025-01-01}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 1590}, award_at_most: null}]}
---
id: current-at-16
date: 2022-01-01
judged: 2023-01-01
parameters: {lpr: {2022-01-01: 4%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 16%, filed_on: 2025-01-01}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 1600}, award_at_most: null}]}
---
id: current-at-16.1
date: 2022-01-01
judged: 2023-01-01
parameters: {lpr: {2022-01-01: 4%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 16.1%, filed_on: 2025-01-01}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 1600}, award_at_most: null}]}
---
id: paid-above-four-times-goes-to-principal
date: 2022-01-01
parameters: {lpr: {2022-01-01: 4%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 24%, filed_on: 2025-01-01}}
  - {actor: Bo, action: repay, date: 2023-01-01, conditions: {amount: 2400, paid_as: interest}}
expect: {defendants: [{name: Bo, award: {principal: 9200, interest: 0}, award_at_most: null}]}
---
id: benchmark-unknown
date: 2022-01-01
judged: 2023-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 30%, filed_on: 2025-01-01}}
expect: {defendants: [{name: Bo, award: {interest: 0}, award_at_most: {interest: 2400}, questions: [{fact: {name: lpr on 2022-01-01}}]}]}
---
id: benchmark-within-a-range
date: 2022-01-01
judged: 2023-01-01
parameters: {lpr: {2022-01-01: {min: 3%, max: 4%}}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 30%, filed_on: 2025-01-01}}
expect: {defendants: [{name: Bo, award: {interest: 1200}, award_at_most: {interest: 1600}}]}
---
id: the-packs-own-figure
date: 2023-11-08
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 30%, filed_on: 2025-01-01}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2023-11-08, percent: 13.8}]}]}, award_at_most: null}]}
---
id: the-cases-figure-comes-first
date: 2023-11-08
parameters: {lpr: {2023-11-08: 3%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 30%, filed_on: 2025-01-01}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2023-11-08, percent: 12}]}]}, award_at_most: null}]}
---
id: no-rate-agreed
date: 2022-01-01
parameters: {lpr: {2022-01-01: 4%, 2023-01-01: 3.5%, 2025-01-01: 3%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2022-12-31, filed_on: 2025-01-01}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2022-01-01, percent: 0}, {start: 2023-01-01, percent: 3.5}]}]}, award_at_most: null}]}
---
id: no-rate-and-no-day-agreed
date: 2022-01-01
parameters: {lpr: {2022-01-01: 4%, 2023-01-01: 3.5%, 2025-01-01: 3%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2025-01-01}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2022-01-01, percent: 0}, {start: 2025-01-01, percent: 3}]}]}, award_at_most: null}]}
---
id: unclear-between-individuals
date: 2022-01-01
parameters: {lpr: {2022-01-01: 4%, 2023-01-01: 3.5%, 2025-01-01: 3%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2022-12-31, filed_on: 2025-01-01, rate_unclear: true, yearly_rate: 9%, court_yearly_rate: 5%}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2022-01-01, percent: 0}, {start: 2023-01-01, percent: 3.5}]}]}, award_at_most: null}]}
---
id: unclear-with-a-company
date: 2022-01-01
parameters: {lpr: {2022-01-01: 4%, 2023-01-01: 3.5%, 2025-01-01: 3%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2022-12-31, filed_on: 2025-01-01, rate_unclear: true, monthly_rate: 1%, between_individuals: false, court_yearly_rate: 5%}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2022-01-01, percent: 5}]}]}, award_at_most: null}]}
---
id: monthly-rate
date: 2022-01-01
parameters: {lpr: {2022-01-01: 4%, 2023-01-01: 3.5%, 2025-01-01: 3%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2022-12-31, filed_on: 2025-01-01, monthly_rate: 1%}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2022-01-01, percent: 12}]}]}, award_at_most: null}]}
---
id: yearly-and-monthly-are-not-added
date: 2022-01-01
parameters: {lpr: {2022-01-01: 4%, 2023-01-01: 3.5%, 2025-01-01: 3%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2022-12-31, filed_on: 2025-01-01, yearly_rate: 12%, monthly_rate: 1%}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2022-01-01, percent: 12}]}]}, award_at_most: null}]}
---
id: agreed-overdue-rate
date: 2022-01-01
parameters: {lpr: {2022-01-01: 4%, 2023-01-01: 3.5%, 2025-01-01: 3%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2022-12-31, filed_on: 2025-01-01, yearly_rate: 10%, overdue_yearly_rate: 20%}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2022-01-01, percent: 10}, {start: 2023-01-01, percent: 16}]}]}, award_at_most: null, statuses: {PL2021-29: established}}]}
---
id: together-under-the-ceiling
date: 2022-01-01
judged: 2024-01-01
parameters: {lpr: {2022-01-01: 4%, 2023-01-01: 3.5%, 2025-01-01: 3%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2022-12-31, filed_on: 2025-01-01, overdue_yearly_rate: 8%, penalty_yearly_rate: 4%, fee_yearly_rate: 2%}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 1400}, award_at_most: null}]}
---
id: together-above-the-ceiling
date: 2022-01-01
judged: 2024-01-01
parameters: {lpr: {2022-01-01: 4%, 2023-01-01: 3.5%, 2025-01-01: 3%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2022-12-31, filed_on: 2025-01-01, overdue_yearly_rate: 12%, penalty_yearly_rate: 4%, fee_yearly_rate: 2%}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 1600}, award_at_most: null}]}
---
id: fixed-penalty-fits
date: 2022-01-01
judged: 2024-01-01
parameters: {lpr: {2022-01-01: 4%, 2023-01-01: 3.5%, 2025-01-01: 3%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2022-12-31, filed_on: 2025-01-01, overdue_yearly_rate: 12%, penalty_sum: 300}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 1500}, award_at_most: null}]}
---
id: fixed-penalty-is-cut
date: 2022-01-01
judged: 2024-01-01
parameters: {lpr: {2022-01-01: 4%, 2023-01-01: 3.5%, 2025-01-01: 3%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2022-12-31, filed_on: 2025-01-01, overdue_yearly_rate: 12%, penalty_sum: 3000}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 1600}, award_at_most: null}]}
---
id: a-bank-has-no-such-ceiling
date: 2022-01-01
judged: 2024-01-01
parameters: {lpr: {2022-01-01: 4%, 2023-01-01: 3.5%, 2025-01-01: 3%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2022-12-31, filed_on: 2025-01-01, licensed_lender: true, yearly_rate: 18%, overdue_yearly_rate: 20%, penalty_sum: 300}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 4100}, award_at_most: null}]}
---
id: a-bank-with-no-overdue-rate
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2022-12-31, filed_on: 2025-01-01, licensed_lender: true, yearly_rate: 6%, court_yearly_rate: 9%}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2022-01-01, percent: 6}, {start: 2023-01-01, percent: 9}]}]}, award_at_most: null}]}
---
id: no-interest-claimed
date: 2022-01-01
judged: 2024-01-01
parameters: {lpr: {2022-01-01: 4%, 2023-01-01: 3.5%, 2025-01-01: 3%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2022-12-31, filed_on: 2025-01-01, yearly_rate: 12%, penalty_sum: 300, claims_interest: false}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 0}, award_at_most: null}]}
---
id: a-lower-rate-claimed
date: 2022-01-01
parameters: {lpr: {2022-01-01: 4%, 2023-01-01: 3.5%, 2025-01-01: 3%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2022-12-31, filed_on: 2025-01-01, yearly_rate: 12%, claimed_yearly_rate: 10%}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2022-01-01, percent: 10}]}]}, award_at_most: null}]}
---
id: only-the-benchmark-claimed
date: 2022-01-01
parameters: {lpr: {2022-01-01: 4%, 2023-01-01: 3.5%, 2025-01-01: 3%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2022-12-31, filed_on: 2025-01-01, yearly_rate: 12%, claims_lpr_only: true}}
expect: {defendants: [{name: Bo, award: {accounts: [{rates: [{start: 2022-01-01, percent: 3}]}]}, award_at_most: null}]}
---
id: claimed-from-a-later-day
date: 2022-01-01
judged: 2024-01-01
parameters: {lpr: {2022-01-01: 4%, 2023-01-01: 3.5%, 2025-01-01: 3%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2022-12-31, filed_on: 2025-01-01, yearly_rate: 12%, claimed_from: 2023-01-01}}
  - {actor: Bo, action: repay, date: 2023-01-01, conditions: {amount: 1200}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 1200}, award_at_most: null}]}
