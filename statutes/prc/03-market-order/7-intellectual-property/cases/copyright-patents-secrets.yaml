id: copies-2007-below-500
date: 2018-06-01
facts: [{actor: 甲, action: infringe_copyright, conditions: {fault: intent, for_profit: true, without_licence: true, means: copy_works, turnover: 0, gains: 0, copies: 499}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: copies-2007-at-500
date: 2018-06-01
facts: [{actor: 甲, action: infringe_copyright, conditions: {fault: intent, for_profit: true, without_licence: true, means: copy_works, turnover: 0, gains: 0, copies: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"217": "1"}}]}
---
id: copies-2007-below-2500
date: 2018-06-01
facts: [{actor: 甲, action: infringe_copyright, conditions: {fault: intent, for_profit: true, without_licence: true, means: copy_works, turnover: 0, gains: 0, copies: 2499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"217": "1"}}]}
---
id: copies-2007-at-2500
date: 2018-06-01
facts: [{actor: 甲, action: infringe_copyright, conditions: {fault: intent, for_profit: true, without_licence: true, means: copy_works, turnover: 0, gains: 0, copies: 2500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"217": "2"}}]}
---
id: copies-2025-below-500
date: 2025-06-01
facts: [{actor: 甲, action: infringe_copyright, conditions: {fault: intent, for_profit: true, without_licence: true, means: copy_works, turnover: 0, gains: 0, copies: 499}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: copies-2025-at-500
date: 2025-06-01
facts: [{actor: 甲, action: infringe_copyright, conditions: {fault: intent, for_profit: true, without_licence: true, means: copy_works, turnover: 0, gains: 0, copies: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"217": "1"}}]}
---
id: copies-2025-below-5000
date: 2025-06-01
facts: [{actor: 甲, action: infringe_copyright, conditions: {fault: intent, for_profit: true, without_licence: true, means: copy_works, turnover: 0, gains: 0, copies: 4999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"217": "1"}}]}
---
id: copies-2025-at-5000
date: 2025-06-01
facts: [{actor: 甲, action: infringe_copyright, conditions: {fault: intent, for_profit: true, without_licence: true, means: copy_works, turnover: 0, gains: 0, copies: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"217": "2"}}]}
---
id: copyright-two-halves-below-250
date: 2025-06-01
facts: [{actor: 甲, action: infringe_copyright, conditions: {fault: intent, for_profit: true, without_licence: true, means: copy_works, turnover: 25000, gains: 0, copies: 249}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: copyright-two-halves-at-250
date: 2025-06-01
facts: [{actor: 甲, action: infringe_copyright, conditions: {fault: intent, for_profit: true, without_licence: true, means: copy_works, turnover: 25000, gains: 0, copies: 250}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"217": "1"}}]}
---
id: circumvention-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: infringe_copyright, conditions: {fault: intent, for_profit: true, without_licence: true, means: circumvent, turnover: 0, gains: 40000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: circumvention-first-day
date: 2021-03-01
facts: [{actor: 甲, action: infringe_copyright, conditions: {fault: intent, for_profit: true, without_licence: true, means: circumvent, turnover: 0, gains: 40000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"217": "1"}}]}
---
id: pirated-2004-below-100000
date: 2018-06-01
facts: [{actor: 甲, action: sell_pirated_copies, conditions: {fault: intent, for_profit: true, knows_pirated: true, sales: 0, gains: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pirated-2004-at-100000
date: 2018-06-01
facts: [{actor: 甲, action: sell_pirated_copies, conditions: {fault: intent, for_profit: true, knows_pirated: true, sales: 0, gains: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"218": "1"}}]}
---
id: pirated-2025-below-50000
date: 2025-06-01
facts: [{actor: 甲, action: sell_pirated_copies, conditions: {fault: intent, for_profit: true, knows_pirated: true, sales: 0, gains: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pirated-2025-at-50000
date: 2025-06-01
facts: [{actor: 甲, action: sell_pirated_copies, conditions: {fault: intent, for_profit: true, knows_pirated: true, sales: 0, gains: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"218": "1"}}]}
---
id: patent-below-200000
date: 2025-06-01
facts: [{actor: 甲, action: pass_off_patent, conditions: {fault: intent, means: mark_products, gains: 0, loss_caused: 0, turnover: 199999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: patent-at-200000
date: 2025-06-01
facts: [{actor: 甲, action: pass_off_patent, conditions: {fault: intent, means: mark_products, gains: 0, loss_caused: 0, turnover: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"216": "1"}}]}
---
id: secret-2004-below-500000
date: 2018-06-01
facts: [{actor: 甲, action: infringe_trade_secret, conditions: {fault: intent, trade_secret: true, means: breach_of_confidence, gains: 0, loss_caused: 499999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: secret-2004-at-500000
date: 2018-06-01
facts: [{actor: 甲, action: infringe_trade_secret, conditions: {fault: intent, trade_secret: true, means: breach_of_confidence, gains: 0, loss_caused: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"219": "1"}}]}
---
id: secret-2004-below-2500000
date: 2018-06-01
facts: [{actor: 甲, action: infringe_trade_secret, conditions: {fault: intent, trade_secret: true, means: breach_of_confidence, gains: 0, loss_caused: 2499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"219": "1"}}]}
---
id: secret-2004-at-2500000
date: 2018-06-01
facts: [{actor: 甲, action: infringe_trade_secret, conditions: {fault: intent, trade_secret: true, means: breach_of_confidence, gains: 0, loss_caused: 2500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"219": "2"}}]}
---
id: secret-2020-below-300000
date: 2020-09-14
facts: [{actor: 甲, action: infringe_trade_secret, conditions: {fault: intent, trade_secret: true, means: breach_of_confidence, gains: 0, loss_caused: 299999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: secret-2020-at-300000
date: 2020-09-14
facts: [{actor: 甲, action: infringe_trade_secret, conditions: {fault: intent, trade_secret: true, means: breach_of_confidence, gains: 0, loss_caused: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"219": "1"}}]}
---
id: secret-2025-below-3000000
date: 2025-06-01
facts: [{actor: 甲, action: infringe_trade_secret, conditions: {fault: intent, trade_secret: true, means: breach_of_confidence, gains: 0, loss_caused: 2999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"219": "1"}}]}
---
id: secret-2025-at-3000000
date: 2025-06-01
facts: [{actor: 甲, action: infringe_trade_secret, conditions: {fault: intent, trade_secret: true, means: breach_of_confidence, gains: 0, loss_caused: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"219": "2"}}]}
---
id: secret-abroad-below-300000
date: 2025-06-01
facts: [{actor: 甲, action: pass_trade_secret_abroad, conditions: {fault: intent, trade_secret: true, for_abroad: true, means: spy, gains: 0, loss_caused: 299999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"219-1": "1"}}]}
---
id: secret-abroad-at-300000
date: 2025-06-01
facts: [{actor: 甲, action: pass_trade_secret_abroad, conditions: {fault: intent, trade_secret: true, for_abroad: true, means: spy, gains: 0, loss_caused: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"219-1": "2"}}]}
---
id: secret-abroad-staff
date: 2025-06-01
facts: [{actor: 甲, action: pass_trade_secret_abroad, conditions: {fault: intent, trade_secret: true, for_abroad: true, means: spy, gains: 0, for_unit: true, loss_caused: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"219-1": "1"}, statuses: {"220": established}}]}
---
id: trade-secret-losses-summed
date: 2023-06-01
facts:
  - {actor: 甲, action: infringe_trade_secret, act: act1, conditions: {fault: intent, trade_secret: true, means: improper_acquisition, gains: 0, loss_caused: 150000}}
  - {actor: 甲, action: infringe_trade_secret, act: act2, conditions: {fault: intent, trade_secret: true, means: improper_acquisition, gains: 0, loss_caused: 150000}}
expect: {defendants: [{name: 甲, verdict: guilty}]}
