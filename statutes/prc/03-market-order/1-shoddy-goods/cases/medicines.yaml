id: fake-medicine-any-amount
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "1"}, charges: [销售假药罪]}]}
---
id: fake-medicine-harmless-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 500, endangers_health: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fake-medicine-harmless-after-amendment-8
date: 2011-05-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 500, endangers_health: false}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "1"}}]}
---
id: fake-medicine-toxic-in-2005
date: 2005-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 500, excess_toxins: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "1"}}]}
---
id: fake-medicine-under-second
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "1"}}]}
---
id: fake-medicine-second
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "2"}}]}
---
id: fake-medicine-injection-under
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 99999, injection_or_first_aid: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "1"}, statuses: {"141.2": established}}]}
---
id: fake-medicine-injection-second
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 100000, injection_or_first_aid: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "2"}}]}
---
id: fake-medicine-injection-under-third
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 199999, injection_or_first_aid: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "2"}}]}
---
id: fake-medicine-injection-third
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 200000, injection_or_first_aid: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "3"}}]}
---
id: fake-medicine-under-third
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "2"}}]}
---
id: fake-medicine-third
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "3"}}]}
---
id: fake-medicine-nine-injured
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 500, minor_injuries: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "2"}}]}
---
id: fake-medicine-ten-injured
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 500, minor_injuries: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "3"}}]}
---
id: fake-medicine-two-seriously-injured
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 500, serious_injuries: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "2"}}]}
---
id: fake-medicine-three-seriously-injured
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 500, serious_injuries: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "3"}}]}
---
id: fake-medicine-four-disabled
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 500, mild_disabilities: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "2"}}]}
---
id: fake-medicine-five-disabled
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 500, mild_disabilities: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "3"}}]}
---
id: fake-medicine-death
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 500, deaths: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "3"}}]}
---
id: fake-medicine-prior-under-2014-text
date: 2022-03-05
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 100000, recent_medicine_penalty: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "2"}}]}
---
id: fake-medicine-prior-under-2022-text
date: 2022-03-06
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 100000, recent_medicine_penalty: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "1"}}]}
---
id: fake-medicine-given-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 0, given_free: true, by_medical_provider: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fake-medicine-given-after-amendment-11
date: 2021-03-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 0, given_free: true, by_medical_provider: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "1"}, charges: [提供假药罪]}]}
---
id: fake-medicine-folk-remedy
date: 2023-01-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: fake, trade: sell, sales_amount: 500, folk_remedy: true, small_harmless_batch: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: inferior-medicine-harmless
date: 2023-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: inferior, trade: sell, sales_amount: 500}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: inferior-medicine-harmless-but-large
date: 2023-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: inferior, trade: sell, sales_amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "1"}}]}
---
id: inferior-medicine-injury
date: 2023-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: inferior, trade: sell, sales_amount: 500, minor_injuries: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"142": "1"}}]}
---
id: inferior-medicine-death
date: 2023-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: inferior, trade: sell, sales_amount: 500, deaths: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"142": "2"}}]}
---
id: unapproved-medicine-unclear
date: 2023-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: sound, breach: unapproved, trade: sell, sales_amount: 499999, contents_unclear: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"142-1": "1"}}]}
---
id: unapproved-medicine-large
date: 2023-06-01
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: sound, breach: unapproved, trade: sell, sales_amount: 500000, contents_unclear: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"142-1": "2"}}]}
---
id: unapproved-medicine-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: deal_in_medicine, conditions: {fault: intent, quality: sound, breach: unapproved, trade: sell, sales_amount: 499999, contents_unclear: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
