id: deposits-2010-under
date: 2015-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 199999}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: deposits-2010-at
date: 2015-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 200000}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}, charges: [非法吸收公众存款罪],
  range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 36}]}]}
---
id: deposits-2010-29-people
date: 2015-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 10000, depositors: 29}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: deposits-2010-30-people
date: 2015-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 10000, depositors: 30}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}}]}
---
id: deposits-2010-loss-under
date: 2015-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 150000, loss: 99999}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: deposits-2010-loss
date: 2015-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 150000, loss: 100000}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}}]}
---
id: deposits-2010-under-huge
date: 2015-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 999999, depositors: 99, loss: 499999}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}}]}
---
id: deposits-2010-huge
date: 2015-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000000}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "2"},
  range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: deposits-2010-100-people
date: 2015-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 10000, depositors: 100}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "2"}}]}
---
id: deposits-2010-huge-loss
date: 2015-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 600000, loss: 500000}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "2"}}]}
---
id: deposits-2010-unit-under
date: 2015-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 999999, is_unit: true, depositors: 149, loss: 499999}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: deposits-2010-unit
date: 2015-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000000, is_unit: true}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "unit"}}]}
---
id: deposits-2010-manager
date: 2015-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 4999999, for_unit: true, depositors: 499, loss: 2499999}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}}]}
---
id: deposits-2010-manager-huge
date: 2015-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 5000000, for_unit: true}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "2"}}]}
---
id: deposits-friends-only
date: 2015-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: false, promised_return: true, from_public: false, amount: 1000000}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: deposits-before-third-bracket
date: 2021-02-28
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 50000000, restored_before_prosecution: true}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "2"}, statuses: {"176.3": excluded}}]}
---
id: deposits-third-bracket
date: 2021-03-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 50000000, restored_before_prosecution: true}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "3"}, statuses: {"176.3": established},
  range: [{sanction: fixed_term, min_months: 120, max_months: 180}]}]}
---
id: deposits-last-day-of-2010-text
date: 2022-02-28
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 999999}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}}]}
---
id: deposits-2022-under
date: 2022-03-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 999999, depositors: 149, loss: 499999}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: deposits-2022-at
date: 2023-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000000}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}}]}
---
id: deposits-2022-150-people
date: 2023-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 10000, depositors: 150}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}}]}
---
id: deposits-2022-loss
date: 2023-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 600000, loss: 500000}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}}]}
---
id: deposits-2022-half-with-prior
date: 2023-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 500000, prior_fund_raising_prosecution: true}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}}]}
---
id: deposits-2022-under-half-with-prior
date: 2023-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 499999, loss: 249999, prior_fund_raising_prosecution: true}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: deposits-2022-under-huge
date: 2023-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 4999999, depositors: 499, loss: 2499999}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}}]}
---
id: deposits-2022-huge-in-total
date: 2023-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    act: act1
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 3000000}
  - actor: 甲
    action: take_public_deposits
    act: act2
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 2000000}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "2"}}]}
---
id: deposits-2022-500-people
date: 2023-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 10000, depositors: 500}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "2"}}]}
---
id: deposits-2022-half-huge
date: 2023-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 2500000, bad_social_impact: true}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "2"}}]}
---
id: deposits-2022-under-gravest
date: 2023-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 49999999, depositors: 4999, loss: 24999999}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "2"}}]}
---
id: deposits-2022-gravest-loss
date: 2023-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 30000000, loss: 25000000}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "3"}}]}
---
id: deposits-2022-half-gravest
date: 2023-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 25000000, bad_social_impact: true}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "3"}}]}
---
id: deposits-repaid
date: 2023-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000000, used_for_business: true, repaid_in_time: true}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}, statuses: {"176.4": established}}]}
---
id: deposits-milder-later-threshold
date: 2020-06-01
judged: 2023-06-01
facts:
  - actor: 甲
    action: take_public_deposits
    conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 2000000}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}}]}
