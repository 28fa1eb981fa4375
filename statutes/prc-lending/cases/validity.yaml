# Each ground of nullity, on either side of its line, and in each version.
id: ordinary-loan
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: established, 157: excluded}}]}
---
id: aged-7-though-ratified
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, party_age: 7, ratified: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: excluded, 157: established}}]}
---
id: aged-8-and-ratified
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, party_age: 8, ratified: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: established, 157: excluded}}]}
---
id: aged-15-and-working
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, party_age: 15, self_supporting: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: excluded, 157: established}}]}
---
id: aged-16-and-working
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, party_age: 16, self_supporting: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: established, 157: excluded}}]}
---
id: aged-17
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, party_age: 17}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: excluded, 157: established}}]}
---
id: aged-18
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, party_age: 18}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: established, 157: excluded}}]}
---
id: aged-17-small-loan
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, party_age: 17, suits_capacity: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: established, 157: excluded}}]}
---
id: no-discernment
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, discernment: none, ratified: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: excluded, 157: established}}]}
---
id: partial-discernment
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, discernment: partial}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: excluded, 157: established}}]}
---
id: sham
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, sham: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: excluded, 157: established}}]}
---
id: collusive
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, collusive: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: excluded, 157: established}}]}
---
id: breaks-mandatory-law
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, breaks_mandatory_law: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: excluded, 157: established}}]}
---
id: against-public-morals
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, against_public_morals: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: excluded, 157: established}}]}
---
id: bank-money-relent-last-day-of-2015
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-08-19, funds: bank_loan}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: established, 157: excluded}}]}
---
id: lends-for-a-living-last-day-of-2015
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-08-19, lends_for_a_living: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: established, 157: excluded}}]}
---
id: unlawful-use-last-day-of-2015
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-08-19, knew_of_unlawful_use: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: excluded, 157: established}}]}
---
id: bank-money-relent-first-day-of-2020
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-08-20, funds: bank_loan}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: excluded, 157: established}}]}
---
id: lends-for-a-living-first-day-of-2020
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-08-20, lends_for_a_living: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: excluded, 157: established}}]}
---
id: unlawful-use-first-day-of-2020
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-08-20, knew_of_unlawful_use: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: excluded, 157: established}}]}
---
id: bank-money-relent-current
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2021-01-01, funds: bank_loan}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: excluded, 157: established}}]}
---
id: lends-for-a-living-current
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2021-01-01, lends_for_a_living: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: excluded, 157: established}}]}
---
id: unlawful-use-current
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2021-01-01, knew_of_unlawful_use: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: excluded, 157: established}}]}
---
id: 2015-bank-money-at-a-high-rate-known
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-01-01, funds: bank_loan, relent_at_high_rate: true, borrower_knew_source: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: excluded, 157: established}}]}
---
id: 2015-bank-money-at-a-high-rate-unknown
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-01-01, funds: bank_loan, relent_at_high_rate: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: established, 157: excluded}}]}
---
id: 2015-bank-money-at-cost-known
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-01-01, funds: bank_loan, relent_for_profit: true, borrower_knew_source: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: established, 157: excluded}}]}
---
id: 2015-staff-money-for-profit-known
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-01-01, funds: staff, relent_for_profit: true, borrower_knew_source: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: excluded, 157: established}}]}
---
id: 2015-company-money-for-profit-unknown
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-01-01, funds: company_loan, relent_for_profit: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: established, 157: excluded}}]}
---
id: 2015-company-money-at-a-high-rate-without-profit
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-01-01, funds: company_loan, relent_at_high_rate: true, borrower_knew_source: true}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: established, 157: excluded}}]}
---
id: 2020-ordinary-loan
date: 2019-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2020-10-01}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: established, 157: excluded}}]}
---
id: a-bank-lends-borrowed-money
date: 2022-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, filed_on: 2023-01-01, licensed_lender: true, funds: bank_loan}}
expect: {defendants: [{name: Bo, verdict: liable, statuses: {675: established, 157: excluded}}]}
---
id: void-loan-bears-no-agreed-interest
date: 2022-01-01
judged: 2023-01-01
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 12%, penalty_sum: 500, funds: bank_loan, filed_on: 2022-06-01}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 0}, award_at_most: null}]}
---
id: void-loan-with-a-loss-found
date: 2022-01-01
judged: 2023-01-01
parameters: {lpr: {2022-01-01: 4%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 12%, loss_yearly_rate: 3%, sham: true}}
expect: {defendants: [{name: Bo, award: {principal: 10000, interest: 300}, award_at_most: null}]}
---
id: validity-in-doubt-leaves-the-principal-sure
date: 2022-01-01
judged: 2023-01-01
parameters: {lpr: {2022-01-01: 4%}}
facts:
  - {actor: Bo, action: borrow, conditions: {note_amount: 10000, yearly_rate: 12%, sham: null, due_on: 2023-01-01}}
expect: {defendants: [{name: Bo, verdict: liable, award: {total: 10000}, award_at_most: {total: 11200}}]}
