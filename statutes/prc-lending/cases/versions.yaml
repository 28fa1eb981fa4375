# Exactly which rules apply, on either side of each day on which that changes.
id: suit-of-2020-08-19
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-08-19, asks_old_rules: true}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: PL2015-26}, {id: PL2015-29}]}]}
---
id: suit-of-2020-08-20
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-08-20, asks_old_rules: true}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: PL2020-29}, {id: PL2020-32}]}]}
---
id: suit-of-2020-12-31
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-12-31, asks_old_rules: true}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: PL2020-29}, {id: PL2020-32}]}]}
---
id: suit-of-2021-01-01
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2021-01-01, asks_old_rules: true}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: PL2021-28}, {id: PL2021-31}]}]}
---
id: loan-of-2019-08-19
date: 2019-08-19
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-10-01, overdue_yearly_rate: 9%}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: 676}, {id: PL2020-32}]}]}
---
id: loan-of-2019-08-20
date: 2019-08-20
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-10-01, overdue_yearly_rate: 9%}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: 676}, {id: PL2020-26}, {id: PL2020-30}]}]}
---
id: loan-of-2020-08-19
date: 2020-08-19
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, overdue_yearly_rate: 9%}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: 676}, {id: PL2015-26}, {id: PL2015-30}, {id: PL2020-26}, {id: PL2020-30}, {id: PL2021-31}]}]}
---
id: loan-of-2020-08-20
date: 2020-08-20
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, overdue_yearly_rate: 9%}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: 676}, {id: PL2020-26}, {id: PL2020-30}, {id: PL2021-25}, {id: PL2021-29}]}]}
---
id: loan-of-2020-12-31
date: 2020-12-31
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, asks_old_rules: true}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: PL2020-26}, {id: PL2020-29}, {id: PL2021-25}, {id: PL2021-28}]}]}
---
id: loan-of-2021-01-01
date: 2021-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: PL2021-25, status: established}, {id: PL2021-28}]}]}
---
id: 2015-fee-alone
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-01-01, fee_yearly_rate: 1%}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: 585}, {id: PL2015-30}, {id: PL2015-26}, {id: PL2015-29}]}]}
---
id: 2015-fixed-penalty-alone
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-01-01, penalty_sum: 1}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: 585}, {id: PL2015-30}, {id: PL2015-26}, {id: PL2015-29}]}]}
---
id: 2015-new-note-for-this-loan
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-01-01, asks_old_rules: true}}
  - {actor: Bo, action: renew, date: 2020-01-01, conditions: {interest_added: 1, for_loan: 2019-01-01}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: PL2015-28}, {id: PL2015-26}, {id: PL2015-29}]}]}
---
id: 2015-new-note-for-another-loan
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-01-01, asks_old_rules: true}}
  - {actor: Bo, action: renew, date: 2020-01-01, conditions: {interest_added: 1, for_loan: 2018-01-01}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: PL2015-26}, {id: PL2015-29}]}]}
---
id: 2015-licensed-lender
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-01-01, licensed_lender: true, funds: staff, relent_for_profit: true, borrower_knew_source: true, knew_of_unlawful_use: true}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: 676}]}]}
---
id: 2020-fee-alone
date: 2020-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-10-01, fee_yearly_rate: 1%}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: 585}, {id: PL2020-30}, {id: PL2020-26}, {id: PL2020-29}]}]}
---
id: 2020-fixed-penalty-alone
date: 2020-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-10-01, penalty_sum: 1}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: 585}, {id: PL2020-30}, {id: PL2020-26}, {id: PL2020-29}]}]}
---
id: 2020-new-note-for-this-loan
date: 2020-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-10-01, asks_old_rules: true}}
  - {actor: Bo, action: renew, date: 2020-10-01, conditions: {interest_added: 1, for_loan: 2020-01-01}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: PL2020-28}, {id: PL2020-26}, {id: PL2020-29}]}]}
---
id: 2020-new-note-for-another-loan
date: 2020-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-10-01, asks_old_rules: true}}
  - {actor: Bo, action: renew, date: 2020-10-01, conditions: {interest_added: 1, for_loan: 2018-01-01}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: PL2020-26}, {id: PL2020-29}]}]}
---
id: 2020-licensed-lender
date: 2020-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-10-01, licensed_lender: true, funds: staff, relent_for_profit: true, borrower_knew_source: true, knew_of_unlawful_use: true}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: 676}]}]}
---
id: current-fee-alone
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, fee_yearly_rate: 1%}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: 585}, {id: PL2021-29}, {id: PL2021-25}, {id: PL2021-28}]}]}
---
id: current-fixed-penalty-alone
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, penalty_sum: 1}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: 585}, {id: PL2021-29}, {id: PL2021-25}, {id: PL2021-28}]}]}
---
id: current-new-note-for-this-loan
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, asks_old_rules: true}}
  - {actor: Bo, action: renew, date: 2023-01-01, conditions: {interest_added: 1, for_loan: 2022-01-01}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: PL2021-27}, {id: PL2021-25}, {id: PL2021-28}]}]}
---
id: current-new-note-for-another-loan
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, asks_old_rules: true}}
  - {actor: Bo, action: renew, date: 2023-01-01, conditions: {interest_added: 1, for_loan: 2018-01-01}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: PL2021-25}, {id: PL2021-28}]}]}
---
id: current-licensed-lender
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, licensed_lender: true, funds: staff, relent_for_profit: true, borrower_knew_source: true, knew_of_unlawful_use: true}}
expect: {defendants: [{name: Bo, articles: [{id: 675}, {id: 676}]}]}
