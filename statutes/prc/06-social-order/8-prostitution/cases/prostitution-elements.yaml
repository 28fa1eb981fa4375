# Arts 358 and 359: each element, each listed circumstance, and what does not add up.
id: organising-2013-no-offence-age-15
date: 2013-06-01
facts: [{actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 3, organised: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: organising-2013-no-offence-fault-negligence
date: 2013-06-01
facts: [{actor: 甲, action: organise_prostitution, conditions: {fault: negligence, managed_or_controlled: true, prostitutes: 3, organised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: organising-2019-no-offence-age-15
date: 2019-06-01
facts: [{actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 3, organised: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: organising-2019-no-offence-fault-negligence
date: 2019-06-01
facts: [{actor: 甲, action: organise_prostitution, conditions: {fault: negligence, managed_or_controlled: true, prostitutes: 3, organised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: organising-2013-two
date: 2013-06-01
facts: [{actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: organising-2013-ten
date: 2013-06-01
facts: [{actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "2"}}]}
---
id: organising-2019-adds-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: organise_prostitution, act: act1, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 2}}
  - {actor: 甲, action: organise_prostitution, act: act2, conditions: {fault: intent, managed_or_controlled: false, prostitutes: 3}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: organising-2019-raises-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: organise_prostitution, act: act1, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 3}}
  - {actor: 甲, action: organise_prostitution, act: act2, conditions: {fault: intent, managed_or_controlled: false, prostitutes: 10, vulnerable_prostitutes: 5, illegal_gain: 1000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "1"}}]}
---
id: organising-2019-nothing-confiscated
date: 2019-06-01
facts: [{actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "1"}, statuses: {"358.5": excluded}}]}
---
id: forcing-2013-no-offence-age-15
date: 2013-06-01
facts: [{actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 1, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forcing-2013-no-offence-fault-negligence
date: 2013-06-01
facts: [{actor: 甲, action: force_prostitution, conditions: {fault: negligence, coerced_victim: true, prostitutes: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forcing-2013-no-offence-not-coerced-victim
date: 2013-06-01
facts: [{actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: false, prostitutes: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forcing-2019-no-offence-age-15
date: 2019-06-01
facts: [{actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 1, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forcing-2019-no-offence-fault-negligence
date: 2019-06-01
facts: [{actor: 甲, action: force_prostitution, conditions: {fault: negligence, coerced_victim: true, prostitutes: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forcing-2019-no-offence-not-coerced-victim
date: 2019-06-01
facts: [{actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: false, prostitutes: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forcing-2013-raises-nothing
date: 2013-06-01
facts:
  - {actor: 甲, action: force_prostitution, act: act1, conditions: {fault: intent, coerced_victim: true, prostitutes: 1}}
  - {actor: 甲, action: force_prostitution, act: act2, conditions: {fault: intent, coerced_victim: false, prostitutes: 5, vulnerable_prostitutes: 3, times: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "1"}}]}
---
id: forcing-2019-raises-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: force_prostitution, act: act1, conditions: {fault: intent, coerced_victim: true, prostitutes: 1}}
  - {actor: 甲, action: force_prostitution, act: act2, conditions: {fault: intent, coerced_victim: false, prostitutes: 5, vulnerable_prostitutes: 3, times: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "1"}}]}
---
id: forcing-2013-aggravated-girl-under-fourteen
date: 2013-06-01
facts: [{actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 1, girl_under_fourteen: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "2"}}]}
---
id: forcing-2013-aggravated-grave-harm-to-victim
date: 2013-06-01
facts: [{actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 1, grave_harm_to_victim: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "2"}}]}
---
id: forcing-2013-gravest
date: 2013-06-01
facts: [{actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 1, after_rape: true, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "3"}}]}
---
id: forcing-2013-gravest-needs-a-listed-ground
date: 2013-06-01
facts: [{actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 1, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "1"}}]}
---
id: assisting-2009-no-offence-age-15
date: 2009-06-01
facts: [{actor: 甲, action: assist_organised_prostitution, conditions: {fault: intent, knew_of_organising: true, help: recruit, prostitutes: 1, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: assisting-2009-no-offence-fault-negligence
date: 2009-06-01
facts: [{actor: 甲, action: assist_organised_prostitution, conditions: {fault: negligence, knew_of_organising: true, help: recruit, prostitutes: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: assisting-2009-no-offence-not-knew-of-organising
date: 2009-06-01
facts: [{actor: 甲, action: assist_organised_prostitution, conditions: {fault: intent, knew_of_organising: false, help: recruit, prostitutes: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: assisting-2009-ten
date: 2009-06-01
facts: [{actor: 甲, action: assist_organised_prostitution, conditions: {fault: intent, knew_of_organising: true, help: recruit, prostitutes: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.4": "2"}}]}
---
id: assisting-2019-raises-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: assist_organised_prostitution, act: act1, conditions: {fault: intent, knew_of_organising: true, help: recruit, prostitutes: 1}}
  - {actor: 甲, action: assist_organised_prostitution, act: act2, conditions: {fault: intent, knew_of_organising: false, help: recruit, prostitutes: 10, vulnerable_prostitutes: 5, illegal_gain: 500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.4": "1"}}]}
---
id: assisting-2019-guard
date: 2019-06-01
facts: [{actor: 甲, action: assist_organised_prostitution, conditions: {fault: intent, knew_of_organising: true, help: guard, prostitutes: 5, vulnerable_prostitutes: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.4": "1"}}]}
---
id: procuring-2019-no-offence-age-15
date: 2019-06-01
facts: [{actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 2, warrants_prosecution: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: procuring-2019-no-offence-fault-negligence
date: 2019-06-01
facts: [{actor: 甲, action: procure_prostitution, conditions: {fault: negligence, hosted: true, prostitutes: 2, warrants_prosecution: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: procuring-2019-no-offence-not-hosted
date: 2019-06-01
facts: [{actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: false, prostitutes: 2, warrants_prosecution: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: procuring-2019-no-offence-plainly-slight
date: 2019-06-01
facts: [{actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 2, warrants_prosecution: true, plainly_slight: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: procuring-2019-introduced
date: 2019-06-01
facts: [{actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: false, prostitutes: 2, introduced: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "1"}}]}
---
id: procuring-2019-hosted-a-girl
date: 2019-06-01
facts: [{actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 1, girl_under_fourteen: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "1"}}]}
---
id: procuring-2019-found-serious
date: 2019-06-01
facts: [{actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 1, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "2"}}]}
---
id: procuring-2019-adds-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: procure_prostitution, act: act1, conditions: {fault: intent, hosted: true, prostitutes: 1}}
  - {actor: 甲, action: procure_prostitution, act: act2, conditions: {fault: negligence, hosted: true, prostitutes: 2, illegal_gain: 10000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: procuring-2019-raises-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: procure_prostitution, act: act1, conditions: {fault: intent, hosted: true, prostitutes: 2}}
  - {actor: 甲, action: procure_prostitution, act: act2, conditions: {fault: negligence, hosted: true, prostitutes: 10, lured: true, vulnerable_prostitutes: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "1"}}]}
---
id: procuring-2019-others-than-those-organised
date: 2019-06-01
facts:
  - {actor: 甲, action: procure_prostitution, act: act1, conditions: {fault: intent, hosted: true, prostitutes: 2}}
  - {actor: 甲, action: organise_prostitution, act: act2, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "1", "358.1": "1"}}]}
---
id: procuring-2019-too-few-to-be-organised
date: 2019-06-01
facts:
  - {actor: 甲, action: procure_prostitution, act: act1, conditions: {fault: intent, hosted: true, prostitutes: 2, of_those_organised: true}}
  - {actor: 甲, action: organise_prostitution, act: act2, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "1"}}]}
---
id: procuring-2019-lured-a-girl-age-15
date: 2019-06-01
facts: [{actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 2, lured: true, girl_under_fourteen: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: procuring-2019-lured-a-girl-fault-negligence
date: 2019-06-01
facts: [{actor: 甲, action: procure_prostitution, conditions: {fault: negligence, hosted: true, prostitutes: 2, lured: true, girl_under_fourteen: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
