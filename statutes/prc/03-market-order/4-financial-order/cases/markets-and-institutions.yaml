id: unlicensed-bank-unapproved
date: 2019-06-01
facts: [{actor: 甲, action: set_up_financial_institution, conditions: {fault: intent, institution_formed: true, unapproved: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"174.1": "1"}}]}
---
id: unlicensed-bank-approved
date: 2019-06-01
facts: [{actor: 甲, action: set_up_financial_institution, conditions: {fault: intent, institution_formed: true, unapproved: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: licence-approval
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_licence, conditions: {fault: intent, conduct: forged, document: approval}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"174.2": "1"}, charges: [伪造金融机构批准文件罪]}]}
---
id: licence-approval-before-amendment-1
date: 1999-12-24
facts: [{actor: 甲, action: forge_financial_licence, conditions: {fault: intent, conduct: forged, document: approval}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: private-issue-200-people
date: 2023-06-01
facts: [{actor: 甲, action: issue_securities_without_approval, conditions: {fault: intent, unapproved: true, to_public: false, raised: 1000000, subscribers: 200}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: private-issue-201-people
date: 2023-06-01
facts: [{actor: 甲, action: issue_securities_without_approval, conditions: {fault: intent, unapproved: true, to_public: false, raised: 1000000, subscribers: 201}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"179": "1"}}]}
---
id: insider-under
date: 2019-06-01
facts: [{actor: 甲, action: trade_on_inside_information, conditions: {fault: intent, access: unlawful, before_publication: true, conduct: traded, gain: 149999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: insider-at
date: 2019-06-01
facts: [{actor: 甲, action: trade_on_inside_information, conditions: {fault: intent, access: unlawful, before_publication: true, conduct: traded, gain: 150000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"180.1": "1"}, charges: [内幕交易罪]}]}
---
id: insider-gravest
date: 2019-06-01
facts: [{actor: 甲, action: trade_on_inside_information, conditions: {fault: intent, access: unlawful, before_publication: true, conduct: traded, gain: 750000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"180.1": "2"}}]}
---
id: insider-raised-threshold
date: 2022-05-15
facts: [{actor: 甲, action: trade_on_inside_information, conditions: {fault: intent, access: unlawful, before_publication: true, conduct: traded, gain: 499999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: insider-at-raised-threshold
date: 2022-05-15
facts: [{actor: 甲, action: trade_on_inside_information, conditions: {fault: intent, access: unlawful, before_publication: true, conduct: traded, gain: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"180.1": "1"}}]}
---
id: insider-prompting-before-amendment-7
date: 2009-02-27
facts: [{actor: 甲, action: trade_on_inside_information, conditions: {fault: intent, access: unlawful, before_publication: true, conduct: prompted, gain: 150000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: front-running-under
date: 2023-06-01
facts: [{actor: 甲, action: trade_on_undisclosed_information, conditions: {fault: intent, industry_staff: true, learned_through_post: true, traded_or_prompted: true, gain: 999999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: front-running-at
date: 2023-06-01
facts: [{actor: 甲, action: trade_on_undisclosed_information, conditions: {fault: intent, industry_staff: true, learned_through_post: true, traded_or_prompted: true, gain: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"180.2": "1"}}]}
---
id: rumour-under
date: 2023-06-01
facts: [{actor: 甲, action: spread_false_market_information, conditions: {fault: intent, invented_and_spread: true, disturbed_market: true, gain: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rumour-at
date: 2023-06-01
facts: [{actor: 甲, action: spread_false_market_information, conditions: {fault: intent, invented_and_spread: true, disturbed_market: true, gain: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"181.1": "1"}}]}
---
id: luring-loss
date: 2023-06-01
facts: [{actor: 甲, action: lure_investors, conditions: {fault: intent, industry_staff: true, means: tampered_records, gain: 0, loss: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"181.2": "1"}}]}
---
id: manipulation-under
date: 2023-06-01
facts: [{actor: 甲, action: manipulate_market, conditions: {fault: intent, method: wash_trades, moved_market: true, gain: 0, volume_share: 19%}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: manipulation-at
date: 2023-06-01
facts: [{actor: 甲, action: manipulate_market, conditions: {fault: intent, method: wash_trades, moved_market: true, gain: 0, volume_share: 20%}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"182": "1"}, charges: [操纵证券市场罪]}]}
---
id: manipulation-gravest
date: 2023-06-01
facts: [{actor: 甲, action: manipulate_market, conditions: {fault: intent, method: wash_trades, moved_market: true, gain: 0, volume_share: 50%}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"182": "2"}}]}
---
id: manipulation-gain
date: 2023-06-01
facts: [{actor: 甲, action: manipulate_market, conditions: {fault: intent, method: wash_trades, moved_market: true, gain: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"182": "1"}}]}
---
id: trust-assets-under
date: 2023-06-01
facts: [{actor: 甲, action: misuse_entrusted_assets, conditions: {fault: intent, financial_institution: true, breached_trust: true, is_unit: true, amount: 299999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: trust-assets-at
date: 2023-06-01
facts: [{actor: 甲, action: misuse_entrusted_assets, conditions: {fault: intent, financial_institution: true, breached_trust: true, is_unit: true, amount: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"185-1.1": "unit"}}]}
---
id: public-fund-manager
date: 2023-06-01
facts: [{actor: 甲, action: misapply_public_funds, conditions: {fault: intent, fund_manager: true, against_rules: true, amount: 300000, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"185-1.2": "1"}}]}
---
id: public-fund-unit
date: 2023-06-01
facts: [{actor: 甲, action: misapply_public_funds, conditions: {fault: intent, fund_manager: true, against_rules: true, amount: 300000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: unlawful-loan-under
date: 2023-06-01
facts: [{actor: 甲, action: grant_unlawful_loan, conditions: {fault: intent, bank_or_its_staff: true, against_rules: true, loss: 0, amount: 1999999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: unlawful-loan-at
date: 2023-06-01
facts: [{actor: 甲, action: grant_unlawful_loan, conditions: {fault: intent, bank_or_its_staff: true, against_rules: true, loss: 0, amount: 2000000, to_connected_person: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"186.1": "1"}, statuses: {"186.3": established}}]}
---
id: unlawful-loan-no-loss-before-amendment-6
date: 2006-06-28
facts: [{actor: 甲, action: grant_unlawful_loan, conditions: {fault: intent, bank_or_its_staff: true, against_rules: true, loss: 0, amount: 2000000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: off-books-under
date: 2023-06-01
facts: [{actor: 甲, action: keep_deposits_off_books, conditions: {fault: intent, bank_or_its_staff: true, off_books: true, amount: 1000000, loss: 499999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: off-books-at
date: 2023-06-01
facts: [{actor: 甲, action: keep_deposits_off_books, conditions: {fault: intent, bank_or_its_staff: true, off_books: true, amount: 1000000, loss: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"187": "1"}}]}
---
id: guarantee-at
date: 2023-06-01
facts: [{actor: 甲, action: issue_instrument_against_rules, conditions: {fault: intent, bank_or_its_staff: true, against_rules: true, loss: 0, amount: 2000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"188": "1"}}]}
---
id: bad-bill-at
date: 2023-06-01
facts: [{actor: 甲, action: honour_unlawful_bill, conditions: {fault: intent, bank_or_its_staff: true, bill_unlawful: true, loss: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"189": "1"}}]}
---
id: evaded-forex-under
date: 2023-06-01
facts: [{actor: 甲, action: evade_foreign_exchange_control, conditions: {fault: intent, conduct: moved_abroad, for_unit: true, dollars: 1999999 usd}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: evaded-forex-at
date: 2023-06-01
facts: [{actor: 甲, action: evade_foreign_exchange_control, conditions: {fault: intent, conduct: moved_abroad, for_unit: true, dollars: 2000000 usd}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"190": "1"}}]}
---
id: evaded-forex-individual
date: 2023-06-01
facts: [{actor: 甲, action: evade_foreign_exchange_control, conditions: {fault: intent, conduct: moved_abroad, for_unit: false, dollars: 2000000 usd}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forex-fraud-under
date: 2023-06-01
facts: [{actor: 甲, action: buy_foreign_exchange_by_fraud, conditions: {fault: intent, means: forged_papers, dollars: 499999 usd}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forex-fraud-at
date: 2023-06-01
facts: [{actor: 甲, action: buy_foreign_exchange_by_fraud, conditions: {fault: intent, means: forged_papers, dollars: 500000 usd, forged_them: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"190-1": "1"}, statuses: {"190.2": established}}]}
---
id: forex-fraud-before-decision
date: 1998-12-28
facts: [{actor: 甲, action: buy_foreign_exchange_by_fraud, conditions: {fault: intent, means: forged_papers, dollars: 500000 usd}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: laundering-plain
date: 2025-01-01
facts: [{actor: 甲, action: launder_money, conditions: {fault: intent, predicate: corruption, knew_source: true, to_disguise_source: true, means: account, amount: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"191": "1"}}]}
---
id: laundering-unlisted-predicate
date: 2025-01-01
facts: [{actor: 甲, action: launder_money, conditions: {fault: intent, predicate: other, knew_source: true, to_disguise_source: true, means: account, amount: 10000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: laundering-corruption-before-amendment-6
date: 2006-06-28
facts: [{actor: 甲, action: launder_money, conditions: {fault: intent, predicate: corruption, knew_source: true, to_disguise_source: true, means: account, amount: 10000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: laundering-own-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: launder_money, conditions: {fault: intent, predicate: corruption, knew_source: true, to_disguise_source: true, means: account, amount: 10000, own_proceeds: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: laundering-own-after-amendment-11
date: 2021-03-01
facts: [{actor: 甲, action: launder_money, conditions: {fault: intent, predicate: corruption, knew_source: true, to_disguise_source: true, means: account, amount: 10000, own_proceeds: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"191": "1"}}]}
---
id: laundering-amount-alone
date: 2025-01-01
facts: [{actor: 甲, action: launder_money, conditions: {fault: intent, predicate: corruption, knew_source: true, to_disguise_source: true, means: account, amount: 5000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"191": "1"}}]}
---
id: laundering-serious
date: 2025-01-01
facts: [{actor: 甲, action: launder_money, conditions: {fault: intent, predicate: corruption, knew_source: true, to_disguise_source: true, means: account, amount: 5000000, occasions: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"191": "2"}}]}
---
id: entrusted-assets-summed
date: 2023-06-01
facts:
  - {actor: 甲, action: misuse_entrusted_assets, act: act1, conditions: {fault: intent, for_unit: true, financial_institution: true, breached_trust: true, amount: 150000}}
  - {actor: 甲, action: misuse_entrusted_assets, act: act2, conditions: {fault: intent, for_unit: true, financial_institution: true, breached_trust: true, amount: 150000}}
expect: {defendants: [{name: 甲, verdict: guilty}]}
---
id: entrusted-assets-three-times
date: 2023-06-01
facts:
  - {actor: 甲, action: misuse_entrusted_assets, act: act1, conditions: {fault: intent, for_unit: true, financial_institution: true, breached_trust: true, amount: 80000}}
  - {actor: 甲, action: misuse_entrusted_assets, act: act2, conditions: {fault: intent, for_unit: true, financial_institution: true, breached_trust: true, amount: 80000}}
  - {actor: 甲, action: misuse_entrusted_assets, act: act3, conditions: {fault: intent, for_unit: true, financial_institution: true, breached_trust: true, amount: 80000}}
expect: {defendants: [{name: 甲, verdict: guilty}]}
---
id: entrusted-assets-twice
date: 2023-06-01
facts:
  - {actor: 甲, action: misuse_entrusted_assets, act: act1, conditions: {fault: intent, for_unit: true, financial_institution: true, breached_trust: true, amount: 120000}}
  - {actor: 甲, action: misuse_entrusted_assets, act: act2, conditions: {fault: intent, for_unit: true, financial_institution: true, breached_trust: true, amount: 120000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forex-fraud-fine-on-the-sum
date: 2023-06-01
facts:
  - {actor: 甲, action: buy_foreign_exchange_by_fraud, act: act1, conditions: {fault: intent, means: reused_papers, dollars: 300000 usd, amount: 2000000}}
  - {actor: 甲, action: buy_foreign_exchange_by_fraud, act: act2, conditions: {fault: intent, means: reused_papers, dollars: 300000 usd, amount: 2000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"190-1": "1"}, sentence: {fine: 200000}}]}
---
id: forex-evasion-fine-on-the-sum
date: 2023-06-01
facts:
  - {actor: 甲, action: evade_foreign_exchange_control, act: act1, conditions: {fault: intent, is_unit: true, conduct: moved_abroad, dollars: 2000000 usd, amount: 14000000}}
  - {actor: 甲, action: evade_foreign_exchange_control, act: act2, conditions: {fault: intent, is_unit: true, conduct: moved_abroad, dollars: 2000000 usd, amount: 14000000}}
expect: {defendants: [{name: 甲, verdict: guilty, sentence: {fine: 1400000}}]}
---
id: forex-fraud-found-huge
date: 2023-06-01
facts:
  - {actor: 甲, action: buy_foreign_exchange_by_fraud, act: act1, conditions: {fault: intent, means: reused_papers, huge: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"190-1": "2"}}]}
