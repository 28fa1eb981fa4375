id: price-above-value-counts
date: 2022-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 90000, price: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: price-below-value-does-not
date: 2022-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 100000, price: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: neither-price-nor-value-serious
date: 2022-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 90000, price: 99999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: gravely-hindered-prosecution
date: 2019-06-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 100, gravely_hindered_prosecution: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: protected-goods-known-true
date: 2025-09-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 500000, goods: protected, knew_protected: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: protected-goods-known-false
date: 2025-09-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 500000, goods: protected, knew_protected: false}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: sham-suits-takings-add-up
date: 2022-06-01
facts:
  - {actor: 甲, action: bring_sham_suit, act: a1, conditions: {fault: intent, fabricated_claim: true, filed_in_court: true, obtained_ruling: true, amount_taken: 50000}}
  - {actor: 甲, action: bring_sham_suit, act: a2, conditions: {fault: intent, fabricated_claim: true, filed_in_court: true, obtained_ruling: true, amount_taken: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"307-1.1": "2"}}]}
---
id: closed-trial-leak-of-a-state-secret
date: 2022-06-01
facts:
  - {actor: 甲, action: leak_case_information, act: a1, conditions: {fault: intent, participant: true, closed_trial: true, not_for_disclosure: true, became_public: true, state_secret: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"308-1.2": "1"}, charges: [故意泄露国家秘密罪]}]}
