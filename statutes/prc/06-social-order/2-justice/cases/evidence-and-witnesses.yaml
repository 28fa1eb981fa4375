id: perjury-by-witness
date: 2019-05-01
facts: [{actor: 甲, action: commit_perjury, conditions: {fault: intent, capacity_in_case: witness, in_criminal_case: true, false_statement: true, material: true, to_frame_or_conceal: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"305": "1"}, charges: [伪证罪]}]}
---
id: perjury-serious
date: 2019-05-01
facts: [{actor: 甲, action: commit_perjury, conditions: {fault: intent, capacity_in_case: witness, in_criminal_case: true, false_statement: true, material: true, to_frame_or_conceal: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"305": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: perjury-in-civil-case
date: 2019-05-01
facts: [{actor: 甲, action: commit_perjury, conditions: {fault: intent, capacity_in_case: witness, in_criminal_case: false, false_statement: true, material: true, to_frame_or_conceal: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: perjury-on-a-trifle
date: 2019-05-01
facts: [{actor: 甲, action: commit_perjury, conditions: {fault: intent, capacity_in_case: witness, in_criminal_case: true, false_statement: true, material: false, to_frame_or_conceal: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: witness-tampering-plain
date: 2019-05-01
facts: [{actor: 甲, action: tamper_with_witness, conditions: {fault: intent, used_pressure: true, procured_false_testimony: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"307.1": "1"}, statuses: {"307.3": excluded}, charges: [妨害作证罪]}]}
---
id: witness-tampering-silenced
date: 2019-05-01
facts: [{actor: 甲, action: tamper_with_witness, conditions: {fault: intent, used_pressure: true, procured_false_testimony: false, stopped_testimony: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"307.1": "1"}}]}
---
id: witness-tampering-serious
date: 2019-05-01
facts: [{actor: 甲, action: tamper_with_witness, conditions: {fault: intent, used_pressure: true, procured_false_testimony: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"307.1": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: witness-tampering-without-pressure
date: 2019-05-01
facts: [{actor: 甲, action: tamper_with_witness, conditions: {fault: intent, used_pressure: false, procured_false_testimony: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: witness-tampering-by-judicial-staff
date: 2019-05-01
facts: [{actor: 甲, action: tamper_with_witness, conditions: {fault: intent, used_pressure: true, procured_false_testimony: true, judicial_staff: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"307.1": "1"}, statuses: {"307.3": established}}]}
---
id: witness-tampering-by-counsel
date: 2019-05-01
facts: [{actor: 甲, action: tamper_with_witness, conditions: {fault: intent, used_pressure: true, procured_false_testimony: true, criminal_counsel: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"306": "1"}, charges: [辩护人、诉讼代理人妨害作证罪]}]}
---
id: evidence-tampering-helped
date: 2019-05-01
facts: [{actor: 甲, action: tamper_with_evidence, conditions: {fault: intent, for_party: true, destroyed: true, serious_help: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"307.2": "1"}, charges: [帮助毁灭证据罪]}]}
---
id: evidence-tampering-not-serious
date: 2019-05-01
facts: [{actor: 甲, action: tamper_with_evidence, conditions: {fault: intent, for_party: true, destroyed: true, serious_help: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: evidence-tampering-awaits-finding
date: 2019-05-01
facts: [{actor: 甲, action: tamper_with_evidence, conditions: {fault: intent, for_party: true, destroyed: true}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"307.2": "1"}}]}
---
id: evidence-tampering-own-case
date: 2019-05-01
facts: [{actor: 甲, action: tamper_with_evidence, conditions: {fault: intent, for_party: false, destroyed: true, serious_help: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: evidence-tampering-by-counsel
date: 2019-05-01
facts: [{actor: 甲, action: tamper_with_evidence, conditions: {fault: intent, for_party: true, destroyed: true, serious_help: false, criminal_counsel: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"306": "1"}}]}
---
id: evidence-tampering-counsel-misled
date: 2019-05-01
facts: [{actor: 甲, action: tamper_with_evidence, conditions: {fault: negligence, for_party: true, destroyed: true, serious_help: true, criminal_counsel: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: retaliation-plain
date: 2019-05-01
facts: [{actor: 甲, action: retaliate_against_witness, conditions: {fault: intent, victim_was_witness: true, for_testifying: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"308": "1"}}]}
---
id: retaliation-serious
date: 2019-05-01
facts: [{actor: 甲, action: retaliate_against_witness, conditions: {fault: intent, victim_was_witness: true, for_testifying: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"308": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: retaliation-other-grudge
date: 2019-05-01
facts: [{actor: 甲, action: retaliate_against_witness, conditions: {fault: intent, victim_was_witness: true, for_testifying: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: withholding-terrorism-from-amendment-9
date: 2015-11-01
facts: [{actor: 甲, action: withhold_security_evidence, conditions: {fault: intent, crime: terrorism, knew_of_crime: true, asked_by: state_security, refused: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"311": "1"}, charges: [拒绝提供恐怖主义犯罪证据罪]}]}
---
id: withholding-terrorism-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: withhold_security_evidence, conditions: {fault: intent, crime: terrorism, knew_of_crime: true, asked_by: state_security, refused: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: withholding-espionage-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: withhold_security_evidence, conditions: {fault: intent, crime: espionage, knew_of_crime: true, asked_by: state_security, refused: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"311": "1"}}]}
---
id: withholding-never-asked
date: 2015-11-01
facts: [{actor: 甲, action: withhold_security_evidence, conditions: {fault: intent, crime: terrorism, knew_of_crime: true, asked_by: nobody, refused: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
