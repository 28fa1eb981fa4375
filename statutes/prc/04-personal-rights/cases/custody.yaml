id: torture-of-suspect
date: 2020-06-01
facts: [{actor: 甲, action: torture_for_statement, conditions: {fault: intent, judicial_staff: true, violence: true, victim: suspect}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [刑讯逼供罪], governing: {"247.1": "1"}}]}
---
id: torture-of-witness
date: 2020-06-01
facts: [{actor: 甲, action: torture_for_statement, conditions: {fault: intent, judicial_staff: true, violence: true, victim: witness}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [暴力取证罪], governing: {"247.2": "1"}}]}
---
id: torture-by-private-person
date: 2020-06-01
facts: [{actor: 甲, action: torture_for_statement, conditions: {fault: intent, judicial_staff: false, violence: true, victim: suspect}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: torture-maims
date: 2020-06-01
facts: [{actor: 甲, action: torture_for_statement, conditions: {fault: intent, judicial_staff: true, violence: true, victim: suspect, harm: serious_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"247.3": "2"}, statuses: {"247.5": established}}]}
---
id: torture-kills
date: 2020-06-01
facts: [{actor: 甲, action: torture_for_statement, conditions: {fault: intent, judicial_staff: true, violence: true, victim: suspect, harm: death}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"247.4": "2"}, statuses: {"247.5": established}}]}
---
id: prisoner-abuse-serious
date: 2020-06-01
facts: [{actor: 甲, action: abuse_prisoner, conditions: {fault: intent, custodial_officer: true, conduct: inciting, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"248.1": "1"}}]}
---
id: prisoner-abuse-not-serious
date: 2020-06-01
facts: [{actor: 甲, action: abuse_prisoner, conditions: {fault: intent, custodial_officer: true, conduct: inciting, serious: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: prisoner-abuse-especially-serious
date: 2020-06-01
facts: [{actor: 甲, action: abuse_prisoner, conditions: {fault: intent, custodial_officer: true, conduct: inciting, serious: true, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"248.1": "2"}}]}
---
id: prisoner-abuse-maims
date: 2020-06-01
facts: [{actor: 甲, action: abuse_prisoner, conditions: {fault: intent, custodial_officer: true, conduct: inciting, serious: true, harm: serious_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"248.2": "2"}, statuses: {"248.4": established}}]}
---
id: prisoner-abuse-kills
date: 2020-06-01
facts: [{actor: 甲, action: abuse_prisoner, conditions: {fault: intent, custodial_officer: true, conduct: inciting, serious: true, harm: death}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"248.3": "2"}, statuses: {"248.4": established}}]}
