id: exit-papers-four
date: 2019-05-01
facts: [{actor: 甲, action: obtain_exit_papers, conditions: {fault: intent, false_pretext: true, for_organised_crossing: true, papers: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"319": "1"}, range: [{sanction: fixed_term, min_months: 6, max_months: 36}]}]}
---
id: exit-papers-five
date: 2019-05-01
facts: [{actor: 甲, action: obtain_exit_papers, conditions: {fault: intent, false_pretext: true, for_organised_crossing: true, papers: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"319": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: exit-papers-fees-300000
date: 2019-05-01
facts: [{actor: 甲, action: obtain_exit_papers, conditions: {fault: intent, false_pretext: true, for_organised_crossing: true, papers: 4, fees: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"319": "2"}}]}
---
id: exit-papers-fees-299999
date: 2019-05-01
facts: [{actor: 甲, action: obtain_exit_papers, conditions: {fault: intent, false_pretext: true, for_organised_crossing: true, papers: 4, fees: 299999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"319": "1"}}]}
---
id: exit-papers-for-own-trip
date: 2019-05-01
facts: [{actor: 甲, action: obtain_exit_papers, conditions: {fault: intent, false_pretext: true, for_organised_crossing: false, papers: 4}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: exit-papers-by-unit
date: 2019-05-01
facts: [{actor: 甲, action: obtain_exit_papers, conditions: {fault: intent, false_pretext: true, for_organised_crossing: true, papers: 4, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"319": "unit"}}]}
---
id: travel-papers-four-forged
date: 2019-05-01
facts: [{actor: 甲, action: supply_travel_papers, conditions: {fault: intent, authenticity: forged, sold: true, papers: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"320.1": "1"}, charges: [提供伪造的出入境证件罪]}]}
---
id: travel-papers-five-forged
date: 2019-05-01
facts: [{actor: 甲, action: supply_travel_papers, conditions: {fault: intent, authenticity: forged, sold: true, papers: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"320.1": "2"}, range: [{sanction: fixed_term, min_months: 60, max_months: 180}]}]}
---
id: travel-papers-genuine-sold
date: 2019-05-01
facts: [{actor: 甲, action: supply_travel_papers, conditions: {fault: intent, authenticity: genuine, sold: true, papers: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"320.2": "1"}}]}
---
id: travel-papers-genuine-sold-to-barred-person
date: 2019-05-01
facts: [{actor: 甲, action: supply_travel_papers, conditions: {fault: intent, authenticity: genuine, sold: true, papers: 4, for_barred_person: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"320.2": "2"}}]}
---
id: travel-papers-genuine-lent
date: 2019-05-01
facts: [{actor: 甲, action: supply_travel_papers, conditions: {fault: intent, authenticity: genuine, sold: false, papers: 4}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
