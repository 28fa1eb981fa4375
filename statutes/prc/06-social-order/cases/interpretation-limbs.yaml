id: two-beatings-each-with-a-slight-injury
date: 2023-06-01
facts:
  - {actor: 甲, action: pick_quarrel, act: a1, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0, slight_injuries: 1}}
  - {actor: 甲, action: pick_quarrel, act: a2, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0, slight_injuries: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"293": "1"}}]}
---
id: two-beatings-with-one-slight-injury
date: 2023-06-01
facts:
  - {actor: 甲, action: pick_quarrel, act: a1, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0, slight_injuries: 1}}
  - {actor: 甲, action: pick_quarrel, act: a2, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 0, slight_injuries: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rigged-game-kept-by-force
date: 2023-06-01
facts:
  - {actor: 甲, action: run_gambling, act: a1, conditions: {fault: intent, for_profit: true, gambles_for_living: true, refused_refund_by_force: true}}
expect: {defendants: [{name: 甲, verdict: guilty, articles: [{id: "52", status: established}, {id: "53", status: established}, {id: "303.1", status: established}, {id: "303.5", status: established}]}]}
---
id: assault-on-faulty-policing-excused
date: 2025-03-01
facts:
  - {actor: 甲, action: obstruct_official, act: a1, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: true, slight_injury: true, faulty_policing: true, found_no_crime: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: assault-on-faulty-policing-not-excused
date: 2025-03-01
facts:
  - {actor: 甲, action: obstruct_official, act: a1, conditions: {fault: intent, target: police, on_lawful_duty: true, violence: true, slight_injury: true, faulty_policing: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"277.5": "1"}}]}
---
id: car-without-papers-shows-knowledge
date: 2023-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, value: 20000, goods: motor_vehicle, sign_of_knowledge: no_vehicle_papers}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: car-with-papers-shows-nothing
date: 2023-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, value: 20000, goods: motor_vehicle}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: proved-ignorance-rebuts-the-sign
date: 2023-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, value: 20000, goods: motor_vehicle, sign_of_knowledge: no_vehicle_papers, knew_proceeds: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: abnormal-fee-shows-knowledge
date: 2023-06-01
facts:
  - {actor: 甲, action: aid_network_crime, act: a1, conditions: {fault: intent, help: payment, crime_verified: true, settled_amount: 200000, sign_of_knowledge: abnormal_dealing}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-2": "1"}}]}
---
id: ordinary-fee-shows-nothing
date: 2023-06-01
facts:
  - {actor: 甲, action: aid_network_crime, act: a1, conditions: {fault: intent, help: payment, crime_verified: true, settled_amount: 200000}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: cheap-timber-shows-knowledge
date: 2020-06-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, act: a1, conditions: {fault: intent, bought: true, volume: 20 m3, sign_of_knowledge: cheap}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "1"}}]}
---
id: false-ledger-shows-nothing-in-2020
date: 2020-06-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, act: a1, conditions: {fault: intent, bought: true, volume: 20 m3, sign_of_knowledge: false_ledger}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: false-ledger-shows-knowledge-in-2024
date: 2024-06-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, act: a1, conditions: {fault: intent, bought: true, volume: 20 m3, sign_of_knowledge: false_ledger}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "1"}}]}
---
id: felling-in-a-national-park
date: 2024-06-01
facts:
  - {actor: 甲, action: fell_trees, act: a1, conditions: {fault: intent, owner: own, permit: none, volume: 20 m3, in_national_park: true}}
expect: {defendants: [{name: 甲, verdict: guilty, articles: [{id: "52", status: established}, {id: "53", status: established}, {id: "345.2", status: established}, {id: "345.6", status: established}], cited: ["52", "53", "345"]}]}
---
id: felling-made-good-by-replanting
date: 2024-06-01
facts:
  - {actor: 甲, action: fell_trees, act: a1, conditions: {fault: intent, owner: own, permit: none, volume: 20 m3, replanted: true}}
expect: {defendants: [{name: 甲, verdict: guilty, articles: [{id: "52", status: established}, {id: "53", status: established}, {id: "345.2", status: established}, {id: "345.7", status: established}]}]}
---
id: hired-feller-is-no-offender
date: 2024-06-01
facts:
  - {actor: 甲, action: fell_trees, act: a1, conditions: {fault: intent, owner: own, permit: none, volume: 20 m3, hired_labourer: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hired-feller-punished-before
date: 2024-06-01
facts:
  - {actor: 甲, action: fell_trees, act: a1, conditions: {fault: intent, owner: own, permit: none, volume: 20 m3, hired_labourer: true, earlier_resource_penalty: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "1"}}]}
---
id: protected-tree-felled-in-a-reserve
date: 2024-06-01
facts:
  - {actor: 甲, action: harm_protected_plants, act: a1, conditions: {fault: intent, felled: true, protected_species: true, is_tree: true, grade: first, plants: 1, in_national_reserve: true}}
expect: {defendants: [{name: 甲, verdict: guilty, articles: [{id: "52", status: established}, {id: "53", status: established}, {id: "344.1", status: established}, {id: "344.3", status: established}]}]}
---
id: black-soil-taken-by-bribery
date: 2025-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: a1, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, basic_farmland: 3 mu, bribed_official: true}}
expect: {defendants: [{name: 甲, verdict: guilty, articles: [{id: "52", status: established}, {id: "53", status: established}, {id: "342", status: established}, {id: "342.4", status: established}]}]}
---
id: hired-digger-of-black-soil
date: 2025-06-01
facts:
  - {actor: 甲, action: occupy_farmland, act: a1, conditions: {fault: intent, changed_use: true, land_ruined: true, black_soil: true, basic_farmland: 3 mu, hired_labourer: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
