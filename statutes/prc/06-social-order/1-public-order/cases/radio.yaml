id: radio-500-watts
date: 2019-05-01
facts: [{actor: 甲, action: disrupt_radio, conditions: {fault: intent, unauthorised: true, interfered: true, transmitter: pirate_radio, power: 500 watt}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"288.1": "1"}}]}
---
id: radio-499-watts
date: 2019-05-01
facts: [{actor: 甲, action: disrupt_radio, conditions: {fault: intent, unauthorised: true, interfered: true, transmitter: pirate_radio, power: 499 watt}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: radio-3-kilowatts
date: 2019-05-01
facts: [{actor: 甲, action: disrupt_radio, conditions: {fault: intent, unauthorised: true, interfered: true, transmitter: pirate_radio, power: 3 kilowatt}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"288.1": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: radio-10-km
date: 2019-05-01
facts: [{actor: 甲, action: disrupt_radio, conditions: {fault: intent, unauthorised: true, interfered: true, transmitter: pirate_radio, coverage: 10000 m}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"288.1": "1"}}]}
---
id: radio-20-km
date: 2019-05-01
facts: [{actor: 甲, action: disrupt_radio, conditions: {fault: intent, unauthorised: true, interfered: true, transmitter: pirate_radio, coverage: 20000 m}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"288.1": "2"}}]}
---
id: radio-ten-transmitters
date: 2019-05-01
facts: [{actor: 甲, action: disrupt_radio, conditions: {fault: intent, unauthorised: true, interfered: true, transmitter: pirate_radio, transmitters: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"288.1": "2"}}]}
---
id: radio-5000-messages
date: 2019-05-01
facts: [{actor: 甲, action: disrupt_radio, conditions: {fault: intent, unauthorised: true, interfered: true, transmitter: fake_base_station, unlawful_messages: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"288.1": "1"}}]}
---
id: radio-4999-messages
date: 2019-05-01
facts: [{actor: 甲, action: disrupt_radio, conditions: {fault: intent, unauthorised: true, interfered: true, transmitter: fake_base_station, unlawful_messages: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: radio-gain-30000
date: 2019-05-01
facts: [{actor: 甲, action: disrupt_radio, conditions: {fault: intent, unauthorised: true, interfered: true, transmitter: pirate_radio, illegal_gain: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"288.1": "1"}}]}
---
id: radio-gain-150000
date: 2019-05-01
facts: [{actor: 甲, action: disrupt_radio, conditions: {fault: intent, unauthorised: true, interfered: true, transmitter: pirate_radio, illegal_gain: 150000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"288.1": "2"}}]}
---
id: radio-shopkeeper
date: 2019-05-01
facts: [{actor: 甲, action: disrupt_radio, conditions: {fault: intent, unauthorised: true, interfered: true, transmitter: pirate_radio, transmitters: 3, for_lawful_business: true, repentant_first_offender: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"288.1": "1"}, statuses: {"288.3": established}}]}
---
id: radio-unwarned-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: disrupt_radio, conditions: {fault: intent, unauthorised: true, interfered: true, transmitter: pirate_radio, serious_consequences: true, ignored_stop_order: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: radio-warned-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: disrupt_radio, conditions: {fault: intent, unauthorised: true, interfered: true, transmitter: pirate_radio, serious_consequences: true, ignored_stop_order: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"288.1": "1"}}]}
