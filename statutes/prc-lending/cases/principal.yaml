# What was lent, what was repaid, and compounding. The benchmark rates here are made up.
id: interest-withheld
date: 2022-01-01
judged: 2023-01-01
parameters: {lpr: {2022-01-01: 4%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, interest_withheld: 1000, yearly_rate: 10%, filed_on: 2025-01-01}}
expect: {defendants: [{name: Bo, award: {principal: 9000, interest: 900}, award_at_most: null, statuses: {670: established}}]}
---
id: less-was-delivered
date: 2022-01-01
parameters: {lpr: {2022-01-01: 4%, 2025-01-01: 3%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, delivered: 9500, filed_on: 2025-01-01}}
expect: {defendants: [{name: Bo, award: {principal: 9500}, award_at_most: null, statuses: {670: established}}]}
---
id: all-was-delivered
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, delivered: 10000, claims_interest: false}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 0}, award_at_most: null, statuses: {670: excluded}}]}
---
id: nothing-was-delivered
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, delivered: 0}}
expect: {defendants: [{name: Bo, verdict: not_liable, award: null}]}
---
id: nothing-delivered-under-a-sham
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, delivered: 0, sham: true}}
expect: {defendants: [{name: Bo, verdict: not_liable}]}
---
id: amount-unknown
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {claims_interest: false}}
expect: {defendants: [{name: Bo, verdict: undetermined, award: {total: 0}, award_at_most: {principal: null, total: null}}]}
---
id: sued-on-the-due-day
date: 2022-01-01
judged: 2023-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2023-01-01, filed_on: 2023-01-01}}
expect: {defendants: [{name: Bo, verdict: not_liable}]}
---
id: sued-the-day-after
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2023-01-01, filed_on: 2023-01-02}}
expect: {defendants: [{name: Bo, verdict: liable}]}
---
id: fell-due-before-judgment
date: 2022-01-01
judged: 2023-01-02
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2023-01-01, filed_on: 2022-12-01}}
expect: {defendants: [{name: Bo, verdict: liable}]}
---
id: called-in-early
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, due_on: 2023-01-01, filed_on: 2022-06-01, called_in: true}}
expect: {defendants: [{name: Bo, verdict: liable}]}
---
# 600 of interest, then 2,400 off the principal; then half a year on 7,600.
id: interest-is-paid-first
date: 2022-01-01
judged: 2023-01-01
parameters: {lpr: {2022-01-01: 4%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 12%, filed_on: 2025-01-01}}
  - {actor: Bo, action: repay, date: 2022-07-01, conditions: {amount: 3000}}
expect: {defendants: [{name: Bo, award: {principal: 7600, interest: 456}, award_at_most: null}]}
---
id: agreed-as-principal
date: 2022-01-01
judged: 2023-01-01
parameters: {lpr: {2022-01-01: 4%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 12%, filed_on: 2025-01-01}}
  - {actor: Bo, action: repay, date: 2022-07-01, conditions: {amount: 3000, paid_as: principal}}
expect: {defendants: [{name: Bo, award: {principal: 7000, interest: 1020}, award_at_most: null}]}
---
id: payment-for-another-loan
date: 2022-01-01
judged: 2023-01-01
parameters: {lpr: {2022-01-01: 4%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 12%, filed_on: 2025-01-01}}
  - {actor: Bo, action: repay, date: 2022-07-01, conditions: {amount: 3000, for_loan: 2021-05-05}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 1200}, award_at_most: null}]}
---
id: payment-before-the-loan
date: 2022-01-01
judged: 2023-01-01
parameters: {lpr: {2022-01-01: 4%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 12%, filed_on: 2025-01-01}}
  - {actor: Bo, action: repay, date: 2021-12-31, conditions: {amount: 3000}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 1200}, award_at_most: null, statuses: {561: excluded}}]}
---
id: payment-on-the-day-of-the-loan
date: 2022-01-01
judged: 2023-01-01
parameters: {lpr: {2022-01-01: 4%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 12%, filed_on: 2025-01-01}}
  - {actor: Bo, action: repay, date: 2022-01-01, conditions: {amount: 3000}}
expect: {defendants: [{name: Bo, award: {principal: 7000, interest: 840}, award_at_most: null}]}
---
id: repaid-early-in-full
date: 2022-01-01
judged: 2024-01-01
parameters: {lpr: {2022-01-01: 4%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 12%, due_on: 2023-01-01}}
  - {actor: Bo, action: repay, date: 2022-04-01, conditions: {amount: 10300}}
expect: {defendants: [{name: Bo, verdict: discharged, award: {total: 0, overpaid: 0}}]}
---
id: overpaid
date: 2022-01-01
parameters: {lpr: {2022-01-01: 4%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 12%, filed_on: 2025-01-01}}
  - {actor: Bo, action: repay, date: 2022-04-01, conditions: {amount: 10500}}
expect: {defendants: [{name: Bo, verdict: discharged, award: {overpaid: 200}}]}
---
id: one-payment-is-spent-once
date: 2022-01-01
facts:
  - {actor: Bo, conditions: {claims_interest: false, filed_on: 2024-01-01}}
  - {actor: Bo, action: borrow, act: first, conditions: {note_amount: 1000}}
  - {actor: Bo, action: borrow, act: second, date: 2022-03-01, conditions: {note_amount: 2000}}
  - {actor: Bo, action: repay, date: 2022-06-01, conditions: {amount: 1500}}
expect: {defendants: [{name: Bo, award: {principal: 1500, accounts: [{principal: 0}, {principal: 1500}]}}]}
---
id: a-payment-names-its-loan
date: 2022-01-01
facts:
  - {actor: Bo, conditions: {claims_interest: false, filed_on: 2024-01-01}}
  - {actor: Bo, action: borrow, act: first, conditions: {note_amount: 1000}}
  - {actor: Bo, action: borrow, act: second, date: 2022-03-01, conditions: {note_amount: 2000}}
  - {actor: Bo, action: repay, date: 2022-06-01, conditions: {amount: 1500, for_loan: 2022-03-01}}
expect: {defendants: [{name: Bo, award: {accounts: [{principal: 1000}, {principal: 500}]}}]}
---
id: repayment-in-dispute
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, claims_interest: false, filed_on: 2025-01-01}}
  - {actor: Bo, action: repay, date: 2022-06-01, occurred: true, side: defendant, conditions: {amount: 10000}}
  - {actor: Bo, action: repay, occurred: false, side: plaintiff}
expect: {defendants: [{name: Bo, verdict: undetermined, award: {total: 0}, award_at_most: {total: 10000}, views: {prosecution: {verdict: liable}, defence: {verdict: discharged}}}]}
---
id: compounding-under-the-ceiling
date: 2022-01-01
judged: 2024-01-01
parameters: {lpr: {2022-01-01: 4%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 10%, filed_on: 2025-01-01}}
  - {actor: Bo, action: renew, date: 2023-01-01, conditions: {interest_added: 1000}}
expect: {defendants: [{name: Bo, award: {principal: 11000, interest: 1100}, award_at_most: null, statuses: {PL2021-27: established}}]}
---
# Only 1,600 is compounded, and two years at 16% on 10,000 is all that can be owed.
id: compounding-above-the-ceiling
date: 2022-01-01
judged: 2024-01-01
parameters: {lpr: {2022-01-01: 4%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 20%, filed_on: 2025-01-01}}
  - {actor: Bo, action: renew, date: 2023-01-01, conditions: {interest_added: 2000}}
expect: {defendants: [{name: Bo, award: {principal: 11600, interest: 1600}, award_at_most: null}]}
---
# 15% of 11,500 would be 1,725.
id: compounding-reaches-the-ceiling
date: 2022-01-01
judged: 2024-01-01
parameters: {lpr: {2022-01-01: 4%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 15%, filed_on: 2025-01-01}}
  - {actor: Bo, action: renew, date: 2023-01-01, conditions: {interest_added: 1500}}
expect: {defendants: [{name: Bo, award: {principal: 11500, interest: 1700}, award_at_most: null}]}
---
id: compounding-2015
date: 2017-01-01
judged: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 36%, filed_on: 2019-01-01}}
  - {actor: Bo, action: renew, date: 2018-01-01, conditions: {interest_added: 3600}}
expect: {defendants: [{name: Bo, award: {principal: 12400, interest: 2400}, award_at_most: null, statuses: {PL2015-28: established}}]}
---
id: compounding-2020
date: 2018-10-01
judged: 2020-10-01
parameters: {lpr: {2020-10-01: 4%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 20%, filed_on: 2020-10-01}}
  - {actor: Bo, action: renew, date: 2019-10-01, conditions: {interest_added: 2000}}
expect: {defendants: [{name: Bo, award: {principal: 11600, interest: 1600}, award_at_most: null, statuses: {PL2020-28: established}}]}
