# Three years, twenty years, and what stops or restarts them.
id: last-day
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2024-06-30, pleads_limitation: true}}
expect: {defendants: [{name: Bo, verdict: liable}]}
---
id: a-day-late
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2024-07-01, pleads_limitation: true}}
expect: {defendants: [{name: Bo, verdict: barred, award: {total: 0}}]}
---
id: not-pleaded
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2024-07-01, pleads_limitation: false}}
expect: {defendants: [{name: Bo, verdict: liable}]}
---
id: agreed-to-pay-afterwards
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2024-07-01, pleads_limitation: true, agreed_after_expiry: true}}
expect: {defendants: [{name: Bo, verdict: liable}]}
---
id: no-day-for-repayment
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2030-01-01, pleads_limitation: true}}
expect: {defendants: [{name: Bo, verdict: liable}]}
---
id: leap-day-last
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2024-02-29, filed_on: 2027-02-28, pleads_limitation: true}}
expect: {defendants: [{name: Bo, verdict: liable}]}
---
id: leap-day-late
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2024-02-29, filed_on: 2027-03-01, pleads_limitation: true}}
expect: {defendants: [{name: Bo, verdict: barred, award: {total: 0}}]}
---
id: demand-on-the-last-day
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2027-06-30, pleads_limitation: true}}
  - {actor: Bo, action: interrupt, act: demand, date: 2024-06-30}
expect: {defendants: [{name: Bo, verdict: liable}]}
---
id: demand-a-day-late
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2025-01-01, pleads_limitation: true}}
  - {actor: Bo, action: interrupt, act: demand, date: 2024-07-01}
expect: {defendants: [{name: Bo, verdict: barred, award: {total: 0}}]}
---
id: lapsed-again-after-a-demand
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2027-07-01, pleads_limitation: true}}
  - {actor: Bo, action: interrupt, act: demand, date: 2024-06-30}
expect: {defendants: [{name: Bo, verdict: barred, award: {total: 0}}]}
---
id: demand-on-the-due-day
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2024-07-01, pleads_limitation: true}}
  - {actor: Bo, action: interrupt, act: demand, date: 2021-06-30}
expect: {defendants: [{name: Bo, verdict: barred, award: {total: 0}}]}
---
id: demand-on-the-first-day-of-default
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2024-07-01, pleads_limitation: true}}
  - {actor: Bo, action: interrupt, act: demand, date: 2021-07-01}
expect: {defendants: [{name: Bo, verdict: liable}]}
---
id: an-early-demand-starts-nothing
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2024-06-30, pleads_limitation: true}}
  - {actor: Bo, action: interrupt, act: demand, date: 2021-02-01}
expect: {defendants: [{name: Bo, verdict: liable}]}
---
id: chain-of-demands
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2028-01-01, pleads_limitation: true}}
  - {actor: Bo, action: interrupt, act: demand, date: 2023-01-01}
  - {actor: Bo, action: interrupt, act: again, date: 2026-01-01}
expect: {defendants: [{name: Bo, verdict: liable}]}
---
id: gap-in-the-chain
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2028-01-01, pleads_limitation: true}}
  - {actor: Bo, action: interrupt, act: demand, date: 2023-01-01}
  - {actor: Bo, action: interrupt, act: again, date: 2026-01-02}
expect: {defendants: [{name: Bo, verdict: barred, award: {total: 0}}]}
---
id: part-payment-restarts
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2025-01-01, pleads_limitation: true}}
  - {actor: Bo, action: repay, date: 2023-01-01, conditions: {amount: 100}}
expect: {defendants: [{name: Bo, verdict: liable}]}
---
id: demand-for-this-loan
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2025-01-01, pleads_limitation: true}}
  - {actor: Bo, action: interrupt, act: demand, date: 2023-01-01, conditions: {for_loan: 2021-01-10}}
expect: {defendants: [{name: Bo, verdict: liable}]}
---
id: demand-for-another-loan
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2025-01-01, pleads_limitation: true}}
  - {actor: Bo, action: interrupt, act: demand, date: 2023-01-01, conditions: {for_loan: 2021-01-11}}
expect: {defendants: [{name: Bo, verdict: barred, award: {total: 0}}]}
---
id: chain-through-another-loan
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2028-01-01, pleads_limitation: true}}
  - {actor: Bo, action: interrupt, act: demand, date: 2023-01-01, conditions: {for_loan: 2021-01-10}}
  - {actor: Bo, action: interrupt, act: again, date: 2025-06-01, conditions: {for_loan: 2021-01-11}}
expect: {defendants: [{name: Bo, verdict: barred, award: {total: 0}}]}
---
id: six-months-after-an-obstacle
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2024-12-15, pleads_limitation: true, obstacle_ended_on: 2024-06-15}}
expect: {defendants: [{name: Bo, verdict: liable}]}
---
id: too-long-after-an-obstacle
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2024-12-16, pleads_limitation: true, obstacle_ended_on: 2024-06-15}}
expect: {defendants: [{name: Bo, verdict: barred, award: {total: 0}}]}
---
id: twenty-years
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2041-06-30, pleads_limitation: true}}
  - {actor: Bo, action: interrupt, act: demand_2024, date: 2024-06-30}
  - {actor: Bo, action: interrupt, act: demand_2027, date: 2027-06-30}
  - {actor: Bo, action: interrupt, act: demand_2030, date: 2030-06-30}
  - {actor: Bo, action: interrupt, act: demand_2033, date: 2033-06-30}
  - {actor: Bo, action: interrupt, act: demand_2036, date: 2036-06-30}
  - {actor: Bo, action: interrupt, act: demand_2039, date: 2039-06-30}
expect: {defendants: [{name: Bo, verdict: liable}]}
---
id: twenty-years-and-a-day
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2041-07-01, pleads_limitation: true}}
  - {actor: Bo, action: interrupt, act: demand_2024, date: 2024-06-30}
  - {actor: Bo, action: interrupt, act: demand_2027, date: 2027-06-30}
  - {actor: Bo, action: interrupt, act: demand_2030, date: 2030-06-30}
  - {actor: Bo, action: interrupt, act: demand_2033, date: 2033-06-30}
  - {actor: Bo, action: interrupt, act: demand_2036, date: 2036-06-30}
  - {actor: Bo, action: interrupt, act: demand_2039, date: 2039-06-30}
expect: {defendants: [{name: Bo, verdict: barred, award: {total: 0}}]}
---
id: twenty-years-extended
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, filed_on: 2041-07-01, pleads_limitation: true, longest_period_extended: true}}
  - {actor: Bo, action: interrupt, act: demand_2024, date: 2024-06-30}
  - {actor: Bo, action: interrupt, act: demand_2027, date: 2027-06-30}
  - {actor: Bo, action: interrupt, act: demand_2030, date: 2030-06-30}
  - {actor: Bo, action: interrupt, act: demand_2033, date: 2033-06-30}
  - {actor: Bo, action: interrupt, act: demand_2036, date: 2036-06-30}
  - {actor: Bo, action: interrupt, act: demand_2039, date: 2039-06-30}
expect: {defendants: [{name: Bo, verdict: liable}]}
---
id: day-of-suit-unknown
date: 2021-01-10
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2021-06-30, pleads_limitation: true}}
expect: {defendants: [{name: Bo, verdict: undetermined, award: {principal: 0}, award_at_most: {principal: 10000}}]}
---
id: one-loan-of-two-is-barred
date: 2021-01-10
facts:
  - {actor: Bo, conditions: {filed_on: 2024-07-01, pleads_limitation: true}}
  - {actor: Bo, action: borrow, act: old, conditions: {note_amount: 10000, due_on: 2021-06-30}}
  - {actor: Bo, action: borrow, act: new, date: 2023-01-10, conditions: {note_amount: 3000}}
expect: {defendants: [{name: Bo, verdict: liable, award: {principal: 3000}}]}
