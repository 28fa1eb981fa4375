id: organising-people-under
date: 2019-11-05
facts:
  - {actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: organising-people-at
date: 2019-11-05
facts:
  - {actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "1"}}]}
---
id: organising-people-serious-under
date: 2019-11-05
facts:
  - {actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 9}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "1"}}]}
---
id: organising-people-serious-at
date: 2019-11-05
facts:
  - {actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "2"}}]}
---
id: organising-vulnerable-under
date: 2019-11-05
facts:
  - {actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 5, vulnerable_prostitutes: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "1"}}]}
---
id: organising-vulnerable-at
date: 2019-11-05
facts:
  - {actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 5, vulnerable_prostitutes: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "2"}}]}
---
id: organising-gain-under
date: 2019-11-05
facts:
  - {actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 5, illegal_gain: 999999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "1"}}]}
---
id: organising-gain-at
date: 2019-11-05
facts:
  - {actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 5, illegal_gain: 1000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "2"}}]}
---
id: organising-across-the-border
date: 2019-11-05
facts:
  - {actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 5, cross_border: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "2"}}]}
---
id: organising-grave-harm
date: 2019-11-05
facts:
  - {actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 5, grave_harm_to_victim: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "2"}}]}
---
id: organising-no-control
date: 2019-11-05
facts:
  - {actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: false, prostitutes: 5}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: organising-minor-before
date: 2015-10-31
facts:
  - {actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 5, involves_minor: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "1"}, statuses: {"358.3": excluded}}]}
---
id: organising-minor-from
date: 2015-11-01
facts:
  - {actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 5, involves_minor: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "1"}, statuses: {"358.3": established}}]}
---
id: organising-death-penalty-before
date: 2015-10-31
facts:
  - {actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 40, especially_serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "3"}}]}
---
id: organising-death-penalty-from
date: 2015-11-01
facts:
  - {actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 40, especially_serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "2"}}]}
---
id: organising-with-forcing-under
date: 2019-11-05
facts:
  - {actor: 甲, action: organise_prostitution, act: a1, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 7}}
  - {actor: 甲, action: force_prostitution, act: a2, conditions: {fault: intent, coerced_victim: true, prostitutes: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "1", "358.2": "1"}}]}
---
id: organising-with-forcing-at
date: 2019-11-05
facts:
  - {actor: 甲, action: organise_prostitution, act: a1, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 7}}
  - {actor: 甲, action: force_prostitution, act: a2, conditions: {fault: intent, coerced_victim: true, prostitutes: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "2", "358.2": "1"}}]}
---
id: organising-absorbs-hosting
date: 2019-11-05
facts:
  - {actor: 甲, action: organise_prostitution, act: a1, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 5}}
  - {actor: 甲, action: procure_prostitution, act: a2, conditions: {fault: intent, hosted: true, prostitutes: 5, of_those_organised: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "1"}, statuses: {"359.1": excluded}}]}
---
id: organising-head-of-hotel
date: 2019-11-05
facts:
  - {actor: 甲, action: organise_prostitution, conditions: {fault: intent, managed_or_controlled: true, prostitutes: 5, used_own_business: true, heads_the_business: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.1": "1"}, statuses: {"361": established}}]}
---
id: forcing-people-under
date: 2019-11-05
facts: [{actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "1"}}]}
---
id: forcing-people-at
date: 2019-11-05
facts: [{actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "2"}}]}
---
id: forcing-vulnerable-under
date: 2019-11-05
facts:
  - {actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 3, vulnerable_prostitutes: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "1"}}]}
---
id: forcing-vulnerable-at
date: 2019-11-05
facts:
  - {actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 3, vulnerable_prostitutes: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "2"}}]}
---
id: forcing-girl
date: 2019-11-05
facts:
  - {actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 1, girl_under_fourteen: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "2"}, statuses: {"358.3": established}}]}
---
id: forcing-three-people-before
date: 2015-10-31
facts: [{actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "2"}}]}
---
id: forcing-three-people-from
date: 2015-11-01
facts: [{actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "1"}}]}
---
id: forcing-after-rape-before
date: 2015-10-31
facts:
  - {actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 1, after_rape: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "2"}}]}
---
id: forcing-after-rape-from
date: 2015-11-01
facts:
  - {actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 1, after_rape: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "1"}}]}
---
id: forcing-old-times-under
date: 2012-01-01
facts:
  - {actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 1, times: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "1"}}]}
---
id: forcing-old-times-at
date: 2012-01-01
facts:
  - {actor: 甲, action: force_prostitution, conditions: {fault: intent, coerced_victim: true, prostitutes: 1, times: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.2": "2"}}]}
---
id: assisting-people-under
date: 2019-11-05
facts:
  - {actor: 甲, action: assist_organised_prostitution, conditions: {fault: intent, knew_of_organising: true, help: recruit, prostitutes: 9}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.4": "1"}}]}
---
id: assisting-people-at
date: 2019-11-05
facts:
  - {actor: 甲, action: assist_organised_prostitution, conditions: {fault: intent, knew_of_organising: true, help: recruit, prostitutes: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.4": "2"}}]}
---
id: assisting-bookkeeper-of-many
date: 2019-11-05
facts:
  - {actor: 甲, action: assist_organised_prostitution, conditions: {fault: intent, knew_of_organising: true, help: keep_accounts, prostitutes: 20}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.4": "1"}}]}
---
id: assisting-vulnerable-under
date: 2019-11-05
facts:
  - {actor: 甲, action: assist_organised_prostitution, conditions: {fault: intent, knew_of_organising: true, help: recruit, prostitutes: 5, vulnerable_prostitutes: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.4": "1"}}]}
---
id: assisting-vulnerable-at
date: 2019-11-05
facts:
  - {actor: 甲, action: assist_organised_prostitution, conditions: {fault: intent, knew_of_organising: true, help: recruit, prostitutes: 5, vulnerable_prostitutes: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.4": "2"}}]}
---
id: assisting-gain-under
date: 2019-11-05
facts:
  - {actor: 甲, action: assist_organised_prostitution, conditions: {fault: intent, knew_of_organising: true, help: recruit, prostitutes: 5, illegal_gain: 499999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.4": "1"}}]}
---
id: assisting-gain-at
date: 2019-11-05
facts:
  - {actor: 甲, action: assist_organised_prostitution, conditions: {fault: intent, knew_of_organising: true, help: recruit, prostitutes: 5, illegal_gain: 500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"358.4": "2"}}]}
---
id: assisting-cleaner
date: 2019-11-05
facts:
  - {actor: 甲, action: assist_organised_prostitution, conditions: {fault: intent, knew_of_organising: true, help: ordinary_service, prostitutes: 5}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: procuring-people-under
date: 2019-11-05
facts: [{actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: procuring-people-at
date: 2019-11-05
facts: [{actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "1"}, charges: [容留卖淫罪]}]}
---
id: procuring-people-serious-under
date: 2019-11-05
facts:
  - {actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 9, introduced: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "1"}, charges: [容留、介绍卖淫罪]}]}
---
id: procuring-people-serious-at
date: 2019-11-05
facts:
  - {actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 10, introduced: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "2"}}]}
---
id: procuring-lured-one
date: 2019-11-05
facts:
  - {actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: false, prostitutes: 1, lured: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "1"}, charges: [引诱卖淫罪]}]}
---
id: procuring-lured-under
date: 2019-11-05
facts:
  - {actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 4, lured: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "1"}}]}
---
id: procuring-lured-at
date: 2019-11-05
facts:
  - {actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 5, lured: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "2"}}]}
---
id: procuring-one-vulnerable
date: 2019-11-05
facts:
  - {actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 1, vulnerable_prostitutes: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "1"}}]}
---
id: procuring-vulnerable-under
date: 2019-11-05
facts:
  - {actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 5, vulnerable_prostitutes: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "1"}}]}
---
id: procuring-vulnerable-at
date: 2019-11-05
facts:
  - {actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 5, vulnerable_prostitutes: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "2"}}]}
---
id: procuring-lured-vulnerable-under
date: 2019-11-05
facts:
  - {actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 3, lured: true, vulnerable_prostitutes: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "1"}}]}
---
id: procuring-lured-vulnerable-at
date: 2019-11-05
facts:
  - {actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 3, lured: true, vulnerable_prostitutes: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "2"}}]}
---
id: procuring-gain-under
date: 2019-11-05
facts:
  - {actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 1, illegal_gain: 9999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: procuring-gain-at
date: 2019-11-05
facts:
  - {actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 1, illegal_gain: 10000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "1"}}]}
---
id: procuring-gain-serious-under
date: 2019-11-05
facts:
  - {actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 1, illegal_gain: 49999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "1"}}]}
---
id: procuring-gain-serious-at
date: 2019-11-05
facts:
  - {actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 1, illegal_gain: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "2"}}]}
---
id: procuring-penalised-before
date: 2019-11-05
facts:
  - {actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 1, penalised_within_year: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "1"}}]}
---
id: procuring-judged-before-the-threshold
date: 2016-01-01
judged: 2016-06-01
facts: [{actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.1": "1"}}]}
---
id: procuring-judged-after-the-threshold
date: 2016-01-01
judged: 2018-06-01
facts: [{actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: procuring-girl
date: 2019-11-05
facts:
  - {actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 1, lured: true, girl_under_fourteen: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"359.2": "1"}, statuses: {"359.1": excluded}}]}
---
id: commercial-sex-hiv
date: 2019-11-05
facts: [{actor: 甲, action: sell_or_buy_sex, conditions: {fault: intent, disease: hiv, knew_of_disease: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"360.1": "1"}, statuses: {"360.3": established}}]}
---
id: commercial-sex-unaware
date: 2019-11-05
facts: [{actor: 甲, action: sell_or_buy_sex, conditions: {fault: intent, disease: syphilis, knew_of_disease: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: commercial-sex-with-girl-before
date: 2015-10-31
facts:
  - {actor: 甲, action: sell_or_buy_sex, conditions: {fault: intent, as_client: true, partner_under_fourteen: true, knew_of_age: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"360.2": "1"}}]}
---
id: commercial-sex-with-girl-from
date: 2015-11-01
facts:
  - {actor: 甲, action: sell_or_buy_sex, conditions: {fault: intent, as_client: true, partner_under_fourteen: true, knew_of_age: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: warning-times-under
date: 2019-11-05
facts: [{actor: 甲, action: warn_of_vice_raid, conditions: {fault: intent, hospitality_staff: true, times: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: warning-times-at
date: 2019-11-05
facts: [{actor: 甲, action: warn_of_vice_raid, conditions: {fault: intent, hospitality_staff: true, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"362": "1"}, charges: [包庇罪]}]}
---
id: warning-gain-under
date: 2019-11-05
facts:
  - {actor: 甲, action: warn_of_vice_raid, conditions: {fault: intent, hospitality_staff: true, illegal_gain: 9999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: warning-gain-at
date: 2019-11-05
facts:
  - {actor: 甲, action: warn_of_vice_raid, conditions: {fault: intent, hospitality_staff: true, illegal_gain: 10000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"362": "1"}}]}
