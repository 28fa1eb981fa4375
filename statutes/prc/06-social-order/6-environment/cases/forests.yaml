id: plants-2016-felled-under
date: 2016-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, plants: 1, felled: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "1"}, charges: [非法采伐国家重点保护植物罪]}]}
---
id: plants-2016-felled-at
date: 2016-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, plants: 2, felled: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "2"}}]}
---
id: plants-2016-volume-under
date: 2016-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, plants: 1, felled: true, volume: 1.9 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "1"}}]}
---
id: plants-2016-volume-at
date: 2016-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, plants: 1, felled: true, volume: 2 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "2"}}]}
---
id: plants-2016-destroyed-under
date: 2016-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, plants: 2, destroyed: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "1"}}]}
---
id: plants-2016-destroyed-at
date: 2016-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, plants: 3, destroyed: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "2"}}]}
---
id: plants-2016-organiser
date: 2016-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, plants: 1, felled: true, led_the_felling: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "2"}}]}
---
id: plants-2016-bought
date: 2016-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, plants: 1, bought: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.2": "1"}, charges: [非法收购国家重点保护植物罪]}]}
---
id: plants-2016-cultivated-judged-2016
judged: 2016-10-01
date: 2016-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, plants: 1, felled: true, cultivated: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "1"}}]}
---
id: plants-2016-cultivated-judged-2021
date: 2016-05-01
judged: 2021-01-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, plants: 1, felled: true, cultivated: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: plants-2016-trade-covered-before
date: 2002-12-27
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, plants: 1, sold: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: plants-2016-trade-covered-from
date: 2002-12-28
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, plants: 1, sold: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.2": "1"}}]}
---
id: plants-2016-herbs-covered-before
date: 2002-12-27
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: false, plants: 1, felled: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: plants-2016-herbs-covered-from
date: 2002-12-28
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: false, plants: 1, felled: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "1"}}]}
---
id: plants-2016-renamed-before
date: 2021-02-28
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, plants: 1, sold: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.2": "1"}}]}
---
id: plants-2016-renamed-from
date: 2021-03-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, plants: 1, sold: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "1"}, charges: [危害国家重点保护植物罪]}]}
---
id: plants-grade-two-under
date: 2024-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: second, plants: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: plants-grade-two-at
date: 2024-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: second, plants: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "1"}}]}
---
id: plants-grade-two-serious-under
date: 2024-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: second, plants: 9}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "1"}}]}
---
id: plants-grade-two-serious-at
date: 2024-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: second, plants: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "2"}}]}
---
id: plants-grade-one-under
date: 2024-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: first, plants: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "1"}}]}
---
id: plants-grade-one-at
date: 2024-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: first, plants: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "2"}}]}
---
id: plants-volume-under
date: 2024-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: second, plants: 1, volume: 1.9 m3}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: plants-volume-at
date: 2024-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: second, plants: 1, volume: 2 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "1"}}]}
---
id: plants-volume-serious-under
date: 2024-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: second, plants: 1, volume: 9.9 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "1"}}]}
---
id: plants-volume-serious-at
date: 2024-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: second, plants: 1, volume: 10 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "2"}}]}
---
id: plants-grade-one-volume-under
date: 2024-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: first, plants: 1, volume: 4.9 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "1"}}]}
---
id: plants-grade-one-volume-at
date: 2024-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: first, plants: 1, volume: 5 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "2"}}]}
---
id: plants-both-grades-under
date: 2024-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, act: a1, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: first, plants: 3}}
  - {actor: 甲, action: harm_protected_plants, act: a2, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: second, plants: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "1"}}]}
---
id: plants-both-grades-at
date: 2024-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, act: a1, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: first, plants: 3}}
  - {actor: 甲, action: harm_protected_plants, act: a2, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: second, plants: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "2"}}]}
---
id: plants-value-under
date: 2024-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: second, plants: 1, value: 19999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: plants-value-at
date: 2024-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: second, plants: 1, value: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "1"}}]}
---
id: plants-value-serious-under
date: 2024-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: second, plants: 1, value: 199999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "1"}}]}
---
id: plants-value-serious-at
date: 2024-05-01
facts:
  - {actor: 甲, action: harm_protected_plants, conditions: {fault: intent, protected_species: true, is_tree: true, felled: true, grade: second, plants: 1, value: 200000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"344.1": "2"}}]}
---
id: timber-theft-2018-lowest-figure-under
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 1.9 m3}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: timber-theft-2018-lowest-figure-at
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 2 m3}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: timber-theft-2018-highest-figure-under
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 4.9 m3}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: timber-theft-2018-highest-figure-at
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 5 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "1"}}]}
---
id: timber-theft-2018-huge-under
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 49 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "1"}}]}
---
id: timber-theft-2018-huge-at
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 50 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "2"}}]}
---
id: timber-theft-2018-especially-huge-under
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 199 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "2"}}]}
---
id: timber-theft-2018-especially-huge-at
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 200 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "3"}}]}
---
id: timber-theft-2018-saplings-lowest-under
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 0 m3, saplings: 99}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: timber-theft-2018-saplings-lowest-at
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 0 m3, saplings: 100}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: timber-theft-2018-saplings-under
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 0 m3, saplings: 199}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: timber-theft-2018-saplings-at
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 0 m3, saplings: 200}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "1"}}]}
---
id: timber-theft-2018-saplings-huge-under
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 0 m3, saplings: 1999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "1"}}]}
---
id: timber-theft-2018-saplings-huge-at
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 0 m3, saplings: 2000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "2"}}]}
---
id: timber-theft-2018-saplings-especially-huge-under
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 0 m3, saplings: 9999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "2"}}]}
---
id: timber-theft-2018-saplings-especially-huge-at
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 0 m3, saplings: 10000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "3"}}]}
---
id: timber-theft-2018-in-reserve
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 5 m3, in_national_reserve: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "1"}, statuses: {"345.4": established}}]}
---
id: felling-2018-lowest-figure-under
date: 2018-05-01
facts: [{actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 9 m3}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: felling-2018-lowest-figure-at
date: 2018-05-01
facts: [{actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 10 m3}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: felling-2018-highest-figure-under
date: 2018-05-01
facts: [{actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 19 m3}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: felling-2018-highest-figure-at
date: 2018-05-01
facts: [{actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 20 m3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "1"}}]}
---
id: felling-2018-huge-under
date: 2018-05-01
facts: [{actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 99 m3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "1"}}]}
---
id: felling-2018-huge-at
date: 2018-05-01
facts: [{actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 100 m3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "2"}}]}
---
id: felling-2018-saplings-lowest-under
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 0 m3, saplings: 499}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: felling-2018-saplings-lowest-at
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 0 m3, saplings: 500}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: felling-2018-saplings-under
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 0 m3, saplings: 999}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: felling-2018-saplings-at
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 0 m3, saplings: 1000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "1"}}]}
---
id: felling-2018-saplings-huge-under
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 0 m3, saplings: 4999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "1"}}]}
---
id: felling-2018-saplings-huge-at
date: 2018-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 0 m3, saplings: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "2"}}]}
---
id: timber-theft-volume-under
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 4.9 m3}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: timber-theft-volume-at
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 5 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "1"}}]}
---
id: timber-theft-huge-under
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 49 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "1"}}]}
---
id: timber-theft-huge-at
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 50 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "2"}}]}
---
id: timber-theft-especially-huge-under
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 249 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "2"}}]}
---
id: timber-theft-especially-huge-at
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 250 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "3"}}]}
---
id: timber-theft-pro-rata-under
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 2.5 m3, saplings: 99}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: timber-theft-pro-rata-at
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 2.5 m3, saplings: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "1"}}]}
---
id: timber-theft-value-under
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 0 m3, value: 19999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: timber-theft-value-at
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 0 m3, value: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "1"}}]}
---
id: timber-theft-value-huge-under
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 0 m3, value: 199999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "1"}}]}
---
id: timber-theft-value-huge-at
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 0 m3, value: 200000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "2"}}]}
---
id: timber-theft-value-especially-huge-under
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 0 m3, value: 999999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "2"}}]}
---
id: timber-theft-value-especially-huge-at
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: none, volume: 0 m3, value: 1000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.1": "3"}}]}
---
id: timber-theft-over-the-permit
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: another, to_appropriate: true, permit: over_quantity, volume: 20 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "1"}, statuses: {"345.1": excluded}}]}
---
id: felling-volume-under
date: 2024-05-01
facts: [{actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 19 m3}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: felling-volume-at
date: 2024-05-01
facts: [{actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 20 m3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "1"}}]}
---
id: felling-huge-under
date: 2024-05-01
facts: [{actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 99 m3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "1"}}]}
---
id: felling-huge-at
date: 2024-05-01
facts: [{actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 100 m3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "2"}}]}
---
id: felling-saplings-under
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 0 m3, saplings: 999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: felling-saplings-at
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 0 m3, saplings: 1000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "1"}}]}
---
id: felling-value-under
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 0 m3, value: 49999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: felling-value-at
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 0 m3, value: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "1"}}]}
---
id: felling-value-huge-under
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 0 m3, value: 249999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "1"}}]}
---
id: felling-value-huge-at
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 0 m3, value: 250000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.2": "2"}}]}
---
id: felling-with-permit
date: 2024-05-01
facts: [{actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: complied, volume: 500 m3}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: felling-dead-trees
date: 2024-05-01
facts:
  - {actor: 甲, action: fell_trees, conditions: {fault: intent, owner: own, permit: none, volume: 30 m3, dead_trees: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: timber-trade-volume-under
date: 2018-05-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 19 m3}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: timber-trade-volume-at
date: 2018-05-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 20 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "1"}, charges: [非法收购盗伐、滥伐的林木罪]}]}
---
id: timber-trade-volume-gravest-under
date: 2018-05-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 99 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "1"}}]}
---
id: timber-trade-volume-gravest-at
date: 2018-05-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 100 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "2"}}]}
---
id: timber-trade-saplings-under
date: 2018-05-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 5 m3, saplings: 999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: timber-trade-saplings-at
date: 2018-05-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 5 m3, saplings: 1000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "1"}}]}
---
id: timber-trade-saplings-gravest-under
date: 2018-05-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 5 m3, saplings: 4999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "1"}}]}
---
id: timber-trade-saplings-gravest-at
date: 2018-05-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 5 m3, saplings: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "2"}}]}
---
id: timber-trade-precious-under
date: 2018-05-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 5 m3, precious_trees: 4}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: timber-trade-precious-at
date: 2018-05-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 5 m3, precious_trees: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "1"}}]}
---
id: timber-trade-precious-gravest-under
date: 2018-05-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 5 m3, precious_trees: 9}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "1"}}]}
---
id: timber-trade-precious-gravest-at
date: 2018-05-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 5 m3, precious_trees: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "2"}}]}
---
id: timber-trade-precious-volume-under
date: 2018-05-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 5 m3, precious_volume: 1.9 m3}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: timber-trade-precious-volume-at
date: 2018-05-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 5 m3, precious_volume: 2 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "1"}}]}
---
id: timber-trade-precious-volume-gravest-under
date: 2018-05-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 5 m3, precious_volume: 4.9 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "1"}}]}
---
id: timber-trade-precious-volume-gravest-at
date: 2018-05-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 5 m3, precious_volume: 5 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "2"}}]}
---
id: timber-trade-carrying-covered-before
date: 2002-12-27
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: false, volume: 20 m3, transported: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: timber-trade-carrying-covered-from
date: 2002-12-28
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: false, volume: 20 m3, transported: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "1"}}]}
---
id: timber-trade-pro-rata-under
date: 2024-01-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 5 m3, saplings: 749}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: timber-trade-pro-rata-at
date: 2024-01-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 5 m3, saplings: 750}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "1"}}]}
---
id: timber-trade-value-under
date: 2024-01-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 5 m3, value: 49999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: timber-trade-value-at
date: 2024-01-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 5 m3, value: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "1"}}]}
---
id: timber-trade-value-gravest-under
date: 2024-01-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 5 m3, value: 249999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "1"}}]}
---
id: timber-trade-value-gravest-at
date: 2024-01-01
facts:
  - {actor: 甲, action: trade_unlawful_timber, conditions: {fault: intent, knew_origin: true, bought: true, volume: 5 m3, value: 250000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"345.3": "2"}}]}
