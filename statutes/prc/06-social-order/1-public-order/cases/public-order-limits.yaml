# Arts 280, 287-2 and 303: each side of the figures and periods.
id: network-2022-two-years-settled-amount-199999
date: 2022-06-01
facts:
  - {actor: 甲, action: aid_network_crime, act: act1, date: 2020-06-01, conditions: {fault: intent, knew_of_crime: true, crime_verified: true, help: payment, settled_amount: 199999}}
  - {actor: 甲, action: aid_network_crime, act: act2, conditions: {fault: intent, knew_of_crime: true, crime_verified: true, help: payment, settled_amount: 1, funds_provided: 1, illegal_gain: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-2": "1"}}]}
---
id: network-2022-two-years-funds-provided-49999
date: 2022-06-01
facts:
  - {actor: 甲, action: aid_network_crime, act: act1, date: 2020-06-01, conditions: {fault: intent, knew_of_crime: true, crime_verified: true, help: payment, settled_amount: 0, funds_provided: 49999}}
  - {actor: 甲, action: aid_network_crime, act: act2, conditions: {fault: intent, knew_of_crime: true, crime_verified: true, help: payment, settled_amount: 1, funds_provided: 1, illegal_gain: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-2": "1"}}]}
---
id: network-2022-two-years-illegal-gain-9999
date: 2022-06-01
facts:
  - {actor: 甲, action: aid_network_crime, act: act1, date: 2020-06-01, conditions: {fault: intent, knew_of_crime: true, crime_verified: true, help: payment, settled_amount: 0, illegal_gain: 9999}}
  - {actor: 甲, action: aid_network_crime, act: act2, conditions: {fault: intent, knew_of_crime: true, crime_verified: true, help: payment, settled_amount: 1, funds_provided: 1, illegal_gain: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-2": "1"}}]}
---
id: network-2022-two-years-recipients-2
date: 2022-06-01
facts:
  - {actor: 甲, action: aid_network_crime, act: act1, date: 2020-06-01, conditions: {fault: intent, knew_of_crime: true, crime_verified: true, help: payment, settled_amount: 0, recipients: 2}}
  - {actor: 甲, action: aid_network_crime, act: act2, conditions: {fault: intent, knew_of_crime: true, crime_verified: true, help: payment, settled_amount: 1, funds_provided: 1, illegal_gain: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-2": "1"}}]}
---
id: network-2022-over-two-years
date: 2022-06-01
facts:
  - {actor: 甲, action: aid_network_crime, act: act1, date: 2020-05-31, conditions: {fault: intent, knew_of_crime: true, crime_verified: true, help: payment, settled_amount: 199999, funds_provided: 49999, illegal_gain: 9999, recipients: 2}}
  - {actor: 甲, action: aid_network_crime, act: act2, conditions: {fault: intent, knew_of_crime: true, crime_verified: true, help: payment, settled_amount: 1, funds_provided: 1, illegal_gain: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: papers-2019-vehicle-0
date: 2019-06-01
facts: [{actor: 甲, action: forge_official_document, conditions: {fault: intent, forged: true, of_state_organ: true, certificate: true, vehicle_papers: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.1": "1"}}]}
---
id: papers-2019-vehicle-1
date: 2019-06-01
facts: [{actor: 甲, action: forge_official_document, conditions: {fault: intent, forged: true, of_state_organ: true, certificate: true, vehicle_papers: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gambling-2019-gamblers-2
date: 2019-06-01
facts: [{actor: 甲, action: run_gambling, conditions: {fault: intent, organised: true, for_profit: true, rake: 5000, gamblers: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gambling-2019-gamblers-3
date: 2019-06-01
facts: [{actor: 甲, action: run_gambling, conditions: {fault: intent, organised: true, for_profit: true, rake: 5000, gamblers: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.1": "1"}}]}
---
id: gambling-2019-two-gamblers-add-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: run_gambling, act: act1, conditions: {fault: intent, organised: true, for_profit: true, rake: 4999, gamblers: 3}}
  - {actor: 甲, action: run_gambling, act: act2, conditions: {fault: intent, organised: true, for_profit: true, rake: 5000, gamblers: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gambling-2019-two-gamblers-beside-a-gathering
date: 2019-06-01
facts:
  - {actor: 甲, action: run_gambling, act: act1, conditions: {fault: intent, organised: true, for_profit: true, rake: 5000, gamblers: 2, involved_minors: true}}
  - {actor: 甲, action: run_gambling, act: act2, conditions: {fault: intent, organised: true, for_profit: true, rake: 5000, gamblers: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.1": "1"}, statuses: {"303.4": excluded}}]}
