id: loan-fraud-below-50000
date: 2023-06-01
facts: [{actor: 甲, action: loan_fraud, conditions: {fault: intent, intent_to_appropriate: true, lender_is_financial_institution: true, means: false_contract, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: loan-fraud-at-50000
date: 2023-06-01
facts: [{actor: 甲, action: loan_fraud, conditions: {fault: intent, intent_to_appropriate: true, lender_is_financial_institution: true, means: false_contract, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"193": "1"}}]}
---
id: bill-fraud-below-50000
date: 2023-06-01
facts: [{actor: 甲, action: bill_fraud, conditions: {fault: intent, intent_to_appropriate: true, means: bad_cheque, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bill-fraud-at-50000
date: 2023-06-01
facts: [{actor: 甲, action: bill_fraud, conditions: {fault: intent, intent_to_appropriate: true, means: bad_cheque, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"194.1": "1"}}]}
---
id: bill-fraud-capital-last-day
date: 2011-04-30
facts: [{actor: 甲, action: bill_fraud, conditions: {fault: intent, intent_to_appropriate: true, means: bad_cheque, amount: 90000000, especially_huge: true, especially_major_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"194.1": "4"}}]}
---
id: bill-fraud-capital-abolished
date: 2011-05-01
facts: [{actor: 甲, action: bill_fraud, conditions: {fault: intent, intent_to_appropriate: true, means: bad_cheque, amount: 90000000, especially_huge: true, especially_major_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"194.1": "3"}}]}
---
id: voucher-fraud-below-50000
date: 2023-06-01
facts: [{actor: 甲, action: bank_voucher_fraud, conditions: {fault: intent, voucher: deposit_slip, voucher_forged: true, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: voucher-fraud-at-50000
date: 2023-06-01
facts: [{actor: 甲, action: bank_voucher_fraud, conditions: {fault: intent, voucher: deposit_slip, voucher_forged: true, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"194.2": "1"}}]}
---
id: credit-letter-any-amount
date: 2023-06-01
facts: [{actor: 甲, action: credit_letter_fraud, conditions: {fault: intent, intent_to_appropriate: true, means: void_credit}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"195": "1"}}]}
---
id: securities-fraud-below-50000
date: 2023-06-01
facts: [{actor: 甲, action: state_securities_fraud, conditions: {fault: intent, issued_by_state: true, securities_forged: true, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: securities-fraud-at-50000
date: 2023-06-01
facts: [{actor: 甲, action: state_securities_fraud, conditions: {fault: intent, issued_by_state: true, securities_forged: true, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"197": "1"}}]}
---
id: insurance-fraud-below-50000
date: 2023-06-01
facts: [{actor: 甲, action: insurance_fraud, conditions: {fault: intent, party: insured, means: invented_accident, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: insurance-fraud-at-50000
date: 2023-06-01
facts: [{actor: 甲, action: insurance_fraud, conditions: {fault: intent, party: insured, means: invented_accident, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"198": "1"}}]}
---
id: insurance-false-subject-needs-policyholder
date: 2023-06-01
facts: [{actor: 甲, action: insurance_fraud, conditions: {fault: intent, party: insured, means: false_subject, amount: 90000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: insurance-outsider-act-not-summed
date: 2023-06-01
facts:
  - {actor: 甲, action: insurance_fraud, act: act1, conditions: {fault: intent, party: insured, means: invented_accident, amount: 30000}}
  - {actor: 甲, action: insurance_fraud, act: act2, conditions: {fault: intent, party: outsider, means: invented_accident, amount: 30000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: insurance-fraud-through-a-front
date: 2023-06-01
facts:
  - {actor: 甲, action: insurance_fraud, act: act1, conditions: {fault: intent, party: insured, means: invented_accident, amount: 50000, for_unit: true, unit_is_criminal_front: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"198": "1"}, sentence: {fine: 10000}}]}
