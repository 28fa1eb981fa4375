id: smuggled-relics-three-in-2015
date: 2015-12-31
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: third, quantity: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "2"}}]}
---
id: smuggled-relics-three-in-2016
date: 2016-01-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: third, quantity: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "1"}}]}
---
id: smuggled-relics-five-third-grade
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: third, quantity: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "2"}}]}
---
id: smuggled-relics-first-grade
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: first, quantity: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "3"}}]}
---
id: smuggled-relics-value-under
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: by_value, value: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-relics-value
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: by_value, value: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "1"}}]}
---
id: smuggled-relics-value-second
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: by_value, value: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "2"}}]}
---
id: smuggled-relics-value-third
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: by_value, value: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "3"}}]}
---
id: smuggled-gold-out
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_precious_metal, conditions: {fault: intent, evaded_customs: true, precious_metal: true, banned_export: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.5": "2"}}]}
---
id: smuggled-gold-in
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_precious_metal, conditions: {fault: intent, evaded_customs: true, precious_metal: true, banned_export: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-ivory-small
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: product, value: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}, charges: [走私珍贵动物制品罪]}]}
---
id: smuggled-ivory-second
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: product, value: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggled-ivory-under-third
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: product, value: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggled-ivory-third
date: 2022-04-08
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: product, value: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "3"}}]}
---
id: smuggled-ivory-third-no-longer
date: 2022-04-09
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: product, value: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggled-ivory-2022-under
date: 2023-01-01
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: product, value: 19999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-ivory-2022-at
date: 2023-01-01
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: product, value: 20000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}}]}
---
id: smuggled-ivory-2022-under-third
date: 2023-01-01
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: product, value: 1999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggled-ivory-2022-third
date: 2023-01-01
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: product, value: 2000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "3"}}]}
---
id: smuggled-ivory-2022-restored
date: 2023-01-01
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: product, value: 2000000, restored_and_remorseful: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggled-ivory-live
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, table_level: first}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}, charges: [走私珍贵动物罪]}]}
---
id: smuggled-banned-meat-under
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: from_epidemic_area, weight: 4.9 t}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-banned-meat
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: from_epidemic_area, weight: 5 t}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: smuggled-banned-meat-under-serious
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: from_epidemic_area, weight: 24.9 t}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: smuggled-banned-meat-serious
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: from_epidemic_area, weight: 25 t}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "2"}}]}
---
id: smuggled-banned-cars-under
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 199999, goods: other}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-banned-cars
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 200000, goods: other}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: smuggled-banned-cars-serious
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 1000000, goods: other}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "2"}}]}
---
id: smuggled-banned-cars-before-amendment-7
date: 2009-02-27
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 200000, goods: other}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-banned-cars-after-amendment-7
date: 2009-02-28
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 200000, goods: other}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: smuggled-banned-four-plants
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: first_class_plant, quantity: 4}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-banned-five-plants
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: first_class_plant, quantity: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: smuggled-banned-24-plants
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: first_class_plant, quantity: 24}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: smuggled-banned-25-plants
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: first_class_plant, quantity: 25}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "2"}}]}
---
id: smuggled-banned-nine-lesser-plants
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: second_class_plant, quantity: 9}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-banned-ten-lesser-plants
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: second_class_plant, quantity: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: smuggled-banned-50-lesser-plants
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: second_class_plant, quantity: 50}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "2"}}]}
---
id: smuggled-banned-nine-key-fossils
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: key_fossil, quantity: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: smuggled-banned-ten-key-fossils
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: key_fossil, quantity: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "2"}}]}
---
id: smuggled-banned-nine-fossils
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: ordinary_fossil, quantity: 9}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-banned-ten-fossils
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: ordinary_fossil, quantity: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: smuggled-banned-50-fossils
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: ordinary_fossil, quantity: 50}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "2"}}]}
---
id: smuggled-banned-toxic-under
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 19999, goods: toxic, weight: 0.9 t}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-banned-toxic
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: toxic, weight: 1 t}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: smuggled-banned-toxic-under-serious
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 99999, goods: toxic, weight: 4.9 t}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: smuggled-banned-toxic-serious
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 100000, goods: toxic}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "2"}}]}
---
id: smuggled-banned-charcoal-under
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 99999, goods: resource, weight: 9.9 t}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-banned-charcoal
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: resource, weight: 10 t}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: smuggled-banned-charcoal-serious
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 10000, goods: resource, weight: 50 t}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "2"}}]}
---
id: smuggled-obscene-under
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_obscene_items, conditions: {fault: intent, evaded_customs: true, for_profit_or_spread: true, medium: video, quantity: 49}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-obscene-at
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_obscene_items, conditions: {fault: intent, evaded_customs: true, for_profit_or_spread: true, medium: video, quantity: 50}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"152.1": "1"}}]}
---
id: smuggled-obscene-second
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_obscene_items, conditions: {fault: intent, evaded_customs: true, for_profit_or_spread: true, medium: video, quantity: 100}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"152.1": "2"}}]}
---
id: smuggled-obscene-third
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_obscene_items, conditions: {fault: intent, evaded_customs: true, for_profit_or_spread: true, medium: video, quantity: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"152.1": "3"}}]}
---
id: smuggled-waste-under
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_waste, conditions: {fault: intent, evaded_customs: true, waste: non_hazardous, solid: true, weight: 4.9 t}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-waste-at
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_waste, conditions: {fault: intent, evaded_customs: true, waste: non_hazardous, solid: true, weight: 5 t}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"152.2": "1"}}]}
---
id: smuggled-waste-gravest
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_waste, conditions: {fault: intent, evaded_customs: true, waste: non_hazardous, solid: true, weight: 25 t}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"152.2": "2"}}]}
---
id: smuggled-waste-before-amendment-4
date: 2002-12-27
facts: [{actor: 甲, action: smuggle_waste, conditions: {fault: intent, evaded_customs: true, waste: non_hazardous, solid: true, weight: 5 t, evaded_tax: 150000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"155.3": "2"}}]}
