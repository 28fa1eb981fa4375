id: organ-sale-plain
date: 2011-05-01
facts: [{actor: 甲, action: organise_organ_sale, conditions: {fault: intent, organised_sellers: true, human_organ: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"234-1.1": "1"}}]}
---
id: organ-sale-serious
date: 2011-05-01
facts: [{actor: 甲, action: organise_organ_sale, conditions: {fault: intent, organised_sellers: true, human_organ: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"234-1.1": "2"}}]}
---
id: organ-sale-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: organise_organ_sale, conditions: {fault: intent, organised_sellers: true, human_organ: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: organ-removal-from-18
date: 2020-06-01
facts: [{actor: 甲, action: remove_organ, conditions: {fault: intent, consent: freely_given, harm: serious_injury, victim_age: 18}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: organ-removal-from-17
date: 2020-06-01
facts: [{actor: 甲, action: remove_organ, conditions: {fault: intent, consent: freely_given, harm: serious_injury, victim_age: 17}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [故意伤害罪], governing: {"234-1.2": "2"}}]}
---
id: organ-removal-by-deceit
date: 2020-06-01
facts: [{actor: 甲, action: remove_organ, conditions: {fault: intent, consent: deceived, harm: serious_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"234-1.2": "2"}}]}
---
id: organ-removal-to-kill
date: 2020-06-01
facts: [{actor: 甲, action: remove_organ, conditions: {fault: intent, consent: none, harm: death, meant_to_kill: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [故意杀人罪], governing: {"234-1.3": "2"}}]}
---
id: forced-labour-by-threat
date: 2011-05-01
facts: [{actor: 甲, action: force_labour, conditions: {fault: intent, means: threat}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [强迫劳动罪], governing: {"244": "1"}}]}
---
id: forced-labour-by-threat-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: force_labour, conditions: {fault: intent, means: threat}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forced-labour-old-offence
date: 2011-04-30
facts: [{actor: 甲, action: force_labour, conditions: {fault: intent, means: confinement, own_workers: true, broke_labour_rules: true, directly_responsible: true, serious_enough: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [强迫职工劳动罪], governing: {"244": "1"}}]}
---
id: forced-labour-serious
date: 2011-05-01
facts: [{actor: 甲, action: force_labour, conditions: {fault: intent, means: threat, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"244": "2"}}]}
---
id: forced-labour-by-unit
date: 2011-05-01
facts: [{actor: 甲, action: force_labour, conditions: {fault: intent, means: threat, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"244": "unit"}}]}
---
id: forced-labour-unknowing-recruiter
date: 2011-05-01
facts: [{actor: 甲, action: force_labour, conditions: {fault: intent, means: threat, only_assisted: true, knew_of_force: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: child-labour-of-15
date: 2002-12-28
facts: [{actor: 甲, action: employ_child, conditions: {fault: intent, broke_labour_rules: true, directly_responsible: true, work: hazardous, victim_age: 15, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"244-1": "1"}}]}
---
id: child-labour-of-16
date: 2002-12-28
facts: [{actor: 甲, action: employ_child, conditions: {fault: intent, broke_labour_rules: true, directly_responsible: true, work: hazardous, victim_age: 16, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: child-labour-ordinary-work
date: 2002-12-28
facts: [{actor: 甲, action: employ_child, conditions: {fault: intent, broke_labour_rules: true, directly_responsible: true, work: ordinary, victim_age: 15, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: child-labour-especially-serious
date: 2002-12-28
facts: [{actor: 甲, action: employ_child, conditions: {fault: intent, broke_labour_rules: true, directly_responsible: true, work: hazardous, victim_age: 15, serious: true, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"244-1": "2"}}]}
---
id: child-labour-before-amendment-4
date: 2002-12-27
facts: [{actor: 甲, action: employ_child, conditions: {fault: intent, broke_labour_rules: true, directly_responsible: true, work: hazardous, victim_age: 15, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
