id: cult-199-leaflets
date: 2019-05-01
facts: [{actor: 甲, action: undermine_law_by_cult, conditions: {fault: intent, vehicle: cult, undermined_law: true, leaflets: 199}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: cult-200-leaflets
date: 2019-05-01
facts: [{actor: 甲, action: undermine_law_by_cult, conditions: {fault: intent, vehicle: cult, undermined_law: true, leaflets: 200}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.1": "1"}, charges: [组织、利用邪教组织破坏法律实施罪]}]}
---
id: cult-999-leaflets
date: 2019-05-01
facts: [{actor: 甲, action: undermine_law_by_cult, conditions: {fault: intent, vehicle: cult, undermined_law: true, leaflets: 999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.1": "1"}}]}
---
id: cult-1000-leaflets
date: 2019-05-01
facts: [{actor: 甲, action: undermine_law_by_cult, conditions: {fault: intent, vehicle: cult, undermined_law: true, leaflets: 1000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.1": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: cult-4999-leaflets
date: 2019-05-01
facts: [{actor: 甲, action: undermine_law_by_cult, conditions: {fault: intent, vehicle: cult, undermined_law: true, leaflets: 4999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.1": "2"}}]}
---
id: cult-5000-leaflets
date: 2019-05-01
facts: [{actor: 甲, action: undermine_law_by_cult, conditions: {fault: intent, vehicle: cult, undermined_law: true, leaflets: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.1": "3"}}]}
---
id: cult-leaflets-and-books-in-proportion
date: 2019-05-01
facts:
  - {actor: 甲, action: undermine_law_by_cult, act: a1, conditions: {fault: intent, vehicle: cult, undermined_law: true, leaflets: 500}}
  - {actor: 甲, action: undermine_law_by_cult, act: a2, conditions: {fault: intent, vehicle: cult, undermined_law: true, books: 125}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.1": "2"}}]}
---
id: cult-fifty-recruits
date: 2019-05-01
facts: [{actor: 甲, action: undermine_law_by_cult, conditions: {fault: intent, vehicle: cult, undermined_law: true, recruits: 50}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.1": "2"}}]}
---
id: cult-ten-recruits
date: 2019-05-01
facts: [{actor: 甲, action: undermine_law_by_cult, conditions: {fault: intent, vehicle: cult, undermined_law: true, recruits: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.1": "1"}}]}
---
id: cult-five-million-taken
date: 2019-05-01
facts: [{actor: 甲, action: undermine_law_by_cult, conditions: {fault: intent, vehicle: cult, undermined_law: true, money_taken: 5000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.1": "3"}}]}
---
id: cult-founded
date: 2019-05-01
facts: [{actor: 甲, action: undermine_law_by_cult, conditions: {fault: intent, vehicle: cult, undermined_law: true, founded_cult: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.1": "2"}}]}
---
id: cult-founded-with-little-harm
date: 2019-05-01
facts: [{actor: 甲, action: undermine_law_by_cult, conditions: {fault: intent, vehicle: cult, undermined_law: true, founded_cult: true, lesser: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.1": "1"}}]}
---
id: cult-lowered-from-middle
date: 2019-05-01
facts: [{actor: 甲, action: undermine_law_by_cult, conditions: {fault: intent, vehicle: cult, undermined_law: true, leaflets: 1000, renounced: true, lowered_for_renouncing: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.1": "1"}}]}
---
id: cult-lowered-from-top
date: 2019-05-01
facts: [{actor: 甲, action: undermine_law_by_cult, conditions: {fault: intent, vehicle: cult, undermined_law: true, leaflets: 5000, renounced: true, lowered_for_renouncing: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.1": "2"}}]}
---
id: cult-lesser-and-renounced
date: 2019-05-01
facts: [{actor: 甲, action: undermine_law_by_cult, conditions: {fault: intent, vehicle: cult, undermined_law: true, leaflets: 200, renounced: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.1": "1"}, statuses: {"300.4/2": established}}]}
---
id: cult-preached-to-children
date: 2019-05-01
facts: [{actor: 甲, action: undermine_law_by_cult, conditions: {fault: intent, vehicle: cult, undermined_law: true, leaflets: 1000, preached_to_young: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.1": "2"}, statuses: {"300.4/1": established}}]}
---
id: cult-top-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: undermine_law_by_cult, conditions: {fault: intent, vehicle: cult, undermined_law: true, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.1": "2"}, range: [{sanction: fixed_term, min_months: 84, max_months: 180}]}]}
---
id: cult-superstition
date: 2019-05-01
facts: [{actor: 甲, action: undermine_law_by_cult, conditions: {fault: intent, vehicle: superstition, undermined_law: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.1": "2"}}]}
---
id: cult-harm-two-injured
date: 2019-05-01
facts: [{actor: 甲, action: deceive_by_cult, conditions: {fault: intent, vehicle: cult, deceived_into_harm: true, serious_injuries: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.2": "1"}}]}
---
id: cult-harm-three-injured
date: 2019-05-01
facts: [{actor: 甲, action: deceive_by_cult, conditions: {fault: intent, vehicle: cult, deceived_into_harm: true, serious_injuries: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.2": "2"}}]}
---
id: cult-harm-nine-injured
date: 2019-05-01
facts: [{actor: 甲, action: deceive_by_cult, conditions: {fault: intent, vehicle: cult, deceived_into_harm: true, serious_injuries: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.2": "3"}}]}
---
id: cult-harm-two-dead
date: 2019-05-01
facts: [{actor: 甲, action: deceive_by_cult, conditions: {fault: intent, vehicle: cult, deceived_into_harm: true, serious_injuries: 0, deaths: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.2": "2"}}]}
---
id: cult-harm-three-dead
date: 2019-05-01
facts: [{actor: 甲, action: deceive_by_cult, conditions: {fault: intent, vehicle: cult, deceived_into_harm: true, serious_injuries: 0, deaths: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.2": "3"}}]}
---
id: cult-harm-injured-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: deceive_by_cult, conditions: {fault: intent, vehicle: cult, deceived_into_harm: true, serious_injuries: 3}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
