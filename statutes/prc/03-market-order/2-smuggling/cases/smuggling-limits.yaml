# Arts 151 and 153: each side of the figures.
id: smuggled-arms-2019-air-gun-parts-59
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: air_gun, form: loose_parts, quantity: 59}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-arms-2019-air-gun-parts-60
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: air_gun, form: loose_parts, quantity: 60}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "1"}}]}
---
id: smuggled-arms-2019-air-gun-parts-149
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: air_gun, form: loose_parts, quantity: 149}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "1"}}]}
---
id: smuggled-arms-2019-air-gun-parts-150
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: air_gun, form: loose_parts, quantity: 150}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "2"}}]}
---
id: smuggled-arms-2019-firearm-parts-29
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: firearm, form: loose_parts, quantity: 29}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-arms-2019-firearm-parts-30
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: firearm, form: loose_parts, quantity: 30}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "2"}}]}
---
id: smuggled-arms-2019-firearm-parts-59
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: firearm, form: loose_parts, quantity: 59}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "2"}}]}
---
id: smuggled-arms-2019-firearm-parts-60
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: firearm, form: loose_parts, quantity: 60}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "3"}}]}
---
id: smuggled-arms-2019-small-shell-cases-4
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: small_shell, form: heads_or_cases, quantity: 4}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-arms-2019-small-shell-cases-5
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: small_shell, form: heads_or_cases, quantity: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "1"}}]}
---
id: smuggled-arms-2019-large-shell-cases-24
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: large_shell, form: heads_or_cases, quantity: 24}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "2"}}]}
---
id: smuggled-arms-2019-large-shell-cases-25
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: large_shell, form: heads_or_cases, quantity: 25}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "3"}}]}
---
id: smuggled-arms-2019-unconventional-cases-4
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: unconventional_shell, form: heads_or_cases, quantity: 4}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-arms-2019-unconventional-cases-5
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: unconventional_shell, form: heads_or_cases, quantity: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "3"}}]}
---
id: smuggled-arms-2019-used-in-crime-0
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: bullet, used_in_crime: true, quantity: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-arms-2019-used-in-crime-1
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: bullet, used_in_crime: true, quantity: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "1"}}]}
---
id: smuggled-notes-2023-pieces-1999
date: 2023-01-10
facts: [{actor: 甲, action: smuggle_counterfeit_currency, conditions: {fault: intent, evaded_customs: true, counterfeit: true, face_value: 500, pieces: 1999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.3": "1"}}]}
---
id: smuggled-notes-2023-pieces-2000
date: 2023-01-10
facts: [{actor: 甲, action: smuggle_counterfeit_currency, conditions: {fault: intent, evaded_customs: true, counterfeit: true, face_value: 500, pieces: 2000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.3": "2"}}]}
---
id: smuggled-notes-2023-pieces-19999
date: 2023-01-10
facts: [{actor: 甲, action: smuggle_counterfeit_currency, conditions: {fault: intent, evaded_customs: true, counterfeit: true, face_value: 500, pieces: 19999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.3": "2"}}]}
---
id: smuggled-notes-2023-pieces-20000
date: 2023-01-10
facts: [{actor: 甲, action: smuggle_counterfeit_currency, conditions: {fault: intent, evaded_customs: true, counterfeit: true, face_value: 500, pieces: 20000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.3": "3"}}]}
---
id: smuggled-notes-2023-again-face-999
date: 2023-01-10
facts: [{actor: 甲, action: smuggle_counterfeit_currency, conditions: {fault: intent, evaded_customs: true, counterfeit: true, face_value: 999, recent_penalty: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-notes-2023-again-face-1000
date: 2023-01-10
facts: [{actor: 甲, action: smuggle_counterfeit_currency, conditions: {fault: intent, evaded_customs: true, counterfeit: true, face_value: 1000, recent_penalty: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.3": "1"}}]}
---
id: smuggled-notes-2023-again-pieces-99
date: 2023-01-10
facts: [{actor: 甲, action: smuggle_counterfeit_currency, conditions: {fault: intent, evaded_customs: true, counterfeit: true, face_value: 500, recent_penalty: true, pieces: 99}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-notes-2023-again-pieces-100
date: 2023-01-10
facts: [{actor: 甲, action: smuggle_counterfeit_currency, conditions: {fault: intent, evaded_customs: true, counterfeit: true, face_value: 500, recent_penalty: true, pieces: 100}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.3": "1"}}]}
---
id: banned-goods-2019-plants-199999
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 199999, goods: rare_plant}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: banned-goods-2019-plants-200000
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 200000, goods: rare_plant}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: banned-goods-2019-plants-999999
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 999999, goods: rare_plant}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: banned-goods-2019-plants-1000000
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 1000000, goods: rare_plant}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "2"}}]}
---
id: banned-goods-2019-second-class-plants-49
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 0, goods: second_class_plant, quantity: 49}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: banned-goods-2019-second-class-plants-50
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 0, goods: second_class_plant, quantity: 50}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "2"}}]}
---
id: banned-goods-2019-key-fossils-0
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 0, goods: key_fossil, quantity: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: banned-goods-2019-key-fossils-1
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 0, goods: key_fossil, quantity: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: banned-goods-2019-ordinary-fossils-49
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 0, goods: ordinary_fossil, quantity: 49}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: banned-goods-2019-ordinary-fossils-50
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 0, goods: ordinary_fossil, quantity: 50}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "2"}}]}
---
id: banned-goods-2019-toxic-value-19999
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 19999, goods: toxic}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: banned-goods-2019-toxic-value-20000
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 20000, goods: toxic}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: banned-goods-2019-toxic-value-99999
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 99999, goods: toxic}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: banned-goods-2019-toxic-value-100000
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 100000, goods: toxic}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "2"}}]}
---
id: banned-goods-2019-toxic-kg-4999
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 0, goods: toxic, weight: 4999 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: banned-goods-2019-toxic-kg-5000
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 0, goods: toxic, weight: 5000 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "2"}}]}
---
id: banned-goods-2019-epidemic-value-49999
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 49999, goods: from_epidemic_area}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: banned-goods-2019-epidemic-value-50000
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 50000, goods: from_epidemic_area}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: banned-goods-2019-epidemic-value-249999
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 249999, goods: from_epidemic_area}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: banned-goods-2019-epidemic-value-250000
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 250000, goods: from_epidemic_area}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "2"}}]}
---
id: banned-goods-2019-resource-value-99999
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 99999, goods: resource}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: banned-goods-2019-resource-value-100000
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 100000, goods: resource}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: banned-goods-2019-resource-value-499999
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 499999, goods: resource}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: banned-goods-2019-resource-value-500000
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 500000, goods: resource}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "2"}}]}
---
id: banned-goods-2019-resource-kg-49999
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 0, goods: resource, weight: 49999 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: banned-goods-2019-resource-kg-50000
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 0, goods: resource, weight: 50000 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "2"}}]}
---
id: banned-goods-2019-other-kg-19999
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 0, goods: other, weight: 19999 kg}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: banned-goods-2019-other-kg-20000
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 0, goods: other, weight: 20000 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: banned-goods-2019-other-kg-99999
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 0, goods: other, weight: 99999 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: banned-goods-2019-other-kg-100000
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 0, goods: other, weight: 100000 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "2"}}]}
---
id: banned-goods-2019-other-value-999999
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 999999, goods: other}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "1"}}]}
---
id: banned-goods-2019-other-value-1000000
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_banned_goods, conditions: {fault: intent, evaded_customs: true, banned: true, value: 1000000, goods: other}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.7": "2"}}]}
---
id: ordinary-goods-2008-tax-149999
date: 2008-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 149999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "1"}}]}
---
id: ordinary-goods-2008-tax-150000
date: 2008-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 150000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "2"}}]}
---
id: ordinary-goods-2008-tax-499999
date: 2008-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "2"}}]}
---
id: ordinary-goods-2008-tax-500000
date: 2008-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, evaded_tax: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "3"}}]}
---
id: ordinary-goods-2008-gravest-149999
date: 2008-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, especially_serious: true, evaded_tax: 149999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "1"}}]}
---
id: ordinary-goods-2008-gravest-150000
date: 2008-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, especially_serious: true, evaded_tax: 150000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "3"}}]}
---
id: ordinary-goods-2008-gravest-499999
date: 2008-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, especially_serious: true, evaded_tax: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "3"}}]}
---
id: ordinary-goods-2008-gravest-500000
date: 2008-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, especially_serious: true, evaded_tax: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "4"}}]}
---
id: ordinary-goods-2021-unit-doping-9999
date: 2021-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, is_unit: true, doping_for_sport: true, evaded_tax: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: ordinary-goods-2021-unit-doping-10000
date: 2021-06-01
facts: [{actor: 甲, action: smuggle_ordinary_goods, conditions: {fault: intent, evaded_customs: true, cargo: goods, is_unit: true, doping_for_sport: true, evaded_tax: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"153": "unit"}}]}
---
id: relics-2015-third-0
date: 2015-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: third, quantity: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: relics-2015-third-1
date: 2015-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: third, quantity: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "1"}}]}
---
id: relics-2015-third-2
date: 2015-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: third, quantity: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "1"}}]}
---
id: relics-2015-third-3
date: 2015-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: third, quantity: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "2"}}]}
---
id: relics-2015-third-8
date: 2015-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: third, quantity: 8}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "2"}}]}
---
id: relics-2015-third-9
date: 2015-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: third, quantity: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "3"}}]}
---
id: relics-2015-second-2
date: 2015-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: second, quantity: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "2"}}]}
---
id: relics-2015-second-3
date: 2015-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: second, quantity: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "3"}}]}
---
id: relics-2015-first
date: 2015-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: first, quantity: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "3"}}]}
---
id: relics-2015-second-damaged
date: 2015-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: second, damaged_or_lost: true, quantity: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "3"}}]}
---
id: relics-2015-third-damaged-2
date: 2015-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: third, damaged_or_lost: true, quantity: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "2"}}]}
---
id: relics-2015-third-damaged-3
date: 2015-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: third, damaged_or_lost: true, quantity: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "3"}}]}
---
id: relics-2019-ordinary-4
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: ordinary, quantity: 4}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: relics-2019-ordinary-5
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: ordinary, quantity: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "1"}}]}
---
id: relics-2019-third-4
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: third, quantity: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "1"}}]}
---
id: relics-2019-third-5
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: third, quantity: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "2"}}]}
---
id: relics-2019-second-4
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: second, quantity: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "2"}}]}
---
id: relics-2019-second-5
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: second, quantity: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "3"}}]}
---
id: relics-2019-value-199999
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: by_value, quantity: 1, value: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "1"}}]}
---
id: relics-2019-value-200000
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: by_value, quantity: 1, value: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "2"}}]}
---
id: relics-2019-value-999999
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: by_value, quantity: 1, value: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "2"}}]}
---
id: relics-2019-value-1000000
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_relics, conditions: {fault: intent, evaded_customs: true, banned_export: true, grade: by_value, quantity: 1, value: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.4": "3"}}]}
---
id: rare-animals-2023-value-199999
date: 2023-01-10
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: product, value: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}}]}
---
id: rare-animals-2023-value-200000
date: 2023-01-10
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: product, value: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: rare-animals-2023-restored-199999
date: 2023-01-10
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: product, restored_and_remorseful: true, value: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}, statuses: {"151.9/1": established}}]}
---
id: rare-animals-2023-restored-200000
date: 2023-01-10
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: product, restored_and_remorseful: true, value: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}, statuses: {"151.9/1": excluded}}]}
---
id: rare-animals-2023-restored-1999999
date: 2023-01-10
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: product, restored_and_remorseful: true, value: 1999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}, statuses: {"151.9/1": excluded}}]}
---
id: rare-animals-2023-restored-2000000
date: 2023-01-10
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: product, restored_and_remorseful: true, value: 2000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: rare-animals-2019-keepsake-99999
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: product, keepsake: true, value: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}, statuses: {"151.9/1": established}}]}
---
id: rare-animals-2019-keepsake-100000
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: product, keepsake: true, value: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}, statuses: {"151.9/1": excluded}}]}
