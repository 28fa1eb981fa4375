id: escape-by-convict
date: 2019-05-01
facts: [{actor: 甲, action: escape_custody, conditions: {fault: intent, lawfully_held: true, held_as: convict, broke_out: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"316.1": "1"}, charges: [脱逃罪]}]}
---
id: escape-by-suspect
date: 2019-05-01
facts: [{actor: 甲, action: escape_custody, conditions: {fault: intent, lawfully_held: true, held_as: suspect, broke_out: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"316.1": "1"}}]}
---
id: escape-from-administrative-detention
date: 2019-05-01
facts: [{actor: 甲, action: escape_custody, conditions: {fault: intent, lawfully_held: true, held_as: other, broke_out: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: escape-from-unlawful-custody
date: 2019-05-01
facts: [{actor: 甲, action: escape_custody, conditions: {fault: intent, lawfully_held: false, held_as: convict, broke_out: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: escort-raided
date: 2019-05-01
facts: [{actor: 甲, action: seize_escorted_prisoner, conditions: {fault: intent, under_escort: true, held_as: accused}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"316.2": "1"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: escort-raided-serious
date: 2019-05-01
facts: [{actor: 甲, action: seize_escorted_prisoner, conditions: {fault: intent, under_escort: true, held_as: accused, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"316.2": "2"}, range: [{sanction: fixed_term, min_months: 84, max_months: 180}]}]}
---
id: custody-disorder-by-convict
date: 2019-05-01
facts: [{actor: 甲, action: disrupt_custody, conditions: {fault: intent, lawfully_held: true, held_as: convict, conduct: beat_staff, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"315": "1"}, range: [{sanction: fixed_term, min_months: 6, max_months: 36}]}]}
---
id: custody-disorder-by-suspect
date: 2019-05-01
facts: [{actor: 甲, action: disrupt_custody, conditions: {fault: intent, lawfully_held: true, held_as: suspect, conduct: beat_staff, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: prison-break-follower
date: 2019-05-01
facts: [{actor: 甲, action: break_prison, conditions: {fault: intent, organised: true, took_active_part: false}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"317.1": "1"}}]}
---
id: prison-break-ringleader
date: 2019-05-01
facts: [{actor: 甲, action: break_prison, conditions: {fault: intent, organised: true, took_active_part: false, role: ringleader}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"317.1": "2"}, range: [{sanction: fixed_term, min_months: 60, max_months: 180}]}]}
---
id: prison-break-riot-follower
date: 2019-05-01
facts: [{actor: 甲, action: break_prison, conditions: {fault: intent, organised: true, took_active_part: false, by_riot: true, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"317.2": "1"}, range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: prison-break-riot-active
date: 2019-05-01
facts: [{actor: 甲, action: break_prison, conditions: {fault: intent, organised: true, took_active_part: true, by_riot: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"317.2": "2"}}]}
---
id: prison-break-riot-gravest
date: 2019-05-01
facts: [{actor: 甲, action: break_prison, conditions: {fault: intent, organised: true, took_active_part: true, by_riot: true, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"317.2": "3"}}]}
---
id: prison-raid-active
date: 2019-05-01
facts: [{actor: 甲, action: storm_prison, conditions: {fault: intent, in_crowd: true, armed: true, took_active_part: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"317.3": "2"}}]}
---
id: prison-raid-unarmed
date: 2019-05-01
facts: [{actor: 甲, action: storm_prison, conditions: {fault: intent, in_crowd: true, armed: false, took_active_part: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
