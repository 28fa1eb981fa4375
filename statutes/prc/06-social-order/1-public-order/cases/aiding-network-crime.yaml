id: network-aid-settled-200000
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: true, settled_amount: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-2": "1"}, charges: [帮助信息网络犯罪活动罪]}]}
---
id: network-aid-settled-199999
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: true, settled_amount: 199999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: network-aid-amount-unknown
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: true}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"287-2": "1"}}]}
---
id: network-aid-without-knowledge
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: payment, knew_of_crime: false, crime_verified: true, settled_amount: 900000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: network-aid-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: true, settled_amount: 200000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: network-aid-on-first-day
date: 2015-11-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: true, settled_amount: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-2": "1"}}]}
---
id: network-aid-three-recipients
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: true, settled_amount: 0, recipients: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-2": "1"}}]}
---
id: network-aid-two-recipients
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: true, settled_amount: 0, recipients: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: network-aid-funded-50000
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: advertising, knew_of_crime: true, crime_verified: true, settled_amount: 0, funds_provided: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-2": "1"}}]}
---
id: network-aid-funded-49999
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: advertising, knew_of_crime: true, crime_verified: true, settled_amount: 0, funds_provided: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: network-aid-gained-10000
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: technical, knew_of_crime: true, crime_verified: true, settled_amount: 0, illegal_gain: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-2": "1"}}]}
---
id: network-aid-gained-9999
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: technical, knew_of_crime: true, crime_verified: true, settled_amount: 0, illegal_gain: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: network-aid-penalised-before
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: true, settled_amount: 0, network_penalty_in_two_years: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-2": "1"}}]}
---
id: network-aid-serious-consequences
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: true, settled_amount: 0, serious_consequences: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-2": "1"}}]}
---
id: network-aid-added-within-two-years
date: 2021-05-01
facts:
  - {actor: 甲, action: aid_network_crime, act: a1, date: 2019-05-01, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: true, settled_amount: 100000}}
  - {actor: 甲, action: aid_network_crime, act: a2, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: true, settled_amount: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-2": "1"}}]}
---
id: network-aid-not-added-beyond-two-years
date: 2021-05-01
facts:
  - {actor: 甲, action: aid_network_crime, act: a1, date: 2019-04-30, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: true, settled_amount: 100000}}
  - {actor: 甲, action: aid_network_crime, act: a2, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: true, settled_amount: 100000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: network-aid-unverified-settled-1000000
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: false, settled_amount: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-2": "1"}}]}
---
id: network-aid-unverified-settled-999999
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: false, settled_amount: 999999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: network-aid-unverified-funded-250000
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: false, settled_amount: 0, funds_provided: 250000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-2": "1"}}]}
---
id: network-aid-unverified-funded-249999
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: false, settled_amount: 0, funds_provided: 249999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: network-aid-unverified-gained-50000
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: false, settled_amount: 0, illegal_gain: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-2": "1"}}]}
---
id: network-aid-unverified-gained-49999
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: false, settled_amount: 0, illegal_gain: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: network-aid-unverified-many-recipients
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: false, settled_amount: 0, recipients: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: network-aid-by-unit
date: 2021-05-01
facts: [{actor: 甲, action: aid_network_crime, conditions: {fault: intent, help: payment, knew_of_crime: true, crime_verified: true, settled_amount: 200000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-2": "unit"}}]}
