id: precursor-ephedrine-under
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, weight: 999 g}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: precursor-ephedrine-at
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, weight: 1 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursor-ephedrine-serious-under
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, weight: 4999 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursor-ephedrine-serious-at
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, weight: 5 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "2"}}]}
---
id: precursor-ephedrine-especially-serious-under
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, weight: 24.9 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "2"}}]}
---
id: precursor-ephedrine-especially-serious-at
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, weight: 25 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "3"}}]}
---
id: precursor-hydroxylimine-under
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: hydroxylimine, weight: 1.9 kg}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: precursor-hydroxylimine-at
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: hydroxylimine, weight: 2 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursor-hydroxylimine-serious-under
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: hydroxylimine, weight: 9.9 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursor-hydroxylimine-serious-at
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: hydroxylimine, weight: 10 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "2"}}]}
---
id: precursor-norephedrine-under
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: norephedrine, weight: 3.9 kg}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: precursor-norephedrine-at
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: norephedrine, weight: 4 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursor-norephedrine-serious-under
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: norephedrine, weight: 19 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursor-norephedrine-serious-at
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: norephedrine, weight: 20 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "2"}}]}
---
id: precursor-anhydride-under
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: 醋酸酐, weight: 9 kg}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: precursor-anhydride-at
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: 醋酸酐, weight: 10 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursor-anhydride-serious-under
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: 醋酸酐, weight: 49 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursor-anhydride-serious-at
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: 醋酸酐, weight: 50 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "2"}}]}
---
id: precursor-safrole-under
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: safrole, weight: 19 kg}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: precursor-safrole-at
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: safrole, weight: 20 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursor-safrole-serious-under
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: safrole, weight: 99 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursor-safrole-serious-at
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: safrole, weight: 100 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "2"}}]}
---
id: precursor-ether-under
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ether, weight: 49 kg}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: precursor-ether-at
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ether, weight: 50 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursor-ether-serious-under
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ether, weight: 249 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursor-ether-serious-at
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ether, weight: 250 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "2"}}]}
---
id: precursor-acid-under
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: 盐酸, weight: 99 kg}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: precursor-acid-at
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: 盐酸, weight: 100 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursor-acid-serious-under
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: 盐酸, weight: 499 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursor-acid-serious-at
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: 盐酸, weight: 500 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "2"}}]}
---
id: precursor-half-with-prior-under
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, prior_precursor_conviction: true, weight: 499 g}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: precursor-half-with-prior-at
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, prior_precursor_conviction: true, weight: 500 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursor-prior-does-not-raise
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, prior_precursor_conviction: true, weight: 1 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursor-people-organised-under
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, weight: 1 kg, people_organised: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursor-people-organised-at
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, weight: 1 kg, people_organised: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "2"}}]}
---
id: precursor-times-under
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, weight: 5 kg, times: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "2"}}]}
---
id: precursor-times-at
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, weight: 5 kg, times: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "3"}}]}
---
id: precursor-lawful-use
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: 硫酸, weight: 5 t, for_lawful_use: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: precursor-smuggled
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: false, broke_regulations: true, chemical: ephedrine, smuggled: true, weight: 1 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.2": "1"}, charges: [走私制毒物品罪]}]}
---
id: precursor-unit
date: 2019-11-05
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, weight: 30 kg, is_unit: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "unit"}}]}
---
id: precursor-production-before
date: 2015-10-31
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: false, broke_regulations: true, chemical: ephedrine, produced: true, weight: 1 kg}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: precursor-production-from
date: 2015-11-01
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: false, broke_regulations: true, chemical: ephedrine, produced: true, weight: 1 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}}]}
---
id: precursor-old-trade
date: 2014-01-01
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: true, broke_regulations: true, chemical: ephedrine, weight: 30 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.1": "1"}, charges: [非法买卖制毒物品罪]}]}
---
id: precursor-old-smuggling
date: 2014-01-01
facts:
  - {actor: 甲, action: handle_drug_precursors, conditions: {fault: intent, traded: false, broke_regulations: true, chemical: ephedrine, smuggled: true, quantity_large: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"350.2": "2"}}]}
---
id: growing-poppies-under
date: 2019-05-05
facts: [{actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: poppy, plants: 499}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: growing-poppies-at
date: 2019-05-05
facts: [{actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: poppy, plants: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"351": "1"}}]}
---
id: growing-poppies-large-under
date: 2019-05-05
facts: [{actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: poppy, plants: 2999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"351": "1"}}]}
---
id: growing-poppies-large-at
date: 2019-05-05
facts: [{actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: poppy, plants: 3000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"351": "2"}}]}
---
id: growing-two-plots
date: 2019-05-05
facts:
  - {actor: 甲, action: grow_drug_plants, act: a1, conditions: {fault: intent, plant: poppy, plants: 300}}
  - {actor: 甲, action: grow_drug_plants, act: a2, conditions: {fault: intent, plant: poppy, plants: 200}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"351": "1"}}]}
---
id: growing-cannabis-under
date: 2019-05-05
facts: [{actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: cannabis, plants: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: growing-cannabis-at
date: 2019-05-05
facts: [{actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: cannabis, plants: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"351": "1"}}]}
---
id: growing-cannabis-large-under
date: 2019-05-05
facts: [{actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: cannabis, plants: 29999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"351": "1"}}]}
---
id: growing-cannabis-large-at
date: 2019-05-05
facts: [{actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: cannabis, plants: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"351": "2"}}]}
---
id: growing-poppy-area-under
date: 2019-05-05
facts:
  - {actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: poppy, plants: 0, unsprouted_area: 199 m2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: growing-poppy-area-at
date: 2019-05-05
facts:
  - {actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: poppy, plants: 0, unsprouted_area: 200 m2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"351": "1"}}]}
---
id: growing-poppy-area-large-under
date: 2019-05-05
facts:
  - {actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: poppy, plants: 0, unsprouted_area: 1199 m2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"351": "1"}}]}
---
id: growing-poppy-area-large-at
date: 2019-05-05
facts:
  - {actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: poppy, plants: 0, unsprouted_area: 1200 m2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"351": "2"}}]}
---
id: growing-cannabis-area-under
date: 2019-05-05
facts:
  - {actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: cannabis, plants: 0, unsprouted_area: 1999 m2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: growing-cannabis-area-at
date: 2019-05-05
facts:
  - {actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: cannabis, plants: 0, unsprouted_area: 2000 m2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"351": "1"}}]}
---
id: growing-cannabis-area-large-under
date: 2019-05-05
facts:
  - {actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: cannabis, plants: 0, unsprouted_area: 11999 m2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"351": "1"}}]}
---
id: growing-cannabis-area-large-at
date: 2019-05-05
facts:
  - {actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: cannabis, plants: 0, unsprouted_area: 12000 m2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"351": "2"}}]}
---
id: growing-again
date: 2019-05-05
facts:
  - {actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: poppy, plants: 10, after_police_action: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"351": "1"}}]}
---
id: growing-resisting
date: 2019-05-05
facts:
  - {actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: poppy, plants: 10, resisted_eradication: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"351": "1"}}]}
---
id: growing-uprooted
date: 2019-05-05
facts:
  - {actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: poppy, plants: 600, uprooted_before_harvest: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"351": "1"}, statuses: {"351.3": established}}]}
---
id: growing-number-unstated
date: 2019-05-05
facts: [{actor: 甲, action: grow_drug_plants, conditions: {fault: intent, plant: poppy}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: seeds-poppy-under
date: 2019-05-05
facts:
  - {actor: 甲, action: handle_drug_seeds, conditions: {fault: intent, plant: poppy, viable: true, held: true, seed_weight: 49 g}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: seeds-poppy-at
date: 2019-05-05
facts:
  - {actor: 甲, action: handle_drug_seeds, conditions: {fault: intent, plant: poppy, viable: true, held: true, seed_weight: 50 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"352": "1"}, charges: [非法持有毒品原植物种子罪]}]}
---
id: seeds-cannabis-seedlings-under
date: 2019-05-05
facts:
  - {actor: 甲, action: handle_drug_seeds, conditions: {fault: intent, plant: cannabis, viable: true, held: true, seedlings: 49999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: seeds-cannabis-seedlings-at
date: 2019-05-05
facts:
  - {actor: 甲, action: handle_drug_seeds, conditions: {fault: intent, plant: cannabis, viable: true, held: true, seedlings: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"352": "1"}}]}
---
id: seeds-dead
date: 2019-05-05
facts:
  - {actor: 甲, action: handle_drug_seeds, conditions: {fault: intent, plant: poppy, viable: false, held: true, seed_weight: 1 kg}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
