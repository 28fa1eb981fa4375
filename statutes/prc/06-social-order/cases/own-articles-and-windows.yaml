id: free-spreading-is-not-cited-under-363
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: a1, conditions: {fault: intent, pornographic: true, spread: true, for_profit: false, medium: online, video_files: 40, depicts_minor: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.1": "1"}, statuses: {"364.4": established}, cited: ["364"]}]}
---
id: foreign-waste-is-not-cited-under-338
date: 2024-06-01
facts:
  - {actor: 甲, action: dump_foreign_waste, act: a1, conditions: {fault: intent, broke_regulations: true, near_dense_population: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"339.1": "1"}, statuses: {"339.4": established}, cited: ["52", "53", "339"]}]}
---
id: host-that-was-warned-knows
date: 2023-06-01
facts:
  - {actor: 甲, action: serve_obscene_site, act: a1, conditions: {fault: intent, service: hosting, for_profit: true, sites: 5, sign_of_knowledge: warned}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "1"}}]}
---
id: host-that-was-not-warned-may-not-know
date: 2023-06-01
facts:
  - {actor: 甲, action: serve_obscene_site, act: a1, conditions: {fault: intent, service: hosting, for_profit: true, sites: 5}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: small-plots-a-year-apart-add-up
date: 2020-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: a1, date: 2019-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, basic_farmland: 3 mu}}
  - {actor: 甲, action: occupy_farmland, act: a2, date: 2020-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, basic_farmland: 2 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: small-plots-over-a-year-apart-do-not
date: 2020-06-02
facts:
  - {actor: 甲, action: occupy_farmland, act: a1, date: 2019-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, basic_farmland: 3 mu}}
  - {actor: 甲, action: occupy_farmland, act: a2, date: 2020-06-02, conditions: {fault: intent, changed_use: true, land_ruined: true, basic_farmland: 2 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: black-soil-two-years-apart-adds-up
date: 2026-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: a1, date: 2024-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, basic_farmland: 2 mu}}
  - {actor: 甲, action: occupy_farmland, act: a2, date: 2026-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, basic_farmland: 2 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}}]}
---
id: black-soil-over-two-years-apart-does-not
date: 2026-06-02
facts:
  - {actor: 甲, action: occupy_farmland, act: a1, date: 2024-06-01, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, basic_farmland: 2 mu}}
  - {actor: 甲, action: occupy_farmland, act: a2, date: 2026-06-02, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, basic_farmland: 2 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: huge-fraud-outweighs-imposture
date: 2023-06-01
facts:
  - {actor: 甲, action: impersonate_official, act: a1, conditions: {fault: intent, posed_as: official, sought_benefit: true}}
  - {actor: 甲, action: defraud, act: a2, conditions: {fault: intent, imposture_stated: true, value: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}}]}
---
id: serious-imposture-outweighs-large-fraud
date: 2023-06-01
facts:
  - {actor: 甲, action: impersonate_official, act: a1, conditions: {fault: intent, posed_as: official, sought_benefit: true, serious: true}}
  - {actor: 甲, action: defraud, act: a2, conditions: {fault: intent, imposture_stated: true, value: 10000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"279.1": "2"}}]}
---
id: imposture-for-a-petty-sum
date: 2023-06-01
facts:
  - {actor: 甲, action: impersonate_official, act: a1, conditions: {fault: intent, posed_as: official, sought_benefit: true}}
  - {actor: 甲, action: defraud, act: a2, conditions: {fault: intent, imposture_stated: true, value: 2000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"279.1": "1"}}]}
