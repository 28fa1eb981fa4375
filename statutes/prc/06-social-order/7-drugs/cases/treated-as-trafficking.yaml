id: precursors-sold-to-a-maker
date: 2022-06-01
facts:
  - {actor: 甲, action: handle_drug_precursors, act: a1, conditions: {fault: intent, broke_regulations: true, chemical: ephedrine, weight: 1 kg, traded: true, knew_of_drug_making: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.3": "1"}, charges: [制造毒品罪]}]}
---
id: precursors-for-a-large-batch
date: 2012-06-01
facts:
  - {actor: 甲, action: handle_drug_precursors, act: a1, conditions: {fault: intent, broke_regulations: true, chemical: ephedrine, weight: 1 kg, traded: true, knew_of_drug_making: true, trafficking_gravest: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.3": "4"}}]}
---
id: precursors-only-traded
date: 2022-06-01
facts:
  - {actor: 甲, action: handle_drug_precursors, act: a1, conditions: {fault: intent, broke_regulations: true, chemical: ephedrine, weight: 1 kg, traded: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}, charges: [非法买卖制毒物品罪]}]}
---
id: doctor-sells-19.9-grams
date: 2022-06-01
facts:
  - {actor: 甲, action: supply_narcotics, act: a1, conditions: {fault: intent, lawful_handler: true, broke_regulations: true, to_drug_user: true, drug: morphine, for_profit: true, weight: 19.9 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"355.2": "1"}, charges: [贩卖毒品罪]}]}
---
id: doctor-sells-20-grams
date: 2022-06-01
facts:
  - {actor: 甲, action: supply_narcotics, act: a1, conditions: {fault: intent, lawful_handler: true, broke_regulations: true, to_drug_user: true, drug: morphine, for_profit: true, weight: 20 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"355.2": "3"}, charges: [贩卖毒品罪]}]}
---
id: doctor-sells-100-grams
date: 2022-06-01
facts:
  - {actor: 甲, action: supply_narcotics, act: a1, conditions: {fault: intent, lawful_handler: true, broke_regulations: true, to_drug_user: true, drug: morphine, for_profit: true, weight: 100 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"355.2": "4"}, charges: [贩卖毒品罪]}]}
---
id: hiding-drugs-as-agreed
date: 2022-06-01
facts:
  - {actor: 甲, action: hide_drugs_or_proceeds, act: a1, conditions: {fault: intent, helped_trafficker: true, harboured: true, hid_drugs: true, drug: heroin, weight: 10 g, prior_collusion: true, principal_conduct: selling}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"349.5": "3"}, charges: [贩卖毒品罪]}]}
---
id: ringleader-of-no-group
date: 2022-06-01
facts:
  - {actor: 甲, action: sell_drugs, act: a1, conditions: {fault: intent, drug: heroin, weight: 1 g, role: ringleader}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: seeds-add-up
date: 2022-06-01
facts:
  - {actor: 甲, action: handle_drug_seeds, act: a1, conditions: {fault: intent, viable: true, traded: true, plant: poppy, seed_weight: 25 g}}
  - {actor: 甲, action: handle_drug_seeds, act: a2, conditions: {fault: intent, viable: true, traded: true, plant: poppy, seed_weight: 25 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"352": "1"}}]}
