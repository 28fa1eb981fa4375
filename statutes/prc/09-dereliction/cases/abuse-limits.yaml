# Art. 397: three times the mixed counts of injuries.
id: abuse-2019-with-nine-minor-5
date: 2019-06-01
facts: [{actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, minor_injuries: 9, serious_injuries: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "1"}}]}
---
id: abuse-2019-with-nine-minor-6
date: 2019-06-01
facts: [{actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, minor_injuries: 9, serious_injuries: 6}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "3"}}]}
---
id: abuse-2019-with-eighteen-minor-2
date: 2019-06-01
facts: [{actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, minor_injuries: 18, serious_injuries: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "1"}}]}
---
id: abuse-2019-with-eighteen-minor-3
date: 2019-06-01
facts: [{actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, minor_injuries: 18, serious_injuries: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "3"}}]}
