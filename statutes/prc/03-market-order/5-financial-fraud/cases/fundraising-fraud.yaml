id: fundraising-2018-below-100000
date: 2018-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fundraising-2018-at-100000
date: 2018-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "1"}}]}
---
id: fundraising-2018-below-300000
date: 2018-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, amount: 299999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "1"}}]}
---
id: fundraising-2018-at-300000
date: 2018-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, amount: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "2"}}]}
---
id: fundraising-2018-below-1000000
date: 2018-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, amount: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "2"}}]}
---
id: fundraising-2018-at-1000000
date: 2018-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, amount: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "3"}}]}
---
id: fundraising-staff-2018-below-500000
date: 2018-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, for_unit: true, amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fundraising-staff-2018-at-500000
date: 2018-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, for_unit: true, amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "staff1"}}]}
---
id: fundraising-staff-2018-below-1500000
date: 2018-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, for_unit: true, amount: 1499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "staff1"}}]}
---
id: fundraising-staff-2018-at-1500000
date: 2018-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, for_unit: true, amount: 1500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "staff2"}}]}
---
id: fundraising-staff-2018-below-5000000
date: 2018-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, for_unit: true, amount: 4999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "staff2"}}]}
---
id: fundraising-staff-2018-at-5000000
date: 2018-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, for_unit: true, amount: 5000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "staff3"}}]}
---
id: fundraising-2023-below-100000
date: 2023-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fundraising-2023-at-100000
date: 2023-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "1"}}]}
---
id: fundraising-2023-below-1000000
date: 2023-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, amount: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "1"}}]}
---
id: fundraising-2023-at-1000000
date: 2023-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, amount: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "2"}}]}
---
id: fundraising-grave-impact-below-500000
date: 2023-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, grave_social_impact: true, amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "1"}}]}
---
id: fundraising-grave-impact-at-500000
date: 2023-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, grave_social_impact: true, amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "2"}}]}
---
id: fundraising-unit-2023-below-100000
date: 2023-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, is_unit: true, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fundraising-unit-2023-at-100000
date: 2023-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, is_unit: true, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "unit"}}]}
---
id: fundraising-capital-last-day
date: 2015-10-31
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, amount: 90000000, especially_major_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "4"}}]}
---
id: fundraising-capital-abolished
date: 2015-11-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, amount: 90000000, especially_major_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "3"}}]}
---
id: fundraising-three-brackets-last-day
date: 2021-02-28
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, amount: 2000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "3"}}]}
---
id: fundraising-two-brackets
date: 2021-03-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, amount: 2000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "2"}}]}
---
id: fundraising-meant-to-repay
date: 2023-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: false, by_deception: true, unlawful_public_raising: true, amount: 2000000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
