id: mail-serious
date: 2020-06-01
facts: [{actor: 甲, action: tamper_with_mail, conditions: {fault: intent, conduct: destroying, item: letter, unlawful: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"252": "1"}}]}
---
id: mail-not-serious
date: 2020-06-01
facts: [{actor: 甲, action: tamper_with_mail, conditions: {fault: intent, conduct: destroying, item: letter, unlawful: true, serious: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: mail-by-postal-worker
date: 2020-06-01
facts: [{actor: 甲, action: tamper_with_mail, conditions: {fault: intent, conduct: destroying, item: letter, unlawful: true, postal_worker: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [私自毁弃邮件罪], governing: {"253.1": "1"}}]}
---
id: mail-stolen-from
date: 2020-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, from_mail_in_charge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}, statuses: {"253.2": established}}]}
---
id: data-sale-49-locations
date: 2020-06-01
facts: [{actor: 甲, action: provide_personal_data, conditions: {fault: intent, unlawful: true, sold: true, serious: false, highly_sensitive_records: 49}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: data-sale-50-locations
date: 2020-06-01
facts: [{actor: 甲, action: provide_personal_data, conditions: {fault: intent, unlawful: true, sold: true, serious: false, highly_sensitive_records: 50}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [侵犯公民个人信息罪], governing: {"253-1.1": "1"}}]}
---
id: data-sale-499-locations
date: 2020-06-01
facts: [{actor: 甲, action: provide_personal_data, conditions: {fault: intent, unlawful: true, sold: true, serious: false, highly_sensitive_records: 499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"253-1.1": "1"}}]}
---
id: data-sale-500-locations
date: 2020-06-01
facts: [{actor: 甲, action: provide_personal_data, conditions: {fault: intent, unlawful: true, sold: true, serious: false, highly_sensitive_records: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"253-1.1": "2"}}]}
---
id: data-sale-499-stays
date: 2020-06-01
facts: [{actor: 甲, action: provide_personal_data, conditions: {fault: intent, unlawful: true, sold: true, serious: false, sensitive_records: 499}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: data-sale-500-stays
date: 2020-06-01
facts: [{actor: 甲, action: provide_personal_data, conditions: {fault: intent, unlawful: true, sold: true, serious: false, sensitive_records: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"253-1.1": "1"}}]}
---
id: data-sale-4999-names
date: 2020-06-01
facts: [{actor: 甲, action: provide_personal_data, conditions: {fault: intent, unlawful: true, sold: true, serious: false, ordinary_records: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: data-sale-5000-names
date: 2020-06-01
facts: [{actor: 甲, action: provide_personal_data, conditions: {fault: intent, unlawful: true, sold: true, serious: false, ordinary_records: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"253-1.1": "1"}}]}
---
id: data-sale-mixed-in-proportion
date: 2020-06-01
facts: [{actor: 甲, action: provide_personal_data, conditions: {fault: intent, unlawful: true, sold: true, serious: false, highly_sensitive_records: 25, ordinary_records: 2500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"253-1.1": "1"}}]}
---
id: data-sale-gain-4999
date: 2020-06-01
facts: [{actor: 甲, action: provide_personal_data, conditions: {fault: intent, unlawful: true, sold: true, serious: false, illegal_gain: 4999 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: data-sale-gain-5000
date: 2020-06-01
facts: [{actor: 甲, action: provide_personal_data, conditions: {fault: intent, unlawful: true, sold: true, serious: false, illegal_gain: 5000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"253-1.1": "1"}}]}
---
id: data-sale-gain-50000
date: 2020-06-01
facts: [{actor: 甲, action: provide_personal_data, conditions: {fault: intent, unlawful: true, sold: true, serious: false, illegal_gain: 50000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"253-1.1": "2"}}]}
---
id: data-sale-insider-2499
date: 2020-06-01
facts: [{actor: 甲, action: provide_personal_data, conditions: {fault: intent, unlawful: true, sold: true, serious: false, obtained_in_service: true, ordinary_records: 2499}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: data-sale-insider-2500
date: 2020-06-01
facts: [{actor: 甲, action: provide_personal_data, conditions: {fault: intent, unlawful: true, sold: true, serious: false, obtained_in_service: true, ordinary_records: 2500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"253-1.1": "1"}, statuses: {"253-1.3": established}}]}
---
id: data-sale-insider-25000
date: 2020-06-01
facts: [{actor: 甲, action: provide_personal_data, conditions: {fault: intent, unlawful: true, sold: true, serious: false, obtained_in_service: true, ordinary_records: 25000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"253-1.1": "2"}}]}
---
id: data-sale-by-unit
date: 2020-06-01
facts: [{actor: 甲, action: provide_personal_data, conditions: {fault: intent, unlawful: true, sold: true, serious: false, is_unit: true, ordinary_records: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"253-1.1": "unit"}}]}
---
id: data-sale-outsider-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: provide_personal_data, conditions: {fault: intent, unlawful: true, sold: true, serious: false, institutional_data: true, ordinary_records: 90000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: data-sale-insider-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: provide_personal_data, conditions: {fault: intent, unlawful: true, sold: true, serious: false, institutional_data: true, obtained_in_service: true, ordinary_records: 90000}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [出售公民个人信息罪], governing: {"253-1.1": "1"}}]}
---
id: data-purchase-5000-names
date: 2020-06-01
facts: [{actor: 甲, action: obtain_personal_data, conditions: {fault: intent, unlawful: true, serious: false, ordinary_records: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"253-1.1": "1"}}]}
---
id: data-purchase-business-profit-49999
date: 2020-06-01
facts: [{actor: 甲, action: obtain_personal_data, conditions: {fault: intent, unlawful: true, serious: false, bought_for_lawful_business: true, ordinary_records: 90000, business_profit: 49999 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: data-purchase-business-profit-50000
date: 2020-06-01
facts: [{actor: 甲, action: obtain_personal_data, conditions: {fault: intent, unlawful: true, serious: false, bought_for_lawful_business: true, ordinary_records: 90000, business_profit: 50000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"253-1.1": "1"}}]}
---
id: data-purchase-resale-counted-once
date: 2020-06-01
facts:
  - {actor: 甲, action: obtain_personal_data, act: act1, conditions: {fault: intent, unlawful: true, serious: false, ordinary_records: 3000, counted_when_provided: true}}
  - {actor: 甲, action: provide_personal_data, act: act2, conditions: {fault: intent, unlawful: true, serious: false, ordinary_records: 3000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: data-purchase-old-offence
date: 2009-02-28
facts: [{actor: 甲, action: obtain_personal_data, conditions: {fault: intent, unlawful: true, serious: false, institutional_data: true, ordinary_records: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"253-1.2": "1"}}]}
---
id: data-purchase-before-amendment-7
date: 2009-02-27
facts: [{actor: 甲, action: obtain_personal_data, conditions: {fault: intent, unlawful: true, serious: false, institutional_data: true, ordinary_records: 5000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
