# Art. 342: small acts add up within a year, or on black soil within two; offences always add.
id: land-2019-basic-over-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: act1, date: 2018-05-31, conditions: {fault: intent, changed_use: true, land_ruined: true, basic_farmland: 4.9 mu}}
  - {actor: 甲, action: occupy_farmland, act: act2, conditions: {fault: intent, changed_use: true, land_ruined: true, basic_farmland: 0.1 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: land-2019-arable-over-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: act1, date: 2018-05-31, conditions: {fault: intent, changed_use: true, land_ruined: true, other_arable: 9.9 mu}}
  - {actor: 甲, action: occupy_farmland, act: act2, conditions: {fault: intent, changed_use: true, land_ruined: true, other_arable: 0.1 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: land-2019-arable-in-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: act1, date: 2018-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, other_arable: 9.9 mu}}
  - {actor: 甲, action: occupy_farmland, act: act2, conditions: {fault: intent, changed_use: true, land_ruined: true, other_arable: 0.1 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: black-soil-2027-in-two-years-basic-farmland-2-9-mu
date: 2027-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: act1, date: 2025-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, basic_farmland: 2.9 mu}}
  - {actor: 甲, action: occupy_farmland, act: act2, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, basic_farmland: 0.1 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: black-soil-2027-in-two-years-other-arable-5-9-mu
date: 2027-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: act1, date: 2025-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, other_arable: 5.9 mu}}
  - {actor: 甲, action: occupy_farmland, act: act2, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, basic_farmland: 0.1 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: black-soil-2027-in-two-years-soil-from-basic-farmland-499-m3
date: 2027-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: act1, date: 2025-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, soil_from_basic_farmland: 499 m3}}
  - {actor: 甲, action: occupy_farmland, act: act2, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, basic_farmland: 0.1 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: black-soil-2027-in-two-years-soil-from-other-land-999-m3
date: 2027-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: act1, date: 2025-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, soil_from_other_land: 999 m3}}
  - {actor: 甲, action: occupy_farmland, act: act2, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, basic_farmland: 0.1 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: black-soil-2027-over-two-years-basic-farmland-2-8-mu
date: 2027-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: act1, date: 2025-05-31, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, basic_farmland: 2.8 mu}}
  - {actor: 甲, action: occupy_farmland, act: act2, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, basic_farmland: 0.2 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: black-soil-2027-over-two-years-other-arable-5-6-mu
date: 2027-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: act1, date: 2025-05-31, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, other_arable: 5.6 mu}}
  - {actor: 甲, action: occupy_farmland, act: act2, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, basic_farmland: 0.2 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: black-soil-2027-over-two-years-soil-from-basic-farmland-499-m3
date: 2027-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: act1, date: 2025-05-31, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, soil_from_basic_farmland: 499 m3}}
  - {actor: 甲, action: occupy_farmland, act: act2, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, basic_farmland: 0.2 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: black-soil-2027-over-two-years-soil-from-other-land-999-m3
date: 2027-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: act1, date: 2025-05-31, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, soil_from_other_land: 999 m3}}
  - {actor: 甲, action: occupy_farmland, act: act2, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, basic_farmland: 0.2 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
