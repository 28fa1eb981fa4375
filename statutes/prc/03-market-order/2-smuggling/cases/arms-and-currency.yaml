id: smuggled-arms-one-air-gun
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: air_gun, quantity: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-arms-two-air-guns
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: air_gun, quantity: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "1"}, charges: [走私武器罪]}]}
---
id: smuggled-arms-four-air-guns
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: air_gun, quantity: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "1"}}]}
---
id: smuggled-arms-five-air-guns
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: air_gun, quantity: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "2"}}]}
---
id: smuggled-arms-nine-air-guns
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: air_gun, quantity: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "2"}}]}
---
id: smuggled-arms-ten-air-guns
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: air_gun, quantity: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "3"}}]}
---
id: smuggled-arms-one-firearm
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: firearm, quantity: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "2"}}]}
---
id: smuggled-arms-two-firearms
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: firearm, quantity: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "3"}}]}
---
id: smuggled-arms-29-parts
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: firearm, form: loose_parts, quantity: 29}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-arms-30-parts
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: firearm, form: loose_parts, quantity: 30}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "2"}}]}
---
id: smuggled-arms-499-pellets
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: pellet, quantity: 499}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-arms-500-pellets
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: pellet, quantity: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "1"}, charges: [走私弹药罪]}]}
---
id: smuggled-arms-2499-pellets
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: pellet, quantity: 2499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "1"}}]}
---
id: smuggled-arms-2500-pellets
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: pellet, quantity: 2500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "2"}}]}
---
id: smuggled-arms-12499-pellets
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: pellet, quantity: 12499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "2"}}]}
---
id: smuggled-arms-12500-pellets
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: pellet, quantity: 12500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "3"}}]}
---
id: smuggled-arms-9-bullets
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: bullet, quantity: 9}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-arms-10-bullets
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: bullet, quantity: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "1"}}]}
---
id: smuggled-arms-10-bullets-used-in-crime
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: bullet, quantity: 10, used_in_crime: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "2"}}]}
---
id: smuggled-arms-49-bullets
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: bullet, quantity: 49}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "1"}}]}
---
id: smuggled-arms-50-bullets
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: bullet, quantity: 50}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "2"}}]}
---
id: smuggled-arms-249-bullets
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: bullet, quantity: 249}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "2"}}]}
---
id: smuggled-arms-250-bullets
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: bullet, quantity: 250}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "3"}}]}
---
id: smuggled-arms-four-grenades
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: small_shell, quantity: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "1"}}]}
---
id: smuggled-arms-five-grenades
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: small_shell, quantity: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "2"}}]}
---
id: smuggled-arms-ten-grenades
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: small_shell, quantity: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "3"}}]}
---
id: smuggled-arms-four-large-shells
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: large_shell, quantity: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "2"}}]}
---
id: smuggled-arms-five-large-shells
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: large_shell, quantity: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "3"}}]}
---
id: smuggled-arms-49-cases
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: bullet, form: heads_or_cases, quantity: 49}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-arms-50-cases
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_arms, conditions: {fault: intent, evaded_customs: true, arms: bullet, form: heads_or_cases, quantity: 50}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.1": "1"}}]}
---
id: smuggled-nuclear-plain
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_nuclear_material, conditions: {fault: intent, evaded_customs: true, nuclear_material: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.2": "2"}}]}
---
id: smuggled-currency-under
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_counterfeit_currency, conditions: {fault: intent, evaded_customs: true, counterfeit: true, face_value: 1999, pieces: 199}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: smuggled-currency-at
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_counterfeit_currency, conditions: {fault: intent, evaded_customs: true, counterfeit: true, face_value: 2000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.3": "1"}}]}
---
id: smuggled-currency-by-pieces
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_counterfeit_currency, conditions: {fault: intent, evaded_customs: true, counterfeit: true, face_value: 200, pieces: 200}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.3": "1"}}]}
---
id: smuggled-currency-circulated
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_counterfeit_currency, conditions: {fault: intent, evaded_customs: true, counterfeit: true, face_value: 2000, entered_circulation: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.3": "2"}}]}
---
id: smuggled-currency-under-second
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_counterfeit_currency, conditions: {fault: intent, evaded_customs: true, counterfeit: true, face_value: 19999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.3": "1"}}]}
---
id: smuggled-currency-second
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_counterfeit_currency, conditions: {fault: intent, evaded_customs: true, counterfeit: true, face_value: 20000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.3": "2"}}]}
---
id: smuggled-currency-under-third
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_counterfeit_currency, conditions: {fault: intent, evaded_customs: true, counterfeit: true, face_value: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.3": "2"}}]}
---
id: smuggled-currency-third
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_counterfeit_currency, conditions: {fault: intent, evaded_customs: true, counterfeit: true, face_value: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.3": "3"}}]}
---
id: smuggled-currency-repeat
date: 2022-05-15
facts: [{actor: 甲, action: smuggle_counterfeit_currency, conditions: {fault: intent, evaded_customs: true, counterfeit: true, face_value: 1000, recent_penalty: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.3": "1"}}]}
---
id: smuggled-currency-repeat-earlier
date: 2022-05-14
facts: [{actor: 甲, action: smuggle_counterfeit_currency, conditions: {fault: intent, evaded_customs: true, counterfeit: true, face_value: 1000, recent_penalty: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
