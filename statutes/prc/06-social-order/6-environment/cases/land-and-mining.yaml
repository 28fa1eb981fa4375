id: farmland-basic-under
date: 2018-05-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, basic_farmland: 4.9 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: farmland-basic-at
date: 2018-05-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, basic_farmland: 5 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: farmland-arable-under
date: 2018-05-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, other_arable: 9.9 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: farmland-arable-at
date: 2018-05-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, other_arable: 10 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: farmland-hectare
date: 2018-05-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, other_arable: 1 hectare}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: farmland-not-ruined
date: 2018-05-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: false, other_arable: 50 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: farmland-shelter-forest-under
date: 2018-05-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, public_forest: 4.9 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: farmland-shelter-forest-at
date: 2018-05-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, public_forest: 5 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: farmland-other-forest-under
date: 2018-05-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, other_forest: 9.9 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: farmland-other-forest-at
date: 2018-05-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, other_forest: 10 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: farmland-mixed-forest-under
date: 2018-05-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, other_forest: 2.6 mu, public_forest: 2.4 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: farmland-mixed-forest-at
date: 2018-05-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, other_forest: 2.6 mu, public_forest: 2.5 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: farmland-grassland-under
date: 2018-05-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, grassland: 19 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: farmland-grassland-at
date: 2018-05-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, grassland: 20 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: farmland-grassland-again-under
date: 2018-05-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, grassland_penalty_within_three_years: true, grassland: 9 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: farmland-grassland-again-at
date: 2018-05-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, grassland_penalty_within_three_years: true, grassland: 10 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: farmland-forest-covered-before
date: 2001-08-30
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, other_forest: 50 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: farmland-forest-covered-from
date: 2001-08-31
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, other_forest: 50 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: farmland-old-name
date: 2000-01-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, basic_farmland: 5 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}, charges: [非法占用耕地罪]}]}
---
id: farmland-forest-pro-rata-under
date: 2024-01-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, public_forest: 2 mu, other_forest: 5.9 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: farmland-forest-pro-rata-at
date: 2024-01-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, public_forest: 2 mu, other_forest: 6 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: farmland-forest-again-under
date: 2024-01-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, penalised_twice: true, other_forest: 4.9 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: farmland-forest-again-at
date: 2024-01-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, penalised_twice: true, other_forest: 5 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: farmland-black-soil-under
date: 2025-06-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, basic_farmland: 2.9 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: farmland-black-soil-at
date: 2025-06-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, basic_farmland: 3 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: farmland-black-soil-other-under
date: 2025-06-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, other_arable: 5.9 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: farmland-black-soil-other-at
date: 2025-06-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, other_arable: 6 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: farmland-black-soil-dug-under
date: 2025-06-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, soil_from_basic_farmland: 499 m3}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: farmland-black-soil-dug-at
date: 2025-06-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, soil_from_basic_farmland: 500 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: farmland-black-soil-dug-elsewhere-under
date: 2025-06-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, soil_from_other_land: 999 m3}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: farmland-black-soil-dug-elsewhere-at
date: 2025-06-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, soil_from_other_land: 1000 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: reserve-new-offence-before
date: 2021-02-28
facts:
  - {actor: 甲, action: develop_nature_reserve, conditions: {fault: intent, broke_reserve_rules: true, serious_consequences: true, reserve: national_park}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: reserve-new-offence-from
date: 2021-03-01
facts:
  - {actor: 甲, action: develop_nature_reserve, conditions: {fault: intent, broke_reserve_rules: true, serious_consequences: true, reserve: national_park}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342-1": "1"}}]}
---
id: reserve-provincial
date: 2022-01-01
facts:
  - {actor: 甲, action: develop_nature_reserve, conditions: {fault: intent, broke_reserve_rules: true, serious_consequences: true, reserve: other_reserve}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: invasive-released
date: 2022-01-01
facts:
  - {actor: 甲, action: spread_invasive_species, conditions: {fault: intent, invasive: true, broke_regulations: true, released: true, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344-1": "1"}, charges: [非法释放外来入侵物种罪]}]}
---
id: mining-lowest-figure-under
date: 2019-01-01
facts: [{actor: 甲, action: mine, conditions: {fault: intent, without_licence: true, value: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: mining-lowest-figure-at
date: 2019-01-01
facts: [{actor: 甲, action: mine, conditions: {fault: intent, without_licence: true, value: 100000}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: mining-highest-figure-under
date: 2019-01-01
facts: [{actor: 甲, action: mine, conditions: {fault: intent, without_licence: true, value: 299999}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: mining-highest-figure-at
date: 2019-01-01
facts: [{actor: 甲, action: mine, conditions: {fault: intent, without_licence: true, value: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"343.1": "1"}}]}
---
id: mining-five-times-under
date: 2019-01-01
facts: [{actor: 甲, action: mine, conditions: {fault: intent, without_licence: true, value: 1499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"343.1": "1"}}]}
---
id: mining-five-times-at
date: 2019-01-01
facts: [{actor: 甲, action: mine, conditions: {fault: intent, without_licence: true, value: 1500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"343.1": "2"}}]}
---
id: mining-closed-season
date: 2019-01-01
facts:
  - {actor: 甲, action: mine, conditions: {fault: intent, without_licence: true, closed_area_or_season: true, value: 150000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"343.1": "1"}}]}
---
id: mining-labourer
date: 2019-01-01
facts:
  - {actor: 甲, action: mine, conditions: {fault: intent, without_licence: true, hired_labourer: true, value: 300000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: mining-order-no-longer-needed-before
date: 2011-04-30
facts: [{actor: 甲, action: mine, conditions: {fault: intent, without_licence: true, value: 300000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: mining-order-no-longer-needed-from
date: 2011-05-01
facts: [{actor: 甲, action: mine, conditions: {fault: intent, without_licence: true, value: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"343.1": "1"}}]}
---
id: mining-destructive
date: 2019-01-01
facts:
  - {actor: 甲, action: mine, conditions: {fault: intent, without_licence: false, destructive_method: true, resource_damage: 1000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"343.2": "1"}}]}
