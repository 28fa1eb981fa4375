# Art. 224: each element, each bracket, and what does not add up.
id: contract-2023-no-offence-age-15
date: 2023-01-10
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 20000, large: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: contract-2023-no-offence-fault-negligence
date: 2023-01-10
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: negligence, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 20000, large: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: contract-2023-no-offence-not-intent-to-appropriate
date: 2023-01-10
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: false, in_contract: true, means: abscond, amount: 20000, large: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: contract-2023-no-offence-not-in-contract
date: 2023-01-10
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: false, means: abscond, amount: 20000, large: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: contract-2023-no-offence-means-none
date: 2023-01-10
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: none, amount: 20000, large: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: contract-2023-adds-nothing-fault-negligence
date: 2023-01-10
facts:
  - {actor: 甲, action: contract_fraud, act: act1, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 1000}}
  - {actor: 甲, action: contract_fraud, act: act2, conditions: {fault: negligence, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 20000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: contract-2023-adds-nothing-not-intent-to-appropriate
date: 2023-01-10
facts:
  - {actor: 甲, action: contract_fraud, act: act1, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 1000}}
  - {actor: 甲, action: contract_fraud, act: act2, conditions: {fault: intent, intent_to_appropriate: false, in_contract: true, means: abscond, amount: 20000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: contract-2023-adds-nothing-not-in-contract
date: 2023-01-10
facts:
  - {actor: 甲, action: contract_fraud, act: act1, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 1000}}
  - {actor: 甲, action: contract_fraud, act: act2, conditions: {fault: intent, intent_to_appropriate: true, in_contract: false, means: abscond, amount: 20000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: contract-2023-adds-nothing-means-none
date: 2023-01-10
facts:
  - {actor: 甲, action: contract_fraud, act: act1, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 1000}}
  - {actor: 甲, action: contract_fraud, act: act2, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: none, amount: 20000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: contract-2023-found-serious
date: 2023-01-10
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 20000, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"224": "2"}}]}
---
id: contract-2023-found-huge
date: 2023-01-10
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 1000, huge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"224": "2"}}]}
---
id: contract-2023-found-especially-serious
date: 2023-01-10
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 20000, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"224": "3"}}]}
---
id: contract-2023-found-especially-huge
date: 2023-01-10
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 1000, especially_huge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"224": "3"}}]}
---
id: contract-2023-before-sixteen-adds-nothing
date: 2023-01-10
facts:
  - {actor: 甲, action: contract_fraud, act: act1, date: 2022-01-10, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 20000, born: 2006-06-01}}
  - {actor: 甲, action: contract_fraud, act: act2, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 1000, born: 2006-06-01}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: contract-2023-raises-nothing-fault-negligence
date: 2023-01-10
facts:
  - {actor: 甲, action: contract_fraud, act: act1, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 20000}}
  - {actor: 甲, action: contract_fraud, act: act2, conditions: {fault: negligence, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 1000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"224": "1"}}]}
---
id: contract-2023-raises-nothing-not-intent-to-appropriate
date: 2023-01-10
facts:
  - {actor: 甲, action: contract_fraud, act: act1, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 20000}}
  - {actor: 甲, action: contract_fraud, act: act2, conditions: {fault: intent, intent_to_appropriate: false, in_contract: true, means: abscond, amount: 1000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"224": "1"}}]}
---
id: contract-2023-raises-nothing-not-in-contract
date: 2023-01-10
facts:
  - {actor: 甲, action: contract_fraud, act: act1, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 20000}}
  - {actor: 甲, action: contract_fraud, act: act2, conditions: {fault: intent, intent_to_appropriate: true, in_contract: false, means: abscond, amount: 1000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"224": "1"}}]}
---
id: contract-2023-raises-nothing-means-none
date: 2023-01-10
facts:
  - {actor: 甲, action: contract_fraud, act: act1, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 20000}}
  - {actor: 甲, action: contract_fraud, act: act2, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: none, amount: 1000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"224": "1"}}]}
