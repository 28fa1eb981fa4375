id: safety-standard-before-amendment-8
date: 2011-04-30
facts:
  - {actor: 甲, action: deal_in_food, act: a1, conditions: {fault: intent, trade: sell, defect: unsafe, sales_amount: 1000, risks_food_poisoning: true, not_a_hygiene_standard: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: safety-standard-from-amendment-8
date: 2011-05-01
facts:
  - {actor: 甲, action: deal_in_food, act: a1, conditions: {fault: intent, trade: sell, defect: unsafe, sales_amount: 1000, risks_food_poisoning: true, not_a_hygiene_standard: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"143": "1"}}]}
---
id: other-offering-document-before-amendment-11
date: 2021-02-28
facts:
  - {actor: 甲, action: issue_securities_by_fraud, act: a1, conditions: {fault: intent, material_falsehood: true, serious: true, raised: 1000000, in_other_document: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: other-offering-document-from-amendment-11
date: 2021-03-01
facts:
  - {actor: 甲, action: issue_securities_by_fraud, act: a1, conditions: {fault: intent, material_falsehood: true, serious: true, raised: 1000000, in_other_document: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"160": "1"}}]}
---
id: loan-against-an-order-before-amendment-6
date: 2006-06-28
facts:
  - {actor: 甲, action: grant_unlawful_loan, act: a1, conditions: {fault: intent, bank_or_its_staff: true, against_rules: true, amount: 600000, loss: 600000, breaks_only_state_council_order: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: loan-against-an-order-from-amendment-6
date: 2006-06-29
facts:
  - {actor: 甲, action: grant_unlawful_loan, act: a1, conditions: {fault: intent, bank_or_its_staff: true, against_rules: true, amount: 600000, loss: 600000, breaks_only_state_council_order: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"186.1": "1"}}]}
---
id: unprompted-non-filer-before-amendment-7
date: 2009-02-27
facts:
  - {actor: 甲, action: evade_tax, act: a1, conditions: {fault: intent, payer: taxpayer, means: no_return, never_told_to_file: true, tax_evaded: 100000, evaded_share: 20%}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: unprompted-non-filer-from-amendment-7
date: 2009-02-28
facts:
  - {actor: 甲, action: evade_tax, act: a1, conditions: {fault: intent, payer: taxpayer, means: no_return, never_told_to_file: true, tax_evaded: 100000, evaded_share: 20%}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"201": "1"}}]}
---
id: secret-without-loss-before-amendment-11
date: 2021-02-28
facts:
  - {actor: 甲, action: infringe_trade_secret, act: a1, conditions: {fault: intent, trade_secret: true, means: improper_acquisition, gains: 0, loss_caused: 0, serious: true, serious_without_loss: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: secret-without-loss-from-amendment-11
date: 2021-03-01
facts:
  - {actor: 甲, action: infringe_trade_secret, act: a1, conditions: {fault: intent, trade_secret: true, means: improper_acquisition, gains: 0, loss_caused: 0, serious: true, serious_without_loss: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"219": "1"}}]}
