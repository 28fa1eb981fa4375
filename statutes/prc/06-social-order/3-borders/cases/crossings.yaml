id: organised-crossing-nine
date: 2019-05-01
facts: [{actor: 甲, action: organise_border_crossing, conditions: {fault: intent, organised: true, unlawful_crossing: true, migrants: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"318": "1"}, range: [{sanction: fixed_term, min_months: 24, max_months: 84}], charges: [组织他人偷越国（边）境罪]}]}
---
id: organised-crossing-ten
date: 2019-05-01
facts: [{actor: 甲, action: organise_border_crossing, conditions: {fault: intent, organised: true, unlawful_crossing: true, migrants: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"318": "2"}}]}
---
id: organised-crossing-ten-in-two-trips
date: 2019-05-01
facts:
  - {actor: 甲, action: organise_border_crossing, act: a1, conditions: {fault: intent, organised: true, unlawful_crossing: true, migrants: 6}}
  - {actor: 甲, action: organise_border_crossing, act: a2, conditions: {fault: intent, organised: true, unlawful_crossing: true, migrants: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"318": "2"}}]}
---
id: organised-crossing-three-trips
date: 2019-05-01
facts:
  - {actor: 甲, action: organise_border_crossing, act: a1, conditions: {fault: intent, organised: true, unlawful_crossing: true, migrants: 2}}
  - {actor: 甲, action: organise_border_crossing, act: a2, conditions: {fault: intent, organised: true, unlawful_crossing: true, migrants: 2}}
  - {actor: 甲, action: organise_border_crossing, act: a3, conditions: {fault: intent, organised: true, unlawful_crossing: true, migrants: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"318": "2"}}]}
---
id: organised-crossing-gain-200000
date: 2019-05-01
facts: [{actor: 甲, action: organise_border_crossing, conditions: {fault: intent, organised: true, unlawful_crossing: true, migrants: 2, illegal_gain: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"318": "2"}}]}
---
id: organised-crossing-gain-199999
date: 2019-05-01
facts: [{actor: 甲, action: organise_border_crossing, conditions: {fault: intent, organised: true, unlawful_crossing: true, migrants: 2, illegal_gain: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"318": "1"}}]}
---
id: organised-crossing-head-of-ring
date: 2019-05-01
facts: [{actor: 甲, action: organise_border_crossing, conditions: {fault: intent, organised: true, unlawful_crossing: true, migrants: 2, in_smuggling_ring: true, role: ringleader}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"318": "2"}}]}
---
id: organised-crossing-lawful-tour
date: 2019-05-01
facts: [{actor: 甲, action: organise_border_crossing, conditions: {fault: intent, organised: true, unlawful_crossing: false, migrants: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: transport-nine
date: 2019-05-01
facts: [{actor: 甲, action: transport_across_border, conditions: {fault: intent, transported: true, unlawful_crossing: true, migrants: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"321": "1"}}]}
---
id: transport-ten
date: 2019-05-01
facts: [{actor: 甲, action: transport_across_border, conditions: {fault: intent, transported: true, unlawful_crossing: true, migrants: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"321": "2"}, range: [{sanction: fixed_term, min_months: 60, max_months: 120}]}]}
---
id: transport-unsafe-boat
date: 2019-05-01
facts: [{actor: 甲, action: transport_across_border, conditions: {fault: intent, transported: true, unlawful_crossing: true, migrants: 2, unsafe_vehicle: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"321": "2"}}]}
---
id: transport-drowning
date: 2019-05-01
facts: [{actor: 甲, action: transport_across_border, conditions: {fault: intent, transported: true, unlawful_crossing: true, migrants: 2, unsafe_vehicle: true, migrant_killed_or_maimed: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"321": "3"}, range: [{sanction: fixed_term, min_months: 84, max_months: 180}]}]}
---
id: crossing-twice
date: 2019-05-01
facts: [{actor: 甲, action: cross_border, conditions: {fault: intent, unlawful_crossing: true, times: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: crossing-three-times
date: 2019-05-01
facts: [{actor: 甲, action: cross_border, conditions: {fault: intent, unlawful_crossing: true, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"322": "1"}}]}
---
id: crossing-party-of-two
date: 2019-05-01
facts: [{actor: 甲, action: cross_border, conditions: {fault: intent, unlawful_crossing: true, party_size: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: crossing-party-of-three
date: 2019-05-01
facts: [{actor: 甲, action: cross_border, conditions: {fault: intent, unlawful_crossing: true, party_size: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"322": "1"}}]}
---
id: crossing-after-penalty
date: 2019-05-01
facts: [{actor: 甲, action: cross_border, conditions: {fault: intent, unlawful_crossing: true, penalised_within_year: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"322": "1"}}]}
---
id: crossing-fishing-in-territorial-sea
date: 2019-05-01
facts: [{actor: 甲, action: cross_border, conditions: {fault: intent, unlawful_crossing: true, entered_territorial_sea: true, fished: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"322": "1"}}]}
---
id: crossing-for-terrorism-from-amendment-9
date: 2015-11-01
facts: [{actor: 甲, action: cross_border, conditions: {fault: intent, unlawful_crossing: true, for_terrorism: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"322": "2"}, range: [{sanction: fixed_term, min_months: 12, max_months: 36}]}]}
---
id: crossing-for-terrorism-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: cross_border, conditions: {fault: intent, unlawful_crossing: true, for_terrorism: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"322": "1"}}]}
---
id: mark-stone
date: 2019-05-01
facts: [{actor: 甲, action: damage_boundary_mark, conditions: {fault: intent, mark: boundary_stone}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"323.1": "1"}, charges: [破坏界碑罪]}]}
---
id: mark-survey
date: 2019-05-01
facts: [{actor: 甲, action: damage_boundary_mark, conditions: {fault: intent, mark: survey_mark}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"323.2": "1"}}]}
---
id: mark-by-negligence
date: 2019-05-01
facts: [{actor: 甲, action: damage_boundary_mark, conditions: {fault: negligence, mark: boundary_post}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
