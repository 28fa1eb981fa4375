id: mafia-member
date: 2011-05-01
facts: [{actor: 甲, action: join_mafia, conditions: {fault: intent, stable_organisation: true, economic_base: true, repeated_oppression: true, dominates_area: true, rank: member}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"294.1": "1"}, charges: [参加黑社会性质组织罪]}]}
---
id: mafia-trivial-member
date: 2011-05-01
facts: [{actor: 甲, action: join_mafia, conditions: {fault: intent, stable_organisation: true, economic_base: true, repeated_oppression: true, dominates_area: true, rank: member, trivial_member: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: mafia-active
date: 2011-05-01
facts: [{actor: 甲, action: join_mafia, conditions: {fault: intent, stable_organisation: true, economic_base: true, repeated_oppression: true, dominates_area: true, rank: active}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"294.1": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: mafia-boss-from-amendment-8
date: 2011-05-01
facts: [{actor: 甲, action: join_mafia, conditions: {fault: intent, stable_organisation: true, economic_base: true, repeated_oppression: true, dominates_area: true, rank: organiser_and_leader}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"294.1": "3"}, range: [{sanction: fixed_term, min_months: 84, max_months: 180}], charges: [组织、领导黑社会性质组织罪]}]}
---
id: mafia-boss-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: join_mafia, conditions: {fault: intent, stable_organisation: true, economic_base: true, repeated_oppression: true, dominates_area: true, rank: leader}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"294.1": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: mafia-mere-gang
date: 2011-05-01
facts: [{actor: 甲, action: join_mafia, conditions: {fault: intent, stable_organisation: true, economic_base: true, repeated_oppression: true, dominates_area: false, rank: member}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: mafia-unprotected-before-2002
date: 2002-04-27
facts: [{actor: 甲, action: join_mafia, conditions: {fault: intent, stable_organisation: true, economic_base: true, repeated_oppression: true, dominates_area: true, rank: member, official_protection: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: mafia-unprotected-from-2002
date: 2002-04-28
facts: [{actor: 甲, action: join_mafia, conditions: {fault: intent, stable_organisation: true, economic_base: true, repeated_oppression: true, dominates_area: true, rank: member, official_protection: false}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"294.1": "1"}}]}
---
id: mafia-official-member
date: 2011-05-01
facts: [{actor: 甲, action: join_mafia, conditions: {fault: intent, stable_organisation: true, economic_base: true, repeated_oppression: true, dominates_area: true, rank: member, state_organ_staff: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"294.1": "1"}, statuses: {"294.4": established}}]}
---
id: mafia-shield-once
date: 2011-05-01
facts: [{actor: 甲, action: shield_mafia, conditions: {fault: intent, stable_organisation: true, economic_base: true, repeated_oppression: true, dominates_area: true, shielded: true, state_organ_staff: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"294.3": "1"}, range: [{sanction: fixed_term, min_months: 6, max_months: 60}]}]}
---
id: mafia-shield-three-times
date: 2011-05-01
facts: [{actor: 甲, action: shield_mafia, conditions: {fault: intent, stable_organisation: true, economic_base: true, repeated_oppression: true, dominates_area: true, shielded: true, state_organ_staff: true, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"294.3": "2"}, range: [{sanction: fixed_term, min_months: 60, max_months: 180}]}]}
---
id: mafia-shield-three-times-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: shield_mafia, conditions: {fault: intent, stable_organisation: true, economic_base: true, repeated_oppression: true, dominates_area: true, shielded: true, state_organ_staff: true, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"294.3": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: mafia-shield-by-private-person
date: 2011-05-01
facts: [{actor: 甲, action: shield_mafia, conditions: {fault: intent, stable_organisation: true, economic_base: true, repeated_oppression: true, dominates_area: true, shielded: true, state_organ_staff: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: foreign-mafia-recruits
date: 2019-05-01
facts: [{actor: 甲, action: recruit_for_foreign_mafia, conditions: {fault: intent, foreign_mafia_member: true, recruited_inland: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"294.2": "1"}, range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: foreign-mafia-recruits-abroad
date: 2019-05-01
facts: [{actor: 甲, action: recruit_for_foreign_mafia, conditions: {fault: intent, foreign_mafia_member: true, recruited_inland: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: teaching-crime-plain
date: 2011-05-01
facts: [{actor: 甲, action: teach_crime, conditions: {fault: intent, criminal_method: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"295": "1"}}]}
---
id: teaching-crime-serious-from-amendment-8
date: 2011-05-01
facts: [{actor: 甲, action: teach_crime, conditions: {fault: intent, criminal_method: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"295": "2"}, range: [{sanction: fixed_term, min_months: 60, max_months: 120}]}]}
---
id: teaching-crime-serious-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: teach_crime, conditions: {fault: intent, criminal_method: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"295": "2"}, range: [{sanction: fixed_term, min_months: 60, max_months: 180}]}]}
---
id: teaching-crime-gravest
date: 2011-05-01
facts: [{actor: 甲, action: teach_crime, conditions: {fault: intent, criminal_method: true, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"295": "3"}}]}
