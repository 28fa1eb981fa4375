id: contract-fraud-below-the-huge-band
date: 2023-03-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 99999}}]
expect: {defendants: [{name: 甲, articles: [{id: "224", governing: "1", at_worst: "1"}, {id: "52"}, {id: "53"}]}]}
---
id: contract-fraud-inside-the-huge-band
date: 2023-03-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 199999}}]
expect: {defendants: [{name: 甲, articles: [{id: "224", governing: "1", at_worst: "2"}, {id: "52"}, {id: "53"}]}]}
---
id: contract-fraud-huge
date: 2023-03-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 200000}}]
expect: {defendants: [{name: 甲, articles: [{id: "224", governing: "2", at_worst: "2"}, {id: "52"}, {id: "53"}]}]}
---
id: contract-fraud-inside-the-top-band
date: 2023-03-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 999999}}]
expect: {defendants: [{name: 甲, articles: [{id: "224", governing: "2", at_worst: "3"}, {id: "52"}, {id: "53"}]}]}
---
id: contract-fraud-especially-huge
date: 2023-03-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 1000000}}]
expect: {defendants: [{name: 甲, articles: [{id: "224", governing: "3", at_worst: "3"}, {id: "52"}, {id: "53"}]}]}
