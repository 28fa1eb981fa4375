# Art. 196: each side of the figures. Three months are ninety days.
id: overdraft-2016-demands-1
date: 2016-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, amount: 60000, intent_to_appropriate: true, beyond_limit: true, bank_demands: 1, unpaid_after_demands: 4 months}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: overdraft-2016-demands-2
date: 2016-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, amount: 60000, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}}]}
---
id: overdraft-2019-demands-1
date: 2019-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, amount: 60000, intent_to_appropriate: true, beyond_limit: true, bank_demands: 1, unpaid_after_demands: 4 months}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: overdraft-2019-demands-2
date: 2019-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, amount: 60000, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}}]}
---
id: overdraft-2016-days-90
date: 2016-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, amount: 60000, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 90 days}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: overdraft-2016-days-91
date: 2016-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, amount: 60000, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 91 days}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}}]}
---
id: overdraft-2019-days-90
date: 2019-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, amount: 60000, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 90 days}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: overdraft-2019-days-91
date: 2019-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, amount: 60000, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 91 days}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}}]}
---
id: overdraft-2019-repaid-1
date: 2019-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, amount: 60000, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, overdraft_repaid: true, card_fraud_penalties: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}, statuses: {"196.2": established}}]}
---
id: overdraft-2019-repaid-2
date: 2019-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: overdraft, amount: 60000, intent_to_appropriate: true, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, overdraft_repaid: true, card_fraud_penalties: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}, statuses: {"196.2": excluded}}]}
---
id: stolen-card-2019-amount-1999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, card_stolen: true, amount: 1999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: stolen-card-2019-amount-2000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, card_stolen: true, amount: 2000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196.3": "1"}}]}
---
id: stolen-card-2019-amount-59999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, card_stolen: true, amount: 59999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196.3": "1"}}]}
---
id: stolen-card-2019-amount-60000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, card_stolen: true, amount: 60000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196.3": "2"}}]}
---
id: stolen-card-2019-amount-399999
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, card_stolen: true, amount: 399999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196.3": "2"}}]}
---
id: stolen-card-2019-amount-400000
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, card_stolen: true, amount: 400000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196.3": "3"}}]}
---
id: stolen-card-2019-counted-once
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: credit_card_fraud, act: act1, conditions: {fault: intent, means: impersonation, card_stolen: true, amount: 3000}}
  - {actor: 甲, action: steal, act: act2, conditions: {fault: intent, value: 3000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
