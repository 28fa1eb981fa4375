id: sham-bomb-on-first-day
date: 2001-12-29
facts: [{actor: 甲, action: plant_hoax_substance, conditions: {fault: intent, posed_as_dangerous: true, gravely_disruptive: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"291-1.1": "1"}}]}
---
id: sham-bomb-day-before
date: 2001-12-28
facts: [{actor: 甲, action: plant_hoax_substance, conditions: {fault: intent, posed_as_dangerous: true, gravely_disruptive: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: false-threat-police-called-out
date: 2019-05-01
facts: [{actor: 甲, action: spread_false_alarm, conditions: {fault: intent, subject: terror, fabricated: true, spread: true, emergency_response: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"291-1.2": "1"}, statuses: {"291-1.4": excluded}, charges: [编造虚假恐怖信息罪]}]}
---
id: false-threat-passed-on
date: 2019-05-01
facts: [{actor: 甲, action: spread_false_alarm, conditions: {fault: intent, subject: terror, fabricated: false, spread: true, emergency_response: true, knew_false: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"291-1.2": "1"}, charges: [故意传播虚假恐怖信息罪]}]}
---
id: false-threat-believed
date: 2019-05-01
facts: [{actor: 甲, action: spread_false_alarm, conditions: {fault: intent, subject: terror, fabricated: false, spread: true, emergency_response: true, knew_false: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: false-threat-flight-diverted
date: 2019-05-01
facts: [{actor: 甲, action: spread_false_alarm, conditions: {fault: intent, subject: terror, fabricated: true, spread: true, emergency_response: true, transport: interrupted}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"291-1.2": "1"}, statuses: {"291-1.4": established}}]}
---
id: false-threat-loss-199999
date: 2019-05-01
facts: [{actor: 甲, action: spread_false_alarm, conditions: {fault: intent, subject: terror, fabricated: true, spread: true, emergency_response: true, loss: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"291-1.2": "1"}, statuses: {"291-1.4": excluded}}]}
---
id: false-threat-loss-200000
date: 2019-05-01
facts: [{actor: 甲, action: spread_false_alarm, conditions: {fault: intent, subject: terror, fabricated: true, spread: true, emergency_response: true, loss: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"291-1.2": "1"}, statuses: {"291-1.4": established}}]}
---
id: false-threat-loss-500000
date: 2019-05-01
facts: [{actor: 甲, action: spread_false_alarm, conditions: {fault: intent, subject: terror, fabricated: true, spread: true, emergency_response: true, loss: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"291-1.2": "2"}, range: [{sanction: fixed_term, min_months: 60, max_months: 180}]}]}
---
id: false-threat-three-hurt
date: 2019-05-01
facts: [{actor: 甲, action: spread_false_alarm, conditions: {fault: intent, subject: terror, fabricated: true, spread: true, emergency_response: true, minor_injuries: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"291-1.2": "2"}}]}
---
id: false-threat-two-hurt
date: 2019-05-01
facts: [{actor: 甲, action: spread_false_alarm, conditions: {fault: intent, subject: terror, fabricated: true, spread: true, emergency_response: true, minor_injuries: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"291-1.2": "1"}}]}
---
id: false-report-online
date: 2015-11-01
facts: [{actor: 甲, action: spread_false_alarm, conditions: {fault: intent, subject: emergency, fabricated: true, spread: true, through_media: true, gravely_disruptive: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"291-1.3": "1"}}]}
---
id: false-report-with-consequences
date: 2015-11-01
facts: [{actor: 甲, action: spread_false_alarm, conditions: {fault: intent, subject: emergency, fabricated: true, spread: true, through_media: true, gravely_disruptive: true, serious_consequences: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"291-1.3": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: false-report-by-word-of-mouth
date: 2015-11-01
facts: [{actor: 甲, action: spread_false_alarm, conditions: {fault: intent, subject: emergency, fabricated: true, spread: true, through_media: false, gravely_disruptive: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: false-report-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: spread_false_alarm, conditions: {fault: intent, subject: emergency, fabricated: true, spread: true, through_media: true, gravely_disruptive: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: throwing-on-first-day
date: 2021-03-01
facts: [{actor: 甲, action: throw_from_height, conditions: {fault: intent, from_height: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"291-2": "1"}}]}
---
id: throwing-day-before
date: 2021-02-28
facts: [{actor: 甲, action: throw_from_height, conditions: {fault: intent, from_height: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
