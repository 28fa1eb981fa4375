# Arts 338 to 345: each side of the figures and periods.
id: fishing-2024-two-years-catch-weight-499-kg
date: 2024-06-01
facts:
  - {actor: 甲, action: fish_unlawfully, act: act1, date: 2022-06-01, conditions: {fault: intent, closed_area: true, catch_weight: 499 kg}}
  - {actor: 甲, action: fish_unlawfully, act: act2, conditions: {fault: intent, closed_area: true, catch_weight: 1 kg, catch_value: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"340": "1"}}]}
---
id: fishing-2024-two-years-catch-value-9999
date: 2024-06-01
facts:
  - {actor: 甲, action: fish_unlawfully, act: act1, date: 2022-06-01, conditions: {fault: intent, closed_area: true, catch_value: 9999}}
  - {actor: 甲, action: fish_unlawfully, act: act2, conditions: {fault: intent, closed_area: true, catch_weight: 1 kg, catch_value: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"340": "1"}}]}
---
id: fishing-2024-over-two-years
date: 2024-06-01
facts:
  - {actor: 甲, action: fish_unlawfully, act: act1, date: 2022-05-31, conditions: {fault: intent, closed_area: true, catch_weight: 499 kg, catch_value: 9999}}
  - {actor: 甲, action: fish_unlawfully, act: act2, conditions: {fault: intent, closed_area: true, catch_weight: 1 kg, catch_value: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hunting-2024-two-years
date: 2024-06-01
facts:
  - {actor: 甲, action: hunt_unlawfully, act: act1, date: 2022-06-01, conditions: {fault: intent, closed_area: true, value: 9999}}
  - {actor: 甲, action: hunt_unlawfully, act: act2, conditions: {fault: intent, closed_area: true, value: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.2": "1"}}]}
---
id: hunting-2024-over-two-years
date: 2024-06-01
facts:
  - {actor: 甲, action: hunt_unlawfully, act: act1, date: 2022-05-31, conditions: {fault: intent, closed_area: true, value: 9999}}
  - {actor: 甲, action: hunt_unlawfully, act: act2, conditions: {fault: intent, closed_area: true, value: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: land-2025-black-soil-again-499
date: 2025-10-01
facts: [{actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, penalised_twice: true, soil_from_other_land: 499 m3}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: land-2025-black-soil-again-500
date: 2025-10-01
facts: [{actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, penalised_twice: true, soil_from_other_land: 500 m3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: pollution-2019-injured-0
date: 2019-06-01
facts: [{actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, serious_injuries: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-injured-1
date: 2019-06-01
facts: [{actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, serious_injuries: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2024-injured-0
date: 2024-06-01
facts: [{actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, serious_injuries: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2024-injured-1
date: 2024-06-01
facts: [{actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, serious_injuries: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2019-county-intake-11
date: 2019-06-01
facts: [{actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, intake_level: county, intake_stopped: 11 hours}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-county-intake-12
date: 2019-06-01
facts: [{actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, intake_level: county, intake_stopped: 12 hours}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2019-waste-added-49
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, act: act1, conditions: {fault: intent, broke_regulations: true, substance: toxic, hazardous_waste_weight: 50 t}}
  - {actor: 甲, action: pollute, act: act2, conditions: {fault: intent, broke_regulations: true, substance: toxic, hazardous_waste_weight: 49 t}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-waste-added-50
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, act: act1, conditions: {fault: intent, broke_regulations: true, substance: toxic, hazardous_waste_weight: 50 t}}
  - {actor: 甲, action: pollute, act: act2, conditions: {fault: intent, broke_regulations: true, substance: toxic, hazardous_waste_weight: 50 t}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2009-waste-99
date: 2009-06-01
facts: [{actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, major_accident: true, hazardous_waste_weight: 99 t}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2009-waste-100
date: 2009-06-01
facts: [{actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, major_accident: true, hazardous_waste_weight: 100 t}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2024-gain-299999
date: 2024-06-01
facts: [{actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, illegal_gain: 299999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2024-gain-300000
date: 2024-06-01
facts: [{actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, illegal_gain: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2024-loss-299999
date: 2024-06-01
facts: [{actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, loss: 299999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2024-loss-300000
date: 2024-06-01
facts: [{actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, loss: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2024-loss-999999
date: 2024-06-01
facts: [{actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, loss: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2024-loss-1000000
date: 2024-06-01
facts: [{actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, loss: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2025-black-soil
date: 2025-10-01
facts: [{actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, black_soil: true, basic_farmland_ruined: 5.9 mu}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2022-death
date: 2022-06-01
facts: [{actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, deaths_or_severe_disabilities: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "3"}}]}
---
id: pollution-2024-death
date: 2024-06-01
facts: [{actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, deaths_or_severe_disabilities: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "3"}}]}
---
id: plants-2024-second-grade-1
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: second, plants: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: plants-2024-second-grade-2
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: second, plants: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "1"}}]}
---
id: timber-2024-wanton-99
date: 2024-06-01
facts: [{actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, value: 0, volume: 99 m3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "1"}}]}
---
id: timber-2024-wanton-100
date: 2024-06-01
facts: [{actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, value: 0, volume: 100 m3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "2"}}]}
---
# One species for each figure of the table annexed to the 2000 interpretation.
id: wildlife-2021-panda-0
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: ailuropoda_melanoleuca, animals: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: wildlife-2021-panda-1
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: ailuropoda_melanoleuca, animals: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2021-gibbon-0
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: hylobates, animals: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: wildlife-2021-gibbon-1
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: hylobates, animals: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-gibbon-2
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: hylobates, animals: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2021-assam-macaque-1
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: macaca_assamensis, animals: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: wildlife-2021-assam-macaque-2
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: macaca_assamensis, animals: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-assam-macaque-3
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: macaca_assamensis, animals: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2021-loris-2
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: nycticebus, animals: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: wildlife-2021-loris-3
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: nycticebus, animals: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-loris-4
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: nycticebus, animals: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2021-black-bear-4
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: selenarctos_thibetanus, animals: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-black-bear-5
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: selenarctos_thibetanus, animals: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2021-dhole-3
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: cuon_alpinus, animals: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: wildlife-2021-dhole-4
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: cuon_alpinus, animals: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-dhole-5
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: cuon_alpinus, animals: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-dhole-6
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: cuon_alpinus, animals: 6}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2021-civet-7
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: viverricula_indica, animals: 7}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-civet-8
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: viverricula_indica, animals: 8}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2021-rhesus-9
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: macaca_mulatta, animals: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-rhesus-10
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: macaca_mulatta, animals: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2021-gazelle-14
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: procapra_gutturosa, animals: 14}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-gazelle-15
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: procapra_gutturosa, animals: 15}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2021-gecko-9
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: gekko_gecko, animals: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: wildlife-2021-gecko-10
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: gekko_gecko, animals: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-gecko-19
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: gekko_gecko, animals: 19}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-gecko-20
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: gekko_gecko, animals: 20}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2021-hare-19
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: lepus_yarkandensis, animals: 19}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: wildlife-2021-hare-20
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: lepus_yarkandensis, animals: 20}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-hare-39
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: lepus_yarkandensis, animals: 39}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-hare-40
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: lepus_yarkandensis, animals: 40}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2021-frog-99
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: rana_tigrina, animals: 99}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: wildlife-2021-frog-100
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: rana_tigrina, animals: 100}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-frog-199
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: rana_tigrina, animals: 199}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-frog-200
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: rana_tigrina, animals: 200}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2021-two-halves-49
date: 2021-06-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, act: act1, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: gekko_gecko, animals: 5}}
  - {actor: 甲, action: harm_protected_wildlife, act: act2, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: rana_tigrina, animals: 49}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: wildlife-2021-two-halves-50
date: 2021-06-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, act: act1, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: gekko_gecko, animals: 5}}
  - {actor: 甲, action: harm_protected_wildlife, act: act2, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: rana_tigrina, animals: 50}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-two-graver-halves-99
date: 2021-06-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, act: act1, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: gekko_gecko, animals: 10}}
  - {actor: 甲, action: harm_protected_wildlife, act: act2, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: rana_tigrina, animals: 99}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-two-graver-halves-100
date: 2021-06-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, act: act1, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: gekko_gecko, animals: 10}}
  - {actor: 甲, action: harm_protected_wildlife, act: act2, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, species: rana_tigrina, animals: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2021-reef-value-499999
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 499999, marine: true, marine_harm: serious}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-reef-value-500000
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 500000, marine: true, marine_harm: serious}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2021-reef-gain-199999
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, marine: true, marine_harm: serious, illegal_gain: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2021-reef-gain-200000
date: 2021-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 1000, marine: true, marine_harm: serious, illegal_gain: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2023-made-good-199999
date: 2023-01-10
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 199999, recovered_and_repaid: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}, statuses: {"341.6/2": established}}]}
---
id: wildlife-2023-made-good-200000
date: 2023-01-10
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, hunted: true, protected_species: true, value: 200000, recovered_and_repaid: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}, statuses: {"341.6/2": excluded}}]}
---
id: timber-theft-2019-one-year
date: 2019-06-01
facts:
  - {actor: 甲, action: fell_trees, act: act1, date: 2018-06-01, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 4 m3}}
  - {actor: 甲, action: fell_trees, act: act2, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 1 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "1"}}]}
---
id: timber-theft-2019-over-one-year
date: 2019-06-01
facts:
  - {actor: 甲, action: fell_trees, act: act1, date: 2018-05-31, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 1 m3, saplings: 99}}
  - {actor: 甲, action: fell_trees, act: act2, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 1 m3, saplings: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: timber-theft-2019-saplings-in-one-year
date: 2019-06-01
facts:
  - {actor: 甲, action: fell_trees, act: act1, date: 2018-06-01, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 0 m3, saplings: 199}}
  - {actor: 甲, action: fell_trees, act: act2, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 0 m3, saplings: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "1"}}]}
---
id: timber-2019-one-year
date: 2019-06-01
facts:
  - {actor: 甲, action: fell_trees, act: act1, date: 2018-06-01, conditions: {fault: intent, owner: own, permit: none, volume: 19 m3}}
  - {actor: 甲, action: fell_trees, act: act2, conditions: {fault: intent, owner: own, permit: none, volume: 1 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "1"}}]}
---
id: timber-2019-over-one-year
date: 2019-06-01
facts:
  - {actor: 甲, action: fell_trees, act: act1, date: 2018-05-31, conditions: {fault: intent, owner: own, permit: none, volume: 9 m3, saplings: 499}}
  - {actor: 甲, action: fell_trees, act: act2, conditions: {fault: intent, owner: own, permit: none, volume: 1 m3, saplings: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: timber-2019-saplings-in-one-year
date: 2019-06-01
facts:
  - {actor: 甲, action: fell_trees, act: act1, date: 2018-06-01, conditions: {fault: intent, owner: own, permit: none, volume: 0 m3, saplings: 999}}
  - {actor: 甲, action: fell_trees, act: act2, conditions: {fault: intent, owner: own, permit: none, volume: 0 m3, saplings: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "1"}}]}
---
id: timber-trade-2024-volume-99
date: 2024-06-01
facts: [{actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, bought: true, knew_origin: true, volume: 99 m3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "1"}}]}
---
id: timber-trade-2024-volume-100
date: 2024-06-01
facts: [{actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, bought: true, knew_origin: true, volume: 100 m3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "2"}}]}
