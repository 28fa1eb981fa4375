id: small-fellings-within-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: fell_trees, act: a1, date: 2018-07-01, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 1.9 m3}}
  - {actor: 甲, action: fell_trees, act: a2, date: 2019-01-01, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 1.9 m3}}
  - {actor: 甲, action: fell_trees, act: a3, date: 2019-06-01, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 1.9 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "1"}}]}
---
id: small-fellings-years-apart
date: 2019-06-01
facts:
  - {actor: 甲, action: fell_trees, act: a1, date: 2015-06-01, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 1.9 m3}}
  - {actor: 甲, action: fell_trees, act: a2, date: 2017-06-01, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 1.9 m3}}
  - {actor: 甲, action: fell_trees, act: a3, date: 2019-06-01, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 1.9 m3}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: ordinary-ore-keeps-the-ordinary-figure
date: 2022-06-01
facts:
  - {actor: 甲, action: mine, act: a1, conditions: {fault: intent, without_licence: true, value: 1000, closed_area_or_season: true}}
  - {actor: 甲, action: mine, act: a2, conditions: {fault: intent, without_licence: true, value: 90000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: useless-waste-4.9t
date: 2022-06-01
facts:
  - {actor: 甲, action: import_waste_as_material, act: a1, conditions: {fault: intent, without_permit: true, unusable_as_material: true, other_waste_weight: 4.9 t}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: useless-waste-5t
date: 2022-06-01
facts:
  - {actor: 甲, action: import_waste_as_material, act: a1, conditions: {fault: intent, without_permit: true, unusable_as_material: true, other_waste_weight: 5 t}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"339.3": "1"}, charges: [走私废物罪]}]}
---
id: useless-waste-25t
date: 2022-06-01
facts:
  - {actor: 甲, action: import_waste_as_material, act: a1, conditions: {fault: intent, without_permit: true, unusable_as_material: true, other_waste_weight: 25 t}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"339.3": "2"}, charges: [走私废物罪]}]}
