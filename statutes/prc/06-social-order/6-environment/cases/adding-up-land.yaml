id: arable-on-the-last-day-adds-up
date: 2026-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: a1, date: 2025-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, other_arable: 5 mu}}
  - {actor: 甲, action: occupy_farmland, act: a2, date: 2026-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, other_arable: 5 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: arable-a-day-later-does-not
date: 2026-06-02
facts:
  - {actor: 甲, action: occupy_farmland, act: a1, date: 2025-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, other_arable: 5 mu}}
  - {actor: 甲, action: occupy_farmland, act: a2, date: 2026-06-02, conditions: {fault: intent, changed_use: true, land_ruined: true, other_arable: 5 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: black-arable-on-the-last-day-adds-up
date: 2026-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: a1, date: 2024-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, other_arable: 3 mu}}
  - {actor: 甲, action: occupy_farmland, act: a2, date: 2026-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, other_arable: 3 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: black-arable-a-day-later-does-not
date: 2026-06-02
facts:
  - {actor: 甲, action: occupy_farmland, act: a1, date: 2024-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, other_arable: 3 mu}}
  - {actor: 甲, action: occupy_farmland, act: a2, date: 2026-06-02, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, other_arable: 3 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: soil-of-basic-farmland-on-the-last-day-adds-up
date: 2026-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: a1, date: 2024-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, soil_from_basic_farmland: 250 m3}}
  - {actor: 甲, action: occupy_farmland, act: a2, date: 2026-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, soil_from_basic_farmland: 250 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: soil-of-basic-farmland-a-day-later-does-not
date: 2026-06-02
facts:
  - {actor: 甲, action: occupy_farmland, act: a1, date: 2024-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, soil_from_basic_farmland: 250 m3}}
  - {actor: 甲, action: occupy_farmland, act: a2, date: 2026-06-02, conditions: {fault: intent, changed_use: true, land_ruined: true, soil_from_basic_farmland: 250 m3}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: other-soil-on-the-last-day-adds-up
date: 2026-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: a1, date: 2024-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, soil_from_other_land: 500 m3}}
  - {actor: 甲, action: occupy_farmland, act: a2, date: 2026-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, soil_from_other_land: 500 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: other-soil-a-day-later-does-not
date: 2026-06-02
facts:
  - {actor: 甲, action: occupy_farmland, act: a1, date: 2024-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, soil_from_other_land: 500 m3}}
  - {actor: 甲, action: occupy_farmland, act: a2, date: 2026-06-02, conditions: {fault: intent, changed_use: true, land_ruined: true, soil_from_other_land: 500 m3}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
