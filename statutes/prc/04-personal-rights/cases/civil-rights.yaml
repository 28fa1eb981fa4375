id: ethnic-hatred-serious
date: 2020-06-01
facts: [{actor: 甲, action: incite_ethnic_hatred, conditions: {fault: intent, incited: hatred, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [煽动民族仇恨罪], governing: {"249": "1"}}]}
---
id: ethnic-hatred-awaits-finding
date: 2020-06-01
facts: [{actor: 甲, action: incite_ethnic_hatred, conditions: {fault: intent, incited: hatred}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"249": "1"}}]}
---
id: ethnic-hatred-especially-serious
date: 2020-06-01
facts: [{actor: 甲, action: incite_ethnic_hatred, conditions: {fault: intent, incited: hatred, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"249": "2"}}]}
---
id: ethnic-slur-grave-result
date: 2020-06-01
facts: [{actor: 甲, action: publish_ethnic_slur, conditions: {fault: intent, demeans_minority: true, directly_responsible: true, vile: true, grave_result: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"250": "1"}}]}
---
id: ethnic-slur-no-result
date: 2020-06-01
facts: [{actor: 甲, action: publish_ethnic_slur, conditions: {fault: intent, demeans_minority: true, directly_responsible: true, vile: true, grave_result: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: suppression-of-religion
date: 2020-06-01
facts: [{actor: 甲, action: suppress_belief_or_custom, conditions: {fault: intent, state_organ_staff: true, unlawful: true, serious: true, infringed: religion}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"251.1": "1"}}]}
---
id: suppression-of-custom
date: 2020-06-01
facts: [{actor: 甲, action: suppress_belief_or_custom, conditions: {fault: intent, state_organ_staff: true, unlawful: true, serious: true, infringed: minority_custom}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"251.2": "1"}}]}
---
id: suppression-by-private-person
date: 2020-06-01
facts: [{actor: 甲, action: suppress_belief_or_custom, conditions: {fault: intent, state_organ_staff: false, unlawful: true, serious: true, infringed: religion}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: retaliation-plain
date: 2020-06-01
facts: [{actor: 甲, action: retaliate_against_complainant, conditions: {fault: intent, state_organ_staff: true, abused_office: true, victim: informant}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"254": "1"}}]}
---
id: retaliation-serious
date: 2020-06-01
facts: [{actor: 甲, action: retaliate_against_complainant, conditions: {fault: intent, state_organ_staff: true, abused_office: true, victim: informant, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"254": "2"}}]}
---
id: retaliation-by-private-person
date: 2020-06-01
facts: [{actor: 甲, action: retaliate_against_complainant, conditions: {fault: intent, state_organ_staff: false, abused_office: true, victim: informant}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: accountant-by-head
date: 2020-06-01
facts: [{actor: 甲, action: retaliate_against_accountant, conditions: {fault: intent, heads_the_unit: true, victim: accountant, victim_resisted_violation: true, vile: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [打击报复会计人员罪], governing: {"255": "1"}}]}
---
id: accountant-by-colleague
date: 2020-06-01
facts: [{actor: 甲, action: retaliate_against_accountant, conditions: {fault: intent, heads_the_unit: false, victim: accountant, victim_resisted_violation: true, vile: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: election-of-deputies
date: 2020-06-01
facts: [{actor: 甲, action: disrupt_election, conditions: {fault: intent, means: bribery, serious: true, election: congress_deputies}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"256": "1"}}]}
---
id: election-of-village-head
date: 2020-06-01
facts: [{actor: 甲, action: disrupt_election, conditions: {fault: intent, means: bribery, serious: true, election: other}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
