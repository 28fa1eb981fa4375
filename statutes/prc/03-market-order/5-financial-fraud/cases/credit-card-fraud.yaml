id: card-2016-below-5000
date: 2016-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, amount: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: card-2016-at-5000
date: 2016-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, amount: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}}]}
---
id: card-2016-below-50000
date: 2016-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}}]}
---
id: card-2016-at-50000
date: 2016-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "2"}}]}
---
id: card-2016-below-500000
date: 2016-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "2"}}]}
---
id: card-2016-at-500000
date: 2016-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "3"}}]}
---
id: card-2020-below-5000
date: 2020-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, amount: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: card-2020-at-5000
date: 2020-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, amount: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}}]}
---
id: card-2020-below-50000
date: 2020-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}}]}
---
id: card-2020-at-50000
date: 2020-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "2"}}]}
---
id: card-2020-below-500000
date: 2020-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "2"}}]}
---
id: card-2020-at-500000
date: 2020-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "3"}}]}
---
id: overdraft-2018-11-30-below-10000
date: 2018-11-30
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, amount: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: overdraft-2018-11-30-at-10000
date: 2018-11-30
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, amount: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}}]}
---
id: overdraft-2018-11-30-below-100000
date: 2018-11-30
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}}]}
---
id: overdraft-2018-11-30-at-100000
date: 2018-11-30
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "2"}}]}
---
id: overdraft-2018-11-30-below-1000000
date: 2018-11-30
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, amount: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "2"}}]}
---
id: overdraft-2018-11-30-at-1000000
date: 2018-11-30
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, amount: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "3"}}]}
---
id: overdraft-2018-12-01-below-50000
date: 2018-12-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: overdraft-2018-12-01-at-50000
date: 2018-12-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}}]}
---
id: overdraft-2018-12-01-below-500000
date: 2018-12-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}}]}
---
id: overdraft-2018-12-01-at-500000
date: 2018-12-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "2"}}]}
---
id: overdraft-2018-12-01-below-5000000
date: 2018-12-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, amount: 4999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "2"}}]}
---
id: overdraft-2018-12-01-at-5000000
date: 2018-12-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, amount: 5000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "3"}}]}
---
id: overdraft-one-demand
date: 2020-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, intent_to_appropriate: true, beyond_limit: true, bank_demands: 1, unpaid_after_demands: 4 months, amount: 60000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: overdraft-three-months
date: 2020-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 3 months, amount: 60000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: overdraft-disguised-loan
date: 2020-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, amount: 60000, disguised_loan: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: overdraft-repaid
date: 2020-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, amount: 60000, overdraft_repaid: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}, statuses: {"196.2": established}}]}
---
id: overdraft-repaid-twice-penalised
date: 2020-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, amount: 60000, overdraft_repaid: true, card_fraud_penalties: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}, statuses: {"196.2": excluded}}]}
---
id: overdraft-milder-later-figure
date: 2017-06-01
judged: 2019-03-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, amount: 30000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: card-false-identity-before-amendment-5
date: 2005-02-27
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: false_identity_card, amount: 9000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: card-false-identity-first-day
date: 2005-02-28
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: false_identity_card, amount: 9000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}}]}
---
id: card-uses-add-up
date: 2020-06-01
facts:
  - {actor: 甲, action: credit_card_fraud, act: a1, conditions: {fault: intent, means: impersonation, amount: 3000}}
  - {actor: 甲, action: credit_card_fraud, act: a2, conditions: {fault: intent, means: impersonation, amount: 2000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}}]}
---
id: stolen-card-is-theft-large
date: 2023-06-01
facts:
  - {actor: 甲, action: credit_card_fraud, act: act1, conditions: {fault: intent, means: impersonation, card_stolen: true, amount: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196.3": "1"}, charges: [盗窃罪]}]}
---
id: stolen-card-is-theft-huge
date: 2023-06-01
facts:
  - {actor: 甲, action: credit_card_fraud, act: act1, conditions: {fault: intent, means: impersonation, card_stolen: true, amount: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196.3": "2"}, charges: [盗窃罪]}]}
---
id: stolen-card-small-sum
date: 2023-06-01
facts:
  - {actor: 甲, action: credit_card_fraud, act: act1, conditions: {fault: intent, means: impersonation, card_stolen: true, amount: 999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
