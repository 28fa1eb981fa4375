id: cardholder-who-fled
date: 2023-06-01
facts:
  - {actor: 甲, action: credit_card_fraud, act: a1, conditions: {fault: intent, means: overdraft, amount: 50000, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, sign_of_purpose: fled}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}}]}
---
id: squandering-shows-purpose-in-2017
date: 2017-06-01
facts:
  - {actor: 甲, action: credit_card_fraud, act: a1, conditions: {fault: intent, means: overdraft, amount: 50000, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, sign_of_purpose: squandered}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"196": "1"}}]}
---
id: squandering-shows-nothing-in-2023
date: 2023-06-01
facts:
  - {actor: 甲, action: credit_card_fraud, act: a1, conditions: {fault: intent, means: overdraft, amount: 50000, beyond_limit: true, bank_demands: 2, unpaid_after_demands: 4 months, sign_of_purpose: squandered}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: fundraiser-who-fled
date: 2023-06-01
facts:
  - {actor: 甲, action: fundraising_fraud, act: a1, conditions: {fault: intent, by_deception: true, unlawful_public_raising: true, amount: 100000, sign_of_purpose: fled}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"192": "1"}}]}
---
id: fundraiser-with-no-sign-of-purpose
date: 2023-06-01
facts:
  - {actor: 甲, action: fundraising_fraud, act: a1, conditions: {fault: intent, by_deception: true, unlawful_public_raising: true, amount: 100000}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: least-fundraising-fine-on-2022-02-28
date: 2022-02-28
facts:
  - {actor: 甲, action: fundraising_fraud, act: a1, conditions: {fault: intent, by_deception: true, unlawful_public_raising: true, amount: 100000, intent_to_appropriate: true}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{additions: [{options: [{sanction: fine, min: 1000}]}]}]}]}
---
id: least-fundraising-fine-on-2022-03-01
date: 2022-03-01
facts:
  - {actor: 甲, action: fundraising_fraud, act: a1, conditions: {fault: intent, by_deception: true, unlawful_public_raising: true, amount: 100000, intent_to_appropriate: true}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{additions: [{options: [{sanction: fine, min: 100000}]}]}]}]}
---
id: tampered-mark-shows-knowledge
date: 2023-06-01
facts:
  - {actor: 甲, action: sell_counterfeit_goods, act: a1, conditions: {fault: intent, counterfeit_goods: true, sales: 50000, sign_of_knowledge: mark_tampered}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: low-price-shows-nothing-in-2023
date: 2023-06-01
facts:
  - {actor: 甲, action: sell_counterfeit_goods, act: a1, conditions: {fault: intent, counterfeit_goods: true, sales: 50000, sign_of_knowledge: cheap}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: low-price-shows-knowledge-in-2025
date: 2025-06-01
facts:
  - {actor: 甲, action: sell_counterfeit_goods, act: a1, conditions: {fault: intent, counterfeit_goods: true, sales: 50000, sign_of_knowledge: cheap}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"214": "1"}}]}
---
id: trademark-fine-by-gain
date: 2023-06-01
facts:
  - {actor: 甲, action: counterfeit_trademark, act: a1, conditions: {fault: intent, identical_mark: true, used_on: same_goods, without_licence: true, gains: 30000, turnover: 60000}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{effects: [{article: "52"}, {article: "53"}, {article: "213.2", amount: {min: 30000, max: 150000}}]}]}]}
---
id: trademark-fine-by-gain-in-2025
date: 2025-06-01
facts:
  - {actor: 甲, action: counterfeit_trademark, act: a1, conditions: {fault: intent, identical_mark: true, used_on: same_goods, without_licence: true, gains: 30000, turnover: 60000}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{effects: [{article: "52"}, {article: "53"}, {article: "213.2", amount: {min: 30000, max: 300000}}]}]}]}
---
id: trademark-fine-by-turnover
date: 2023-06-01
facts:
  - {actor: 甲, action: counterfeit_trademark, act: a1, conditions: {fault: intent, identical_mark: true, used_on: same_goods, without_licence: true, turnover: 300000}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{effects: [{article: "52"}, {article: "53"}, {article: "213.2", amount: {min: 150000, max: 300000}}]}]}]}
---
id: trademark-fine-with-no-figure
date: 2023-06-01
facts:
  - {actor: 甲, action: counterfeit_trademark, act: a1, conditions: {fault: intent, identical_mark: true, used_on: same_goods, without_licence: true, especially_serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{effects: [{article: "52"}, {article: "53"}, {article: "213.2", amount: {min: 150000, max: 5000000}}]}]}]}
---
id: counterfeit-sale-fine-counts-the-stock
date: 2023-06-01
facts:
  - {actor: 甲, action: sell_counterfeit_goods, act: a1, conditions: {fault: intent, counterfeit_goods: true, knows_counterfeit: true, sales: 60000, unsold_value: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{effects: [{article: "52"}, {article: "53"}, {article: "214.2", amount: {min: 40000, max: 80000}}]}]}]}
---
id: toxic-food-fine
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_food, act: a1, conditions: {fault: intent, trade: sell, defect: toxic, sales_amount: 8000}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{effects: [{article: "52"}, {article: "53"}, {article: "144.2", amount: {min: 16000}}]}]}]}
---
id: fake-medicine-fine
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_medicine, act: a1, conditions: {fault: intent, trade: sell, quality: fake, sales_amount: 8000}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{effects: [{article: "52"}, {article: "53"}, {article: "141.3", amount: {min: 16000}}]}]}]}
---
id: little-infant-food-among-much-in-2020
date: 2020-06-01
facts:
  - {actor: 甲, action: deal_in_food, act: a1, conditions: {fault: intent, trade: sell, defect: toxic, sales_amount: 99999, infant_food: true}}
  - {actor: 甲, action: deal_in_food, act: a2, conditions: {fault: intent, trade: sell, defect: toxic, sales_amount: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}}]}
---
id: much-infant-food-in-2020
date: 2020-06-01
facts:
  - {actor: 甲, action: deal_in_food, act: a1, conditions: {fault: intent, trade: sell, defect: toxic, sales_amount: 100000, infant_food: true}}
  - {actor: 甲, action: deal_in_food, act: a2, conditions: {fault: intent, trade: sell, defect: toxic, sales_amount: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: few-injections-among-many-pills-in-2020
date: 2020-06-01
facts:
  - {actor: 甲, action: deal_in_medicine, act: a1, conditions: {fault: intent, trade: sell, quality: fake, sales_amount: 99999, injection_or_first_aid: true}}
  - {actor: 甲, action: deal_in_medicine, act: a2, conditions: {fault: intent, trade: sell, quality: fake, sales_amount: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "1"}}]}
---
id: many-injections-in-2020
date: 2020-06-01
facts:
  - {actor: 甲, action: deal_in_medicine, act: a1, conditions: {fault: intent, trade: sell, quality: fake, sales_amount: 100000, injection_or_first_aid: true}}
  - {actor: 甲, action: deal_in_medicine, act: a2, conditions: {fault: intent, trade: sell, quality: fake, sales_amount: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "2"}}]}
---
id: little-infant-food-among-much-in-2023
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_food, act: a1, conditions: {fault: intent, trade: sell, defect: toxic, sales_amount: 99999, infant_food: true}}
  - {actor: 甲, action: deal_in_food, act: a2, conditions: {fault: intent, trade: sell, defect: toxic, sales_amount: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "1"}}]}
---
id: much-infant-food-in-2023
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_food, act: a1, conditions: {fault: intent, trade: sell, defect: toxic, sales_amount: 100000, infant_food: true}}
  - {actor: 甲, action: deal_in_food, act: a2, conditions: {fault: intent, trade: sell, defect: toxic, sales_amount: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"144": "2"}}]}
---
id: few-injections-among-many-pills-in-2023
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_medicine, act: a1, conditions: {fault: intent, trade: sell, quality: fake, sales_amount: 99999, injection_or_first_aid: true}}
  - {actor: 甲, action: deal_in_medicine, act: a2, conditions: {fault: intent, trade: sell, quality: fake, sales_amount: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "1"}}]}
---
id: many-injections-in-2023
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_medicine, act: a1, conditions: {fault: intent, trade: sell, quality: fake, sales_amount: 100000, injection_or_first_aid: true}}
  - {actor: 甲, action: deal_in_medicine, act: a2, conditions: {fault: intent, trade: sell, quality: fake, sales_amount: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"141": "2"}}]}
---
id: other-stock-is-not-tobacco
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_shoddy_goods, act: a1, conditions: {fault: intent, trade: sell, deception: fake, tobacco: true, sales_amount: 0, unsold_value: 199999}}
  - {actor: 甲, action: deal_in_shoddy_goods, act: a2, conditions: {fault: intent, trade: sell, deception: fake, sales_amount: 0, unsold_value: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "1"}}]}
---
id: tobacco-stock-of-200000
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_shoddy_goods, act: a1, conditions: {fault: intent, trade: sell, deception: fake, tobacco: true, sales_amount: 0, unsold_value: 200000}}
  - {actor: 甲, action: deal_in_shoddy_goods, act: a2, conditions: {fault: intent, trade: sell, deception: fake, sales_amount: 0, unsold_value: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"140": "2"}}]}
---
id: tobacco-sold-and-in-stock
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_shoddy_goods, act: a1, conditions: {fault: intent, trade: sell, deception: fake, tobacco: true, sales_amount: 50000, unsold_value: 150000}}
expect: {defendants: [{name: 甲, verdict: guilty, articles: [{id: "52", status: established}, {id: "53", status: established}, {id: "140", status: established}, {id: "140.6", status: established}]}]}
---
id: tobacco-sold-with-a-small-stock
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_shoddy_goods, act: a1, conditions: {fault: intent, trade: sell, deception: fake, tobacco: true, sales_amount: 50000, unsold_value: 149999}}
expect: {defendants: [{name: 甲, verdict: guilty, articles: [{id: "52", status: established}, {id: "53", status: established}, {id: "140", status: established}]}]}
---
id: little-tobacco-sold-with-a-stock
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_shoddy_goods, act: a1, conditions: {fault: intent, trade: sell, deception: fake, tobacco: true, sales_amount: 49999, unsold_value: 150000}}
expect: {defendants: [{name: 甲, verdict: guilty, articles: [{id: "52", status: established}, {id: "53", status: established}, {id: "140", status: established}, {id: "140.2", status: established}]}]}
---
id: little-doping-among-other-goods
date: 2023-06-01
facts:
  - {actor: 甲, action: smuggle_ordinary_goods, act: a1, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 9999, doping_for_sport: true}}
  - {actor: 甲, action: smuggle_ordinary_goods, act: a2, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 20000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: doping-tax-of-10000
date: 2023-06-01
facts:
  - {actor: 甲, action: smuggle_ordinary_goods, act: a1, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 10000, doping_for_sport: true}}
  - {actor: 甲, action: smuggle_ordinary_goods, act: a2, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "1"}}]}
---
id: smuggles-7-pangolins
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: manis_pentadactyla, animals: 7}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}}]}
---
id: smuggles-8-pangolins
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: manis_pentadactyla, animals: 8}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-15-pangolins
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: manis_pentadactyla, animals: 15}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-16-pangolins
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: manis_pentadactyla, animals: 16}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "3"}}]}
---
id: untraceable-gain-is-a-thousandth
date: 2023-06-01
facts:
  - {actor: 甲, action: run_illegal_business, act: a1, conditions: {fault: intent, against_state_rules: true, trade: forex, turnover: 6000000, gains_untraceable: true}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{additions: [{options: [{sanction: fine, min: 6000, max: 30000}]}]}]}]}
---
id: price-gouging-of-50000
date: 2023-06-01
facts:
  - {actor: 甲, action: run_illegal_business, act: a1, conditions: {fault: intent, against_state_rules: true, trade: other, epidemic_gouging: true, turnover: 50000, gains: 0}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: price-gouging-of-49999
date: 2023-06-01
facts:
  - {actor: 甲, action: run_illegal_business, act: a1, conditions: {fault: intent, against_state_rules: true, trade: other, epidemic_gouging: true, turnover: 49999, gains: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: unlicensed-fund-of-50000
date: 2023-06-01
facts:
  - {actor: 甲, action: run_illegal_business, act: a1, conditions: {fault: intent, against_state_rules: true, trade: investment_funds, turnover: 50000, gains: 0}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: unlicensed-fund-of-49999
date: 2023-06-01
facts:
  - {actor: 甲, action: run_illegal_business, act: a1, conditions: {fault: intent, against_state_rules: true, trade: investment_funds, turnover: 49999, gains: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: clenbuterol-in-2005
date: 2005-06-01
facts:
  - {actor: 甲, action: run_illegal_business, act: a1, conditions: {fault: intent, against_state_rules: true, trade: food_inputs, banned_feed_drug: true, turnover: 50000, gains: 0}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: discs-add-up
date: 2023-06-01
facts:
  - {actor: 甲, action: run_illegal_business, act: a1, conditions: {fault: intent, against_state_rules: true, turnover: 1000, gains: 0, trade: illegal_publications, discs: 250}}
  - {actor: 甲, action: run_illegal_business, act: a2, conditions: {fault: intent, against_state_rules: true, turnover: 1000, gains: 0, trade: illegal_publications, discs: 250}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: discs-fall-short
date: 2023-06-01
facts:
  - {actor: 甲, action: run_illegal_business, act: a1, conditions: {fault: intent, against_state_rules: true, turnover: 1000, gains: 0, trade: illegal_publications, discs: 250}}
  - {actor: 甲, action: run_illegal_business, act: a2, conditions: {fault: intent, against_state_rules: true, turnover: 1000, gains: 0, trade: illegal_publications, discs: 249}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: borrowers-add-up
date: 2023-06-01
facts:
  - {actor: 甲, action: run_illegal_business, act: a1, conditions: {fault: intent, against_state_rules: true, turnover: 1000, gains: 0, trade: usury, lends_to_public: true, annual_rate: 40%, borrowers: 25}}
  - {actor: 甲, action: run_illegal_business, act: a2, conditions: {fault: intent, against_state_rules: true, turnover: 1000, gains: 0, trade: usury, lends_to_public: true, annual_rate: 40%, borrowers: 25}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: borrowers-fall-short
date: 2023-06-01
facts:
  - {actor: 甲, action: run_illegal_business, act: a1, conditions: {fault: intent, against_state_rules: true, turnover: 1000, gains: 0, trade: usury, lends_to_public: true, annual_rate: 40%, borrowers: 25}}
  - {actor: 甲, action: run_illegal_business, act: a2, conditions: {fault: intent, against_state_rules: true, turnover: 1000, gains: 0, trade: usury, lends_to_public: true, annual_rate: 40%, borrowers: 24}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: overdue-cash-add-up
date: 2023-06-01
facts:
  - {actor: 甲, action: run_illegal_business, act: a1, conditions: {fault: intent, against_state_rules: true, turnover: 1000, gains: 0, trade: card_cashing, bank_overdue: 100000}}
  - {actor: 甲, action: run_illegal_business, act: a2, conditions: {fault: intent, against_state_rules: true, turnover: 1000, gains: 0, trade: card_cashing, bank_overdue: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: overdue-cash-fall-short
date: 2023-06-01
facts:
  - {actor: 甲, action: run_illegal_business, act: a1, conditions: {fault: intent, against_state_rules: true, turnover: 1000, gains: 0, trade: card_cashing, bank_overdue: 100000}}
  - {actor: 甲, action: run_illegal_business, act: a2, conditions: {fault: intent, against_state_rules: true, turnover: 1000, gains: 0, trade: card_cashing, bank_overdue: 99999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: false-invoices-made-good
date: 2024-06-01
facts:
  - {actor: 甲, action: issue_false_invoices, act: a1, conditions: {fault: intent, invoice: vat_special, misstates_dealings: true, tax_amount: 100000, tax_made_good: true}}
expect: {defendants: [{name: 甲, verdict: guilty, articles: [{id: "52", status: established}, {id: "53", status: established}, {id: "205", status: established}, {id: "205.2", status: established}]}]}
