id: accounts-under
date: 2019-06-01
facts: [{actor: 甲, action: hide_or_destroy_accounts, conditions: {fault: intent, must_be_kept: true, vouchers: true, books: true, conduct: destroyed, amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: accounts-at
date: 2019-06-01
facts: [{actor: 甲, action: hide_or_destroy_accounts, conditions: {fault: intent, must_be_kept: true, vouchers: true, books: true, conduct: destroyed, amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"162-1": "1"}, charges: [故意销毁会计凭证、会计账簿罪]}]}
---
id: accounts-demanded
date: 2019-06-01
facts: [{actor: 甲, action: hide_or_destroy_accounts, conditions: {fault: intent, must_be_kept: true, vouchers: true, books: true, conduct: destroyed, amount: 10000, demanded_by_authority: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"162-1": "1"}}]}
---
id: accounts-unit
date: 2019-06-01
facts: [{actor: 甲, action: hide_or_destroy_accounts, conditions: {fault: intent, must_be_kept: true, vouchers: true, books: true, conduct: destroyed, amount: 500000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"162-1": "unit"}}]}
---
id: accounts-before-amendment-1
date: 1999-12-24
facts: [{actor: 甲, action: hide_or_destroy_accounts, conditions: {fault: intent, must_be_kept: true, vouchers: true, books: true, conduct: destroyed, amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: accounts-after-amendment-1
date: 1999-12-25
facts: [{actor: 甲, action: hide_or_destroy_accounts, conditions: {fault: intent, must_be_kept: true, vouchers: true, books: true, conduct: destroyed, amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"162-1": "1"}}]}
---
id: capital-under
date: 2019-06-01
facts: [{actor: 甲, action: overstate_registered_capital, conditions: {fault: intent, by_fraud: true, obtained_registration: true, paid_in_regime: true, capital_due: 5000000, statutory_minimum: 5000000, amount: 2999999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: capital-at
date: 2019-06-01
facts: [{actor: 甲, action: overstate_registered_capital, conditions: {fault: intent, by_fraud: true, obtained_registration: true, paid_in_regime: true, capital_due: 5000000, statutory_minimum: 5000000, amount: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"158": "1"}}]}
---
id: capital-near-with-bribe
date: 2019-06-01
facts: [{actor: 甲, action: overstate_registered_capital, conditions: {fault: intent, by_fraud: true, obtained_registration: true, paid_in_regime: true, capital_due: 5000000, statutory_minimum: 5000000, amount: 2400000, bribed_registrar: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"158": "1"}}]}
---
id: capital-subscription-regime
date: 2019-06-01
facts: [{actor: 甲, action: overstate_registered_capital, conditions: {fault: intent, by_fraud: true, obtained_registration: true, paid_in_regime: false, capital_due: 5000000, statutory_minimum: 5000000, amount: 3000000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: capital-manager
date: 2019-06-01
facts: [{actor: 甲, action: overstate_registered_capital, conditions: {fault: intent, by_fraud: true, obtained_registration: true, paid_in_regime: true, capital_due: 5000000, statutory_minimum: 5000000, amount: 3000000, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"158": "manager"}}]}
---
id: withdrawal-under
date: 2019-06-01
facts: [{actor: 甲, action: falsify_or_withdraw_capital, conditions: {fault: intent, promoter_or_shareholder: true, conduct: withdrawal, paid_in_regime: true, capital_due: 10000000, statutory_minimum: 10000000, amount: 2999999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: withdrawal-at
date: 2019-06-01
facts: [{actor: 甲, action: falsify_or_withdraw_capital, conditions: {fault: intent, promoter_or_shareholder: true, conduct: withdrawal, paid_in_regime: true, capital_due: 10000000, statutory_minimum: 10000000, amount: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"159": "1"}, charges: [抽逃出资罪]}]}
---
id: issue-under
date: 2023-06-01
facts: [{actor: 甲, action: issue_securities_by_fraud, conditions: {fault: intent, material_falsehood: true, raised: 9999999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: issue-at
date: 2023-06-01
facts: [{actor: 甲, action: issue_securities_by_fraud, conditions: {fault: intent, material_falsehood: true, raised: 10000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"160": "1"}}]}
---
id: issue-controller
date: 2023-06-01
facts: [{actor: 甲, action: issue_securities_by_fraud, conditions: {fault: intent, material_falsehood: true, raised: 10000000, controller: true, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"160": "controller_2"}}]}
---
id: disclosure-under
date: 2023-06-01
facts: [{actor: 甲, action: breach_disclosure_duty, conditions: {fault: intent, in_charge: true, duty_to_disclose: true, conduct: false_report, profit_misstated: 29%}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: disclosure-at
date: 2023-06-01
facts: [{actor: 甲, action: breach_disclosure_duty, conditions: {fault: intent, in_charge: true, duty_to_disclose: true, conduct: false_report, profit_misstated: 30%}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"161": "1"}, charges: [违规披露重要信息罪]}]}
---
id: disclosure-company-itself
date: 2023-06-01
facts: [{actor: 甲, action: breach_disclosure_duty, conditions: {fault: intent, in_charge: true, duty_to_disclose: true, conduct: false_report, profit_misstated: 30%, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: liquidation-under
date: 2023-06-01
facts: [{actor: 甲, action: obstruct_liquidation, conditions: {fault: intent, in_charge: true, in_liquidation: true, conduct: hid_assets, amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: liquidation-at
date: 2023-06-01
facts: [{actor: 甲, action: obstruct_liquidation, conditions: {fault: intent, in_charge: true, in_liquidation: true, conduct: hid_assets, amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"162": "1"}}]}
---
id: bankruptcy-under
date: 2023-06-01
facts: [{actor: 甲, action: fake_bankruptcy, conditions: {fault: intent, in_charge: true, sought_bankruptcy: true, conduct: sham_debts, amount: 200000, loss: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bankruptcy-at
date: 2023-06-01
facts: [{actor: 甲, action: fake_bankruptcy, conditions: {fault: intent, in_charge: true, sought_bankruptcy: true, conduct: sham_debts, amount: 200000, loss: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"162-2": "1"}}]}
---
id: rival-private
date: 2024-03-01
facts: [{actor: 甲, action: run_competing_business, conditions: {fault: intent, post: director, used_position: true, same_line_of_business: true, huge_gain: true, employer: other_company, broke_law: true, major_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"165": "1"}}]}
---
id: rival-private-before-amendment-12
date: 2024-02-29
facts: [{actor: 甲, action: run_competing_business, conditions: {fault: intent, post: director, used_position: true, same_line_of_business: true, huge_gain: true, employer: other_company, broke_law: true, major_loss: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: relatives-services
date: 2024-03-01
facts: [{actor: 甲, action: favour_relatives_in_business, conditions: {fault: intent, employer: state_company, used_position: true, favour: unfair_price, services_only: true, major_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"166": "1"}}]}
---
id: relatives-services-before-amendment-12
date: 2024-02-29
facts: [{actor: 甲, action: favour_relatives_in_business, conditions: {fault: intent, employer: state_company, used_position: true, favour: unfair_price, services_only: true, major_loss: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: contract-found
date: 2019-06-01
facts: [{actor: 甲, action: lose_by_careless_contract, conditions: {fault: negligence, grossly_irresponsible: true, employer: state_company, in_charge: true, defrauded: true, major_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"167": "1"}}]}
---
id: contract-no-finding
date: 2019-06-01
facts: [{actor: 甲, action: lose_by_careless_contract, conditions: {fault: negligence, grossly_irresponsible: true, employer: state_company, in_charge: true, defrauded: true}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: mismanagement-neglect
date: 2019-06-01
facts: [{actor: 甲, action: mismanage_state_enterprise, conditions: {fault: negligence, employer: state_company, ruined_enterprise: true, major_loss: true, grossly_irresponsible: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"168.1": "1"}}]}
---
id: mismanagement-abuse
date: 2019-06-01
facts: [{actor: 甲, action: mismanage_state_enterprise, conditions: {fault: intent, employer: state_company, ruined_enterprise: true, major_loss: true, abused_power: true, for_private_ends: true, especially_major_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"168.2": "2"}, statuses: {"168.3": established}}]}
---
id: underselling-private
date: 2024-03-01
facts: [{actor: 甲, action: undersell_company_assets, conditions: {fault: intent, employer: other_company, in_charge: true, for_private_ends: true, below_value: true, major_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"169": "1"}}]}
---
id: underselling-private-before-amendment-12
date: 2024-02-29
facts: [{actor: 甲, action: undersell_company_assets, conditions: {fault: intent, employer: other_company, in_charge: true, for_private_ends: true, below_value: true, major_loss: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: listed-under
date: 2023-06-01
facts: [{actor: 甲, action: betray_listed_company, conditions: {fault: intent, officer: true, used_position: true, conduct: guarantee, loss: 1499999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: listed-at
date: 2023-06-01
facts: [{actor: 甲, action: betray_listed_company, conditions: {fault: intent, officer: true, used_position: true, conduct: guarantee, loss: 1500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"169-1": "1"}}]}
---
id: withdrawals-summed
date: 2023-06-01
facts:
  - {actor: 甲, action: falsify_or_withdraw_capital, act: act1, conditions: {fault: intent, promoter_or_shareholder: true, conduct: withdrawal, paid_in_regime: true, capital_due: 1000000, statutory_minimum: 1000000, amount: 300000}}
  - {actor: 甲, action: falsify_or_withdraw_capital, act: act2, conditions: {fault: intent, promoter_or_shareholder: true, conduct: withdrawal, paid_in_regime: true, capital_due: 1000000, statutory_minimum: 1000000, amount: 300000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"159": "1"}, sentence: {fine: 12000}}]}
---
id: withdrawals-summed-under
date: 2023-06-01
facts:
  - {actor: 甲, action: falsify_or_withdraw_capital, act: act1, conditions: {fault: intent, promoter_or_shareholder: true, conduct: withdrawal, paid_in_regime: true, capital_due: 1000000, statutory_minimum: 1000000, amount: 300000}}
  - {actor: 甲, action: falsify_or_withdraw_capital, act: act2, conditions: {fault: intent, promoter_or_shareholder: true, conduct: withdrawal, paid_in_regime: true, capital_due: 1000000, statutory_minimum: 1000000, amount: 299999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: withdrawal-losses-summed
date: 2023-06-01
facts:
  - {actor: 甲, action: falsify_or_withdraw_capital, act: act1, conditions: {fault: intent, promoter_or_shareholder: true, conduct: withdrawal, paid_in_regime: true, capital_due: 1000000, statutory_minimum: 1000000, amount: 100000, loss: 250000}}
  - {actor: 甲, action: falsify_or_withdraw_capital, act: act2, conditions: {fault: intent, promoter_or_shareholder: true, conduct: withdrawal, paid_in_regime: true, capital_due: 1000000, statutory_minimum: 1000000, amount: 100000, loss: 250000}}
expect: {defendants: [{name: 甲, verdict: guilty}]}
---
id: withdrawal-in-a-usurped-name
date: 2023-06-01
facts:
  - {actor: 甲, action: falsify_or_withdraw_capital, act: act1, conditions: {fault: intent, promoter_or_shareholder: true, conduct: withdrawal, paid_in_regime: true, capital_due: 1000000, statutory_minimum: 1000000, amount: 600000, for_unit: true, unit_name_usurped: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"159": "1"}, sentence: {fine: 12000}}]}
---
id: neglect-with-loss-but-no-deficit
date: 2023-06-01
facts:
  - {actor: 甲, action: mismanage_state_enterprise, act: act1, conditions: {fault: negligence, grossly_irresponsible: true, employer: state_company, ruined_enterprise: false, serious_loss: true, major_loss: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"168.1": "1"}}]}
---
id: loss-but-no-deficit-under-1997-text
date: 1999-06-01
facts:
  - {actor: 甲, action: mismanage_state_enterprise, act: act1, conditions: {fault: intent, in_charge: true, for_private_ends: true, employer: state_company, ruined_enterprise: false, serious_loss: true, major_loss: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: three-false-reports
date: 2023-06-01
facts:
  - {actor: 甲, action: breach_disclosure_duty, act: act1, conditions: {fault: intent, in_charge: true, duty_to_disclose: true, conduct: false_report}}
  - {actor: 甲, action: breach_disclosure_duty, act: act2, conditions: {fault: intent, in_charge: true, duty_to_disclose: true, conduct: false_report}}
  - {actor: 甲, action: breach_disclosure_duty, act: act3, conditions: {fault: intent, in_charge: true, duty_to_disclose: true, conduct: false_report}}
expect: {defendants: [{name: 甲, verdict: guilty}]}
---
id: two-false-reports
date: 2023-06-01
facts:
  - {actor: 甲, action: breach_disclosure_duty, act: act1, conditions: {fault: intent, in_charge: true, duty_to_disclose: true, conduct: false_report}}
  - {actor: 甲, action: breach_disclosure_duty, act: act2, conditions: {fault: intent, in_charge: true, duty_to_disclose: true, conduct: false_report}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
