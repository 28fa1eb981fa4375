id: felling-defiant-before
date: 2023-08-14
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 30 m3, defied_order_to_stop: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "1"}, statuses: {"345.6": excluded}}]}
---
id: felling-defiant-from
date: 2023-08-15
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 30 m3, defied_order_to_stop: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "1"}, statuses: {"345.6": established}}]}
---
id: felling-replanted-under
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 99 m3, replanted: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "1"}, statuses: {"345.7": established}}]}
---
id: felling-replanted-at
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 100 m3, replanted: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "2"}, statuses: {"345.7": excluded}}]}
---
id: felling-dead-trees-prosecuted
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 30 m3, dead_trees: true, prosecution_needed: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "1"}, statuses: {"345.5": established}}]}
---
id: farmland-core-zone
date: 2025-06-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, other_forest: 10 mu, in_core_zone: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}, statuses: {"342.2": established}}]}
---
id: farmland-black-soil-defiant
date: 2025-06-01
facts:
  - {actor: 甲, action: occupy_farmland, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, other_arable: 6 mu, defied_order_to_stop: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"342": "1"}, statuses: {"342.4": established, "342.2": excluded}}]}
