# Art. 341: each element, each listed circumstance, and what does not add up.
id: hunting-2019-banned-means-closed-area
date: 2019-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, animals: 1, closed_area: true, banned_method: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.2": "1"}}]}
---
id: hunting-2019-banned-means-closed-season
date: 2019-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, animals: 1, closed_season: true, banned_tool: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.2": "1"}}]}
---
id: hunting-2024-banned-means-closed-area
date: 2024-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, animals: 1, closed_area: true, banned_method: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.2": "1"}}]}
---
id: hunting-2024-banned-means-closed-season
date: 2024-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, animals: 1, closed_season: true, banned_tool: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.2": "1"}}]}
---
id: hunting-2019-one-restriction-banned-tool
date: 2019-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, animals: 1, banned_tool: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hunting-2019-one-restriction-closed-area
date: 2019-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, animals: 1, closed_area: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hunting-2024-one-restriction-banned-tool
date: 2024-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, animals: 1, banned_tool: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hunting-2024-one-restriction-closed-area
date: 2024-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, animals: 1, closed_area: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hunting-2019-adds-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: hunt_unlawfully, act: act1, conditions: {fault: intent, animals: 1, closed_area: true}}
  - {actor: 甲, action: hunt_unlawfully, act: act2, conditions: {fault: intent, animals: 20, value: 10000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hunting-2024-adds-nothing
date: 2024-06-01
facts:
  - {actor: 甲, action: hunt_unlawfully, act: act1, conditions: {fault: intent, animals: 1, closed_area: true}}
  - {actor: 甲, action: hunt_unlawfully, act: act2, conditions: {fault: intent, animals: 20, value: 10000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hunting-2024-no-offence-age-15
date: 2024-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, animals: 1, closed_area: true, serious: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hunting-2024-no-offence-fault-negligence
date: 2024-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: negligence, animals: 1, closed_area: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hunting-2024-no-offence-not-closed-area
date: 2024-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, animals: 1, closed_area: false, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hunting-2024-valuable-banned-tool
date: 2024-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, animals: 1, value: 10000, banned_tool: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.2": "1"}}]}
---
id: hunting-2024-valuable-banned-method
date: 2024-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, animals: 1, value: 10000, banned_method: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.2": "1"}}]}
---
id: hunting-2024-unit
date: 2024-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, animals: 1, is_unit: true, closed_area: true, value: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.2": "unit"}}]}
---
id: hunting-2024-heavier-resisted-officers
date: 2024-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, animals: 1, closed_area: true, value: 10000, resisted_officers: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.2": "1"}, statuses: {"341.5/1": established}}]}
---
id: hunting-2024-heavier-penalised-within-two-years
date: 2024-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, animals: 1, closed_area: true, value: 10000, penalised_within_two_years: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.2": "1"}, statuses: {"341.5/1": established}}]}
---
id: hunting-2024-heavier-grave-ecological-harm
date: 2024-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, animals: 1, closed_area: true, value: 10000, grave_ecological_harm: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.2": "1"}, statuses: {"341.5/1": established}}]}
---
id: hunting-2024-light
date: 2024-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, animals: 1, closed_area: true, value: 10000, harm_plainly_light: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.2": "1"}, statuses: {"341.5/2": established}}]}
---
id: hunting-2024-for-food-is-not-heavier
date: 2024-06-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, animals: 1, for_food: true, wild_terrestrial: true, value: 50000, resisted_officers: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.3": "1"}, statuses: {"341.5": excluded}}]}
---
id: game-2024-no-offence-age-15
date: 2024-06-01
facts: [{actor: 甲, action: trade_game_for_food, conditions: {fault: intent, sold: true, for_food: true, wild_terrestrial: true, value: 50000, serious_for_food: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: game-2024-no-offence-fault-negligence
date: 2024-06-01
facts: [{actor: 甲, action: trade_game_for_food, conditions: {fault: negligence, sold: true, for_food: true, wild_terrestrial: true, value: 50000, serious_for_food: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: game-2024-no-offence-not-for-food
date: 2024-06-01
facts: [{actor: 甲, action: trade_game_for_food, conditions: {fault: intent, sold: true, for_food: false, wild_terrestrial: true, value: 50000, serious_for_food: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: game-2024-no-offence-not-wild-terrestrial
date: 2024-06-01
facts: [{actor: 甲, action: trade_game_for_food, conditions: {fault: intent, sold: true, for_food: true, wild_terrestrial: false, value: 50000, serious_for_food: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: game-2024-unit
date: 2024-06-01
facts: [{actor: 甲, action: trade_game_for_food, conditions: {fault: intent, sold: true, for_food: true, wild_terrestrial: true, value: 50000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.3": "unit"}}]}
---
id: game-2024-adds-nothing
date: 2024-06-01
facts:
  - {actor: 甲, action: trade_game_for_food, act: act1, conditions: {fault: intent, sold: true, for_food: true, wild_terrestrial: true, value: 1000}}
  - {actor: 甲, action: trade_game_for_food, act: act2, conditions: {fault: intent, sold: true, for_food: false, wild_terrestrial: true, value: 50000, listed_species: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: animal-2019-no-offence-age-15
date: 2019-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: animal-2019-no-offence-fault-negligence
date: 2019-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: negligence, protected_species: true, hunted: true, value: 20000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: animal-2019-no-offence-not-protected-species
date: 2019-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: false, hunted: true, value: 20000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: animal-2019-no-offence-not-hunted
date: 2019-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: false, value: 20000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: animal-2024-no-offence-age-15
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: animal-2024-no-offence-fault-negligence
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: negligence, protected_species: true, hunted: true, value: 20000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: animal-2024-no-offence-not-protected-species
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: false, hunted: true, value: 20000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: animal-2024-no-offence-not-hunted
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: false, value: 20000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: animal-2019-unit
date: 2019-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "unit"}}]}
---
id: animal-2024-unit
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "unit"}}]}
---
id: animal-2024-killed-killed
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: false, value: 20000, killed: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: animal-2024-killed-transported
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: false, value: 20000, transported: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: animal-2019-transported
date: 2019-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: false, value: 20000, transported: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "1"}}]}
---
id: animal-2019-unit-sold
date: 2019-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: false, value: 20000, sold: true, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "unit"}}]}
---
id: animal-2019-sold-by-mistake
date: 2019-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: negligence, protected_species: true, hunted: false, value: 20000, sold: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: animal-2019-aggravated-role-ringleader
date: 2019-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, role: ringleader, in_criminal_group: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: animal-2019-aggravated-hindered-research
date: 2019-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, hindered_research: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: animal-2019-aggravated-special-vehicle
date: 2019-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, special_vehicle: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: animal-2019-aggravated-other-heavy-loss
date: 2019-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, other_heavy_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: animal-2024-heavier-role-ringleader
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, role: ringleader, in_criminal_group: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}, statuses: {"341.6/1": established, "341.6/2": excluded}}]}
---
id: animal-2024-heavier-hindered-research
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, hindered_research: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}, statuses: {"341.6/1": established, "341.6/2": excluded}}]}
---
id: animal-2024-heavier-penalised-within-two-years
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, penalised_within_two_years: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}, statuses: {"341.6/1": established, "341.6/2": excluded}}]}
---
id: animal-2024-not-made-good-killed
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, value: 200000, recovered_and_repaid: true, killed: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: animal-2024-not-made-good-special-vehicle
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, value: 200000, recovered_and_repaid: true, special_vehicle: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: animal-2024-farmed
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, farmed_or_pet: true, prosecution_needed: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}, statuses: {"341.6/3": established}}]}
---
id: animal-2024-adds-nothing
date: 2024-06-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, act: act1, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000}}
  - {actor: 甲, action: harm_protected_wildlife, act: act2, conditions: {fault: negligence, protected_species: true, hunted: true, value: 2000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: animal-2019-count-adds-nothing-fault-negligence
date: 2019-06-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, act: act1, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, species: rana_tigrina, animals: 1}}
  - {actor: 甲, action: harm_protected_wildlife, act: act2, conditions: {fault: negligence, protected_species: true, hunted: true, value: 20000, species: rana_tigrina, animals: 200}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: animal-2019-count-adds-nothing-products
date: 2019-06-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, act: act1, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, species: rana_tigrina, animals: 1}}
  - {actor: 甲, action: harm_protected_wildlife, act: act2, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, species: rana_tigrina, animals: 200, products: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: animal-2019-half-adds-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, act: act1, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, species: rana_tigrina, animals: 50}}
  - {actor: 甲, action: harm_protected_wildlife, act: act2, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, animals: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: animal-2019-graver-half-adds-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, act: act1, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, species: rana_tigrina, animals: 100}}
  - {actor: 甲, action: harm_protected_wildlife, act: act2, conditions: {fault: intent, protected_species: true, hunted: true, value: 20000, animals: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: products-2019-adds-nothing-fault-negligence
date: 2019-06-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, act: act1, conditions: {fault: intent, protected_species: true, sold: true, products: true, value: 1000}}
  - {actor: 甲, action: harm_protected_wildlife, act: act2, conditions: {fault: negligence, protected_species: true, sold: true, products: true, value: 200000, illegal_gain: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "1"}}]}
---
id: products-2019-adds-nothing-not-products
date: 2019-06-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, act: act1, conditions: {fault: intent, protected_species: true, sold: true, products: true, value: 1000}}
  - {actor: 甲, action: harm_protected_wildlife, act: act2, conditions: {fault: intent, protected_species: true, sold: true, products: false, value: 200000, illegal_gain: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "1"}}]}
---
id: products-2019-aggravators-are-for-animals
date: 2019-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, products: true, value: 1000, special_vehicle: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "1"}}]}
---
id: reef-2024-small
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, marine: true, value: 1000, hunted: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: reef-2024-harm-hunted
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, marine: true, value: 1000, hunted: true, marine_harm: serious}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: reef-2024-harm-killed
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, marine: true, value: 1000, killed: true, international_effect: serious}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: reef-2024-gravest-harm-hunted
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, marine: true, value: 1000, hunted: true, marine_harm: especially_serious}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: reef-2024-gravest-harm-killed
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, marine: true, value: 1000, killed: true, international_effect: especially_serious}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: reef-2024-harm-is-for-taking
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, marine: true, value: 1000, sold: true, marine_harm: serious, international_effect: especially_serious}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: reef-2024-harm-is-for-the-sea
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, marine: false, value: 20000, hunted: true, marine_harm: serious, international_effect: especially_serious}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: reef-2024-own-figures
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, marine: true, value: 200000, hunted: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: reef-2024-own-graver-figures
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, marine: true, value: 2000000, hunted: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: reef-2024-gain-is-for-the-sea
date: 2024-06-01
facts: [{actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, marine: false, value: 20000, hunted: true, illegal_gain: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: reef-2024-gain-adds-nothing
date: 2024-06-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, act: act1, conditions: {fault: intent, protected_species: true, marine: true, value: 1000, hunted: true}}
  - {actor: 甲, action: harm_protected_wildlife, act: act2, conditions: {fault: negligence, protected_species: true, marine: true, value: 1000, hunted: true, illegal_gain: 1000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
