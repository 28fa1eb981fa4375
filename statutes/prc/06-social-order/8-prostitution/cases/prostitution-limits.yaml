# Arts 358 and 359: each side of the figures.
id: forcing-2013-victims-2
date: 2013-06-01
facts: [{actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "1"}}]}
---
id: forcing-2013-victims-3
date: 2013-06-01
facts: [{actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "2"}}]}
---
id: hosting-2019-of-those-not-organised
date: 2019-06-01
facts: [{actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 2, of_those_organised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "1"}}]}
