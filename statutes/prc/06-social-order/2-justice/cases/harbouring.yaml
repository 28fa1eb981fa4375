id: harbouring-sheltered
date: 2019-05-01
facts: [{actor: 甲, action: harbour_offender, conditions: {fault: intent, person_offended: true, knew_offender: true, sheltered: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"310": "1"}, charges: [窝藏罪]}]}
---
id: harbouring-took-the-blame
date: 2019-05-01
facts: [{actor: 甲, action: harbour_offender, conditions: {fault: intent, person_offended: true, knew_offender: true, sheltered: false, gave_false_account: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"310": "1"}, charges: [包庇罪]}]}
---
id: harbouring-both
date: 2019-05-01
facts: [{actor: 甲, action: harbour_offender, conditions: {fault: intent, person_offended: true, knew_offender: true, sheltered: true, gave_false_account: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"310": "1"}, charges: [窝藏、包庇罪]}]}
---
id: harbouring-serious
date: 2019-05-01
facts: [{actor: 甲, action: harbour_offender, conditions: {fault: intent, person_offended: true, knew_offender: true, sheltered: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"310": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: harbouring-kept-silent
date: 2019-05-01
facts: [{actor: 甲, action: harbour_offender, conditions: {fault: intent, person_offended: true, knew_offender: true, sheltered: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: harbouring-unaware
date: 2019-05-01
facts: [{actor: 甲, action: harbour_offender, conditions: {fault: intent, person_offended: true, knew_offender: false, sheltered: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: harbouring-knowledge-unknown
date: 2019-05-01
facts: [{actor: 甲, action: harbour_offender, conditions: {fault: intent, person_offended: true, sheltered: true}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"310": "1"}}]}
