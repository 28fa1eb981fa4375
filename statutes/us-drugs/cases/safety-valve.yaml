# §3553(f): each of its five requirements, met and missed.
id: valve-opens
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 kg, told_all: true}}]
expect: {defendants: [{name: Dee, lawful_range: [{sanction: prison, min_months: null, max_months: null}, {sanction: life}]}]}
---
id: kept-silent
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 kg}}]
expect: {defendants: [{name: Dee, lawful_range: [{sanction: prison, min_months: 120, max_months: null}, {sanction: life}]}]}
---
id: four-points
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 kg, told_all: true, history_points: 4}}]
expect: {defendants: [{name: Dee, lawful_range: [{sanction: prison, min_months: null, max_months: null}, {sanction: life}]}]}
---
id: five-points
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 kg, told_all: true, history_points: 5}}]
expect: {defendants: [{name: Dee, lawful_range: [{sanction: prison, min_months: 120, max_months: null}, {sanction: life}]}]}
---
id: three-point-prior
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 kg, told_all: true, prior_three_point_offence: true}}]
expect: {defendants: [{name: Dee, lawful_range: [{sanction: prison, min_months: 120, max_months: null}, {sanction: life}]}]}
---
id: violent-prior
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 kg, told_all: true, prior_two_point_violent_offence: true}}]
expect: {defendants: [{name: Dee, lawful_range: [{sanction: prison, min_months: 120, max_months: null}, {sanction: life}]}]}
---
id: armed
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 kg, told_all: true, violence_or_weapon: true}}]
expect: {defendants: [{name: Dee, lawful_range: [{sanction: prison, min_months: 120, max_months: null}, {sanction: life}]}]}
---
id: bystander-hurt
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 kg, told_all: true, anyone_killed_or_seriously_hurt: true}}]
expect: {defendants: [{name: Dee, lawful_range: [{sanction: prison, min_months: 120, max_months: null}, {sanction: life}]}]}
---
id: user-died
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 kg, told_all: true, death_or_serious_injury: true}}]
expect: {defendants: [{name: Dee, lawful_range: [{sanction: prison, min_months: 240, max_months: null}, {sanction: life}]}]}
---
id: leader
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 kg, told_all: true, led_others: true}}]
expect: {defendants: [{name: Dee, lawful_range: [{sanction: prison, min_months: 120, max_months: null}, {sanction: life}]}]}
---
id: enterprise
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 kg, told_all: true, continuing_enterprise: true}}]
expect: {defendants: [{name: Dee, lawful_range: [{sanction: prison, min_months: 120, max_months: null}, {sanction: life}]}]}
