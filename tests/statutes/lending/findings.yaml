# The first-instance lending cases of civil/decided.jsonl, as figures and dates. Model-labelled from each court's
# findings and from the complaint's claim, and not from the ruling. A day marked `~` stands in
# for one that the findings leave vague.
id: simucourt-civil1-30
date: 2023-02-13
facts:
  - actor: B
    action: borrow
    conditions: {note_amount: 20000, delivered: 20000, due_on: 2023-02-23, between_individuals: false,
      overdue_yearly_rate: 15%, claimed_yearly_rate: 14.6%, claimed_from: 2023-02-24}
---
id: simucourt-civil1-35
date: 2021-12-20
facts:
  - actor: B
    action: borrow
    conditions: {note_amount: 200000, delivered: 200000, rate_unclear: true, claimed_yearly_rate: 15.4%, claimed_from: 2021-12-20}
---
id: simucourt-civil1-39
date: 2018-06-02
facts:
  - {actor: B, action: borrow, act: first, date: 2017-08-03, conditions: {delivered: 20000, claims_lpr_only: true}}
  - {actor: B, action: borrow, act: second, date: 2018-02-05, conditions: {delivered: 15000, claims_lpr_only: true}}
  - {actor: B, action: borrow, act: third, date: 2018-06-02, conditions: {delivered: 15000, claims_lpr_only: true}}
---
id: simucourt-civil1-40
date: 2023-03-16
facts:
  - {actor: B, action: borrow, conditions: {note_amount: 37250, due_on: 2023-08-16, overdue_yearly_rate: 5%, claimed_yearly_rate: 5%}}
---
id: simucourt-civil1-41
date: 2022-12-01 # ~
facts:
  - {actor: B, action: borrow, conditions: {note_amount: 33000, delivered: 35300, claims_interest: false}}
  - {actor: B, action: repay, date: 2023-01-01, conditions: {amount: 4500}} # ~
---
id: simucourt-civil1-120
date: 2022-02-01
facts:
  - actor: B
    action: borrow
    conditions: {note_amount: 800000, delivered: 800000, due_on: 2022-08-20, monthly_rate: 1.15%,
      claimed_yearly_rate: 13.8%, claimed_from: 2023-01-22}
  # Eleven monthly payments, entered as one on the day of the last.
  - {actor: B, action: repay, date: 2023-01-01, conditions: {amount: 101200, paid_as: interest}} # ~
---
id: simucourt-civil1-132
date: 2021-03-23
facts:
  - {actor: B, action: borrow, conditions: {note_amount: 22000, claims_lpr_only: true}}
  - {actor: B, action: repay, date: 2021-06-01, conditions: {amount: 1500}} # ~
---
id: simucourt-civil1-134
date: 2017-10-13
facts:
  - {actor: B, action: borrow, conditions: {note_amount: 19000, due_on: 2018-07-30}}
---
id: simucourt-civil1-192
date: 2023-07-06
facts:
  - {actor: B, action: borrow, conditions: {note_amount: 5000, delivered: 5000, due_on: 2023-09-15, claims_interest: false}}
---
id: simucourt-civil1-219
date: 2018-05-11
facts:
  - {actor: B, action: borrow, conditions: {note_amount: 10000, monthly_rate: 1.5%, claimed_yearly_rate: 18%, asks_old_rules: true}}
---
id: simucourt-civil1-221
date: 2013-06-26
facts:
  - {actor: B, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-10-09, claimed_yearly_rate: 9.6%}}
  - {actor: B, action: repay, date: 2023-10-10, conditions: {amount: 10000}} # ~
---
id: simucourt-civil1-224
date: 2014-07-05
facts:
  - {actor: B, action: borrow, conditions: {note_amount: 20000, claimed_yearly_rate: 3.25%, claimed_from: 2014-07-05}}
---
id: simucourt-civil1-226
date: 2012-08-06
facts:
  - {actor: B, action: borrow, conditions: {note_amount: 23000, claims_lpr_only: true}}
---
id: simucourt-civil1-227
date: 2023-07-25
facts:
  - {actor: B, action: borrow, conditions: {delivered: 100000, due_on: 2023-07-27, yearly_rate: 14%, claims_interest: false}}
  - {actor: B, action: repay, date: 2023-07-27, conditions: {amount: 70000, paid_as: principal}} # ~
---
id: simucourt-civil1-228
date: 2023-05-13
facts:
  - {actor: B, conditions: {filed_on: 2023-12-04, claims_interest: false}}
  - {actor: B, action: borrow, act: a, date: 2023-01-20, conditions: {note_amount: 3000, delivered: 2910}}
  - {actor: B, action: borrow, act: b, date: 2023-01-24, conditions: {note_amount: 2000, delivered: 1940}}
  - {actor: B, action: borrow, act: c, date: 2023-02-09, conditions: {note_amount: 3000, delivered: 2900}}
  - {actor: B, action: borrow, act: d, date: 2023-04-04, conditions: {note_amount: 2000, delivered: 1900}}
  - {actor: B, action: borrow, act: e, date: 2023-04-11, conditions: {note_amount: 3000, delivered: 2800}}
  - {actor: B, action: borrow, act: f, date: 2023-05-13, conditions: {note_amount: 2000, delivered: 1900}}
  - {actor: B, action: repay, date: 2023-01-24, conditions: {amount: 1000}}
