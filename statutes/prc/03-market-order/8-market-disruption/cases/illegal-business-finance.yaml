id: securities-turnover-below-1000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 999999, gains: 0, trade: securities}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: securities-turnover-at-1000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 1000000, gains: 0, trade: securities}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: securities-gains-below-100000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 99999, trade: securities}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: securities-gains-at-100000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 100000, trade: securities}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: securities-before-amendment-1
date: 1999-12-24
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 9000000, gains: 0, trade: securities}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: securities-first-day
date: 1999-12-25
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 9000000, gains: 0, trade: securities}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: settlement-before-amendment-7
date: 2009-02-27
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 9000000, gains: 0, trade: payment_settlement}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: settlement-first-day
date: 2009-02-28
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 9000000, gains: 0, trade: payment_settlement}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: settlement-turnover-below-5000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 4999999, gains: 0, trade: payment_settlement}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: settlement-turnover-at-5000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 5000000, gains: 0, trade: payment_settlement}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: settlement-turnover-below-25000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 24999999, gains: 0, trade: payment_settlement}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: settlement-turnover-at-25000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 25000000, gains: 0, trade: payment_settlement}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: settlement-gains-below-100000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 99999, trade: payment_settlement}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: settlement-gains-at-100000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 100000, trade: payment_settlement}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: settlement-gains-below-500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 499999, trade: payment_settlement}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: settlement-gains-at-500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 500000, trade: payment_settlement}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: settlement-aggravated-turnover-below-2500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 2499999, gains: 0, trade: payment_settlement, blocks_recovery: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: settlement-aggravated-turnover-at-2500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 2500000, gains: 0, trade: payment_settlement, blocks_recovery: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: settlement-aggravated-turnover-below-12500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 12499999, gains: 0, trade: payment_settlement, blocks_recovery: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: settlement-aggravated-turnover-at-12500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 12500000, gains: 0, trade: payment_settlement, blocks_recovery: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: settlement-aggravated-gains-below-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 49999, trade: payment_settlement, blocks_recovery: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: settlement-aggravated-gains-at-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 50000, trade: payment_settlement, blocks_recovery: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: settlement-aggravated-gains-below-250000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 249999, trade: payment_settlement, blocks_recovery: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: settlement-aggravated-gains-at-250000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 250000, trade: payment_settlement, blocks_recovery: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: forex-turnover-below-5000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 4999999, gains: 0, trade: forex}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forex-turnover-at-5000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 5000000, gains: 0, trade: forex}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: forex-turnover-below-25000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 24999999, gains: 0, trade: forex}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: forex-turnover-at-25000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 25000000, gains: 0, trade: forex}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: forex-gains-below-100000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 99999, trade: forex}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forex-gains-at-100000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 100000, trade: forex}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: forex-gains-below-500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 499999, trade: forex}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: forex-gains-at-500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 500000, trade: forex}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: forex-aggravated-turnover-below-2500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 2499999, gains: 0, trade: forex, blocks_recovery: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forex-aggravated-turnover-at-2500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 2500000, gains: 0, trade: forex, blocks_recovery: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: forex-aggravated-turnover-below-12500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 12499999, gains: 0, trade: forex, blocks_recovery: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: forex-aggravated-turnover-at-12500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 12500000, gains: 0, trade: forex, blocks_recovery: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: forex-aggravated-gains-below-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 49999, trade: forex, blocks_recovery: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forex-aggravated-gains-at-50000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 50000, trade: forex, blocks_recovery: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: forex-aggravated-gains-below-250000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 249999, trade: forex, blocks_recovery: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: forex-aggravated-gains-at-250000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 250000, trade: forex, blocks_recovery: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: forex-1998-dollars-below-200000
date: 2019-01-31
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: forex, dollars: 199999 usd}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forex-1998-dollars-at-200000
date: 2019-01-31
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: forex, dollars: 200000 usd}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: forex-1998-gains-below-50000
date: 2019-01-31
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 49999, trade: forex, dollars: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forex-1998-gains-at-50000
date: 2019-01-31
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 50000, trade: forex, dollars: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: forex-agency-dollars-below-5000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: forex_agency, is_unit: true, dollars: 4999999 usd}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forex-agency-dollars-at-5000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: forex_agency, is_unit: true, dollars: 5000000 usd}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: forex-brokering-dollars-below-1000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: forex_brokering, dollars: 999999 usd}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forex-brokering-dollars-at-1000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: forex_brokering, dollars: 1000000 usd}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: cashing-turnover-below-1000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 999999, gains: 0, trade: card_cashing}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: cashing-turnover-at-1000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 1000000, gains: 0, trade: card_cashing}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: cashing-turnover-below-5000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 4999999, gains: 0, trade: card_cashing}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: cashing-turnover-at-5000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 5000000, gains: 0, trade: card_cashing}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: cashing-bank-overdue-below-200000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: card_cashing, bank_overdue: 199999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: cashing-bank-overdue-at-200000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: card_cashing, bank_overdue: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: cashing-bank-overdue-below-1000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: card_cashing, bank_overdue: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: cashing-bank-overdue-at-1000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: card_cashing, bank_overdue: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: cashing-bank-loss-below-100000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: card_cashing, bank_loss: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: cashing-bank-loss-at-100000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: card_cashing, bank_loss: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: cashing-bank-loss-below-500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: card_cashing, bank_loss: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: cashing-bank-loss-at-500000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: card_cashing, bank_loss: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: usury-turnover-below-2000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 1999999, gains: 0, trade: usury, lends_to_public: true, annual_rate: 0.48}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: usury-turnover-at-2000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 2000000, gains: 0, trade: usury, lends_to_public: true, annual_rate: 0.48}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: usury-gains-below-800000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 799999, trade: usury, lends_to_public: true, annual_rate: 0.48}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: usury-gains-at-800000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 800000, trade: usury, lends_to_public: true, annual_rate: 0.48}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: usury-borrowers-below-50
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: usury, lends_to_public: true, annual_rate: 0.48, borrowers: 49}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: usury-borrowers-at-50
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 0, trade: usury, lends_to_public: true, annual_rate: 0.48, borrowers: 50}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: usury-unit-turnover-below-10000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 9999999, gains: 0, trade: usury, lends_to_public: true, annual_rate: 0.48, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: usury-unit-turnover-at-10000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 10000000, gains: 0, trade: usury, lends_to_public: true, annual_rate: 0.48, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: usury-extreme-turnover-below-1600000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 1599999, gains: 0, trade: usury, lends_to_public: true, annual_rate: 0.48, extreme_loans: 10}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: usury-extreme-turnover-at-1600000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 1600000, gains: 0, trade: usury, lends_to_public: true, annual_rate: 0.48, extreme_loans: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: usury-gang-turnover-below-1000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 999999, gains: 0, trade: usury, lends_to_public: true, annual_rate: 0.48, gang_lending: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: usury-gang-turnover-at-1000000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 1000000, gains: 0, trade: usury, lends_to_public: true, annual_rate: 0.48, gang_lending: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: usury-gang-repeat-turnover-below-800000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 799999, gains: 0, trade: usury, lends_to_public: true, annual_rate: 0.48, gang_lending: true, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: usury-gang-repeat-turnover-at-800000
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 800000, gains: 0, trade: usury, lends_to_public: true, annual_rate: 0.48, gang_lending: true, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: usury-at-36-percent
date: 2023-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 9000000, gains: 0, trade: usury, lends_to_public: true, annual_rate: 0.36}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
