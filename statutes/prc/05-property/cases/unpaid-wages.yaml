id: wages-one-20000
date: 2011-05-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 1, unpaid_period: 3 months, arrears: 20000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [拒不支付劳动报酬罪], governing: {"276-1": "1"}}]}
---
id: wages-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 1, unpaid_period: 3 months, arrears: 20000 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: wages-one-19999
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 1, unpaid_period: 3 months, arrears: 19999 yuan}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"276-1": "1"}}]}
---
id: wages-one-5000
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 1, unpaid_period: 3 months, arrears: 5000 yuan}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"276-1": "1"}}]}
---
id: wages-one-4999
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 1, unpaid_period: 3 months, arrears: 4999 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: wages-one-under-three-months
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 1, unpaid_period: 89 days, arrears: 20000 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: wages-ten-100000
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 10, unpaid_period: 1 month, arrears: 100000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"276-1": "1"}}]}
---
id: wages-ten-99999
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 10, unpaid_period: 1 month, arrears: 99999 yuan}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"276-1": "1"}}]}
---
id: wages-ten-30000
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 10, unpaid_period: 1 month, arrears: 30000 yuan}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"276-1": "1"}}]}
---
id: wages-ten-29999
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 10, unpaid_period: 1 month, arrears: 29999 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: wages-nine-100000
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 9, unpaid_period: 1 month, arrears: 100000 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: wages-one-of-three-20000
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 3, unpaid_period: 3 months, arrears: 25000 yuan, one_worker_arrears: 20000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"276-1": "1"}}]}
---
id: wages-never-ordered
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: false, workers: 1, unpaid_period: 3 months, arrears: 20000 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: wages-unable-to-pay
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: false, ignored_order_to_pay: true, workers: 1, unpaid_period: 3 months, arrears: 20000 yuan, able_to_pay: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: wages-good-reason
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 1, unpaid_period: 3 months, arrears: 20000 yuan, good_reason_for_delay: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: wages-violence
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 1, unpaid_period: 3 months, arrears: 20000 yuan, violence_to_workers: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"276-1": "2"}}]}
---
id: wages-livelihood-harmed-range
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 1, unpaid_period: 3 months, arrears: 20000 yuan, livelihood_harmed: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"276-1": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: wages-by-unit
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 1, unpaid_period: 3 months, arrears: 20000 yuan, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"276-1": "unit"}}]}
---
id: wages-paid-before-case-opened
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 1, unpaid_period: 3 months, arrears: 20000 yuan, paid_up: before_case_opened, payment_found_enough: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: wages-paid-before-indictment
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 1, unpaid_period: 3 months, arrears: 20000 yuan, paid_up: before_indictment}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"276-1": "1"}, statuses: {"276-1.3/1": established}}]}
---
id: wages-paid-before-judgment
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 1, unpaid_period: 3 months, arrears: 20000 yuan, paid_up: before_judgment}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"276-1": "1"}, statuses: {"276-1.3/2": established}}]}
---
id: wages-paid-after-grave-result
date: 2021-06-01
facts: [{actor: 甲, action: withhold_wages, conditions: {fault: intent, evaded: true, ignored_order_to_pay: true, workers: 1, unpaid_period: 3 months, arrears: 20000 yuan, paid_up: before_indictment, livelihood_harmed: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"276-1": "2"}, statuses: {"276-1.3/2": established}}]}
