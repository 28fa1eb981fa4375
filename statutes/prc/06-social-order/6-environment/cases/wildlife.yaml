id: fishing-weight-under
date: 2023-05-01
facts: [{actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, catch_weight: 499 kg}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fishing-weight-at
date: 2023-05-01
facts: [{actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, catch_weight: 500 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"340": "1"}}]}
---
id: fishing-value-under
date: 2023-05-01
facts: [{actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, catch_value: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fishing-value-at
date: 2023-05-01
facts: [{actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, catch_value: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"340": "1"}}]}
---
id: fishing-fry-weight-under
date: 2023-05-01
facts:
  - {actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, breeding_stock: true, catch_weight: 49 kg}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fishing-fry-weight-at
date: 2023-05-01
facts:
  - {actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, breeding_stock: true, catch_weight: 50 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"340": "1"}}]}
---
id: fishing-fry-value-under
date: 2023-05-01
facts:
  - {actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, breeding_stock: true, catch_value: 999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fishing-fry-value-at
date: 2023-05-01
facts:
  - {actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, breeding_stock: true, catch_value: 1000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"340": "1"}}]}
---
id: fishing-electric
date: 2023-05-01
facts:
  - {actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, destructive_method: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"340": "1"}}]}
---
id: fishing-electric-in-open-season
date: 2023-05-01
facts:
  - {actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: false, destructive_method: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fishing-two-trips
date: 2023-05-01
facts:
  - {actor: 甲, action: fish_unlawfully, act: a1, date: 2022-06-01, conditions: {fault: intent, closed_season: true, catch_weight: 300 kg}}
  - {actor: 甲, action: fish_unlawfully, act: a2, conditions: {fault: intent, closed_season: true, catch_weight: 200 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"340": "1"}}]}
---
id: fishing-sea-weight-under
date: 2023-05-01
facts:
  - {actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, at_sea: true, catch_weight: 9999 kg}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fishing-sea-weight-at
date: 2023-05-01
facts:
  - {actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, at_sea: true, catch_weight: 10 t}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"340": "1"}}]}
---
id: fishing-sea-value-under
date: 2023-05-01
facts:
  - {actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, at_sea: true, catch_value: 99999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fishing-sea-value-at
date: 2023-05-01
facts:
  - {actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, at_sea: true, catch_value: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"340": "1"}}]}
---
id: fishing-sea-fry-weight-under
date: 2023-05-01
facts:
  - {actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, at_sea: true, breeding_stock: true, catch_weight: 1999 kg}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fishing-sea-fry-weight-at
date: 2023-05-01
facts:
  - {actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, at_sea: true, breeding_stock: true, catch_weight: 2000 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"340": "1"}}]}
---
id: fishing-sea-fry-value-under
date: 2023-05-01
facts:
  - {actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, at_sea: true, breeding_stock: true, catch_value: 19999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fishing-sea-fry-value-at
date: 2023-05-01
facts:
  - {actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, at_sea: true, breeding_stock: true, catch_value: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"340": "1"}}]}
---
id: fishing-sea-banned-net
date: 2023-05-01
facts:
  - {actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, at_sea: true, banned_tool: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"340": "1"}}]}
---
id: fishing-habitual
date: 2023-05-01
facts:
  - {actor: 甲, action: fish_unlawfully, conditions: {fault: intent, closed_season: true, destructive_method: true, organised_or_habitual: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"340": "1"}, statuses: {"340.2": established}}]}
---
id: hunting-animals-under
date: 2018-05-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, closed_season: true, animals: 19}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hunting-animals-at
date: 2018-05-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, closed_season: true, animals: 20}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.2": "1"}}]}
---
id: hunting-banned-tool
date: 2018-05-01
facts:
  - {actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, closed_season: true, animals: 1, banned_tool: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.2": "1"}}]}
---
id: hunting-open-season
date: 2018-05-01
facts: [{actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, closed_season: false, animals: 30}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hunting-count-no-longer-enough-before
date: 2022-04-08
facts:
  - {actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, closed_season: true, animals: 20, value: 6000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.2": "1"}}]}
---
id: hunting-count-no-longer-enough-from
date: 2022-04-09
facts:
  - {actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, closed_season: true, animals: 20, value: 6000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hunting-value-under
date: 2023-01-01
facts:
  - {actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, closed_season: true, wild_terrestrial: false, value: 9999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hunting-value-at
date: 2023-01-01
facts:
  - {actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, closed_season: true, wild_terrestrial: false, value: 10000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.2": "1"}}]}
---
id: hunting-for-food
date: 2023-01-01
facts:
  - {actor: 甲, action: hunt_unlawfully, conditions: {fault: intent, closed_season: true, for_food: true, wild_terrestrial: true, listed_species: true, value: 10000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.3": "1"}, statuses: {"341.2": excluded}, charges: [非法猎捕陆生野生动物罪]}]}
---
id: game-listed-under
date: 2023-01-01
facts:
  - {actor: 甲, action: trade_game_for_food, conditions: {fault: intent, for_food: true, wild_terrestrial: true, sold: true, listed_species: true, value: 9999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: game-listed-at
date: 2023-01-01
facts:
  - {actor: 甲, action: trade_game_for_food, conditions: {fault: intent, for_food: true, wild_terrestrial: true, sold: true, listed_species: true, value: 10000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.3": "1"}}]}
---
id: game-unlisted-under
date: 2023-01-01
facts:
  - {actor: 甲, action: trade_game_for_food, conditions: {fault: intent, for_food: true, wild_terrestrial: true, sold: true, value: 49999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: game-unlisted-at
date: 2023-01-01
facts:
  - {actor: 甲, action: trade_game_for_food, conditions: {fault: intent, for_food: true, wild_terrestrial: true, sold: true, value: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.3": "1"}}]}
---
id: game-new-offence-before
date: 2021-02-28
facts:
  - {actor: 甲, action: trade_game_for_food, conditions: {fault: intent, for_food: true, wild_terrestrial: true, sold: true, value: 50000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: game-new-offence-from
date: 2021-03-01
facts:
  - {actor: 甲, action: trade_game_for_food, conditions: {fault: intent, for_food: true, wild_terrestrial: true, sold: true, value: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.3": "1"}}]}
---
id: wildlife-2018-pangolins-under
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, species: 穿山甲, animals: 7}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}, charges: [非法猎捕珍贵、濒危野生动物罪]}]}
---
id: wildlife-2018-pangolins-at
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, species: 穿山甲, animals: 8}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2018-pangolins-gravest-under
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, species: 穿山甲, animals: 15}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2018-pangolins-gravest-at
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, species: 穿山甲, animals: 16}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2018-parrots-under
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, species: 鹦鹉科, animals: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "1"}, charges: [非法出售珍贵、濒危野生动物罪]}]}
---
id: wildlife-2018-parrots-at
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, species: 鹦鹉科, animals: 6}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "2"}}]}
---
id: wildlife-2018-one-panda
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, killed: true, species: 大熊猫, animals: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2018-two-species-at-half-under
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, act: a1, conditions: {fault: intent, protected_species: true, hunted: true, species: 穿山甲, animals: 4}}
  - {actor: 甲, action: harm_protected_wildlife, act: a2, conditions: {fault: intent, protected_species: true, hunted: true, species: 猕猴, animals: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: wildlife-2018-two-species-at-half-at
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, act: a1, conditions: {fault: intent, protected_species: true, hunted: true, species: 穿山甲, animals: 4}}
  - {actor: 甲, action: harm_protected_wildlife, act: a2, conditions: {fault: intent, protected_species: true, hunted: true, species: 猕猴, animals: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2018-two-species-at-half-gravest-under
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, act: a1, conditions: {fault: intent, protected_species: true, hunted: true, species: 穿山甲, animals: 8}}
  - {actor: 甲, action: harm_protected_wildlife, act: a2, conditions: {fault: intent, protected_species: true, hunted: true, species: 猕猴, animals: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2018-two-species-at-half-gravest-at
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, act: a1, conditions: {fault: intent, protected_species: true, hunted: true, species: 穿山甲, animals: 8}}
  - {actor: 甲, action: harm_protected_wildlife, act: a2, conditions: {fault: intent, protected_species: true, hunted: true, species: 猕猴, animals: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2018-armed-under
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, armed_cover: true, species: 穿山甲, animals: 7}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-2018-armed-at
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, hunted: true, armed_cover: true, species: 穿山甲, animals: 8}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-2018-products-under
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, bought: true, products: true, value: 99999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "1"}, charges: [非法收购珍贵、濒危野生动物制品罪]}]}
---
id: wildlife-2018-products-at
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, bought: true, products: true, value: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "2"}}]}
---
id: wildlife-2018-products-gravest-under
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, bought: true, products: true, value: 199999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "2"}}]}
---
id: wildlife-2018-products-gravest-at
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, bought: true, products: true, value: 200000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "3"}}]}
---
id: wildlife-2018-profit-under
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, products: true, value: 90000, illegal_gain: 49999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "1"}}]}
---
id: wildlife-2018-profit-at
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, products: true, value: 90000, illegal_gain: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "2"}}]}
---
id: wildlife-2018-profit-gravest-under
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, products: true, value: 150000, illegal_gain: 99999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "2"}}]}
---
id: wildlife-2018-profit-gravest-at
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, products: true, value: 150000, illegal_gain: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "3"}}]}
---
id: wildlife-2018-coral-under
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, products: true, marine: true, value: 499999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "1"}}]}
---
id: wildlife-2018-coral-at
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, products: true, marine: true, value: 500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "2"}}]}
---
id: wildlife-2018-coral-gravest-under
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, products: true, marine: true, value: 2499999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "2"}}]}
---
id: wildlife-2018-coral-gravest-at
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, products: true, marine: true, value: 2500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "3"}}]}
---
id: wildlife-2018-coral-profit-under
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, products: true, marine: true, value: 400000, illegal_gain: 199999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "1"}}]}
---
id: wildlife-2018-coral-profit-at
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, products: true, marine: true, value: 400000, illegal_gain: 200000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "2"}}]}
---
id: wildlife-2018-coral-profit-gravest-under
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, products: true, marine: true, value: 2000000, illegal_gain: 999999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "2"}}]}
---
id: wildlife-2018-coral-profit-gravest-at
date: 2018-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, products: true, marine: true, value: 2000000, illegal_gain: 1000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "3"}}]}
---
id: wildlife-2018-judged-under-milder-figures
date: 2018-05-01
judged: 2022-06-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, bought: true, products: true, value: 150000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: wildlife-value-under
date: 2023-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, value: 19999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: wildlife-value-at
date: 2023-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, value: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: wildlife-value-serious-under
date: 2023-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, value: 199999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: wildlife-value-serious-at
date: 2023-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, value: 200000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-value-gravest-under
date: 2023-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, value: 1999999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-value-gravest-at
date: 2023-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, value: 2000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "3"}}]}
---
id: wildlife-made-good-under
date: 2023-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, recovered_and_repaid: true, value: 1999999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: wildlife-made-good-at
date: 2023-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, recovered_and_repaid: true, value: 2000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "2"}}]}
---
id: wildlife-pet-parrots
date: 2023-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, farmed_or_pet: true, value: 50000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: wildlife-special-vehicle
date: 2023-05-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, special_vehicle: true, value: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}, statuses: {"341.6": established}}]}
---
id: wildlife-renamed-before
date: 2021-02-28
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, animals: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.4": "1"}}]}
---
id: wildlife-renamed-from
date: 2021-03-01
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, animals: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}, charges: [危害珍贵、濒危野生动物罪]}]}
---
id: wildlife-threshold-begins-before
date: 2022-04-08
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, animals: 1, value: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"341.1": "1"}}]}
---
id: wildlife-threshold-begins-from
date: 2022-04-09
facts:
  - {actor: 甲, action: harm_protected_wildlife, conditions: {fault: intent, protected_species: true, sold: true, animals: 1, value: 5000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
