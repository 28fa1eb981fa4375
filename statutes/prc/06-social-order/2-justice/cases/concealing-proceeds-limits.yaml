# Art. 312: each side of the figures, and of the first days of two texts.
id: proceeds-2011-data-before-its-figure
date: 2011-08-31
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: computer_data, illegal_gain: 100}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2011-data-under-its-figure
date: 2011-09-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: computer_data, illegal_gain: 100}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2022-drugs-before-their-figure
date: 2022-03-05
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: insured_drugs}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2022-drugs-under-their-figure
date: 2022-03-06
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: insured_drugs}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2023-animals-49
date: 2023-01-10
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: hunted_animals, animals: 49}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: proceeds-2023-animals-50
date: 2023-01-10
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 1000, goods: hunted_animals, animals: 50}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2025-high-threshold-times-2
date: 2025-10-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 5000000, high_threshold_predicate: true, times: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2025-high-threshold-times-3
date: 2025-10-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 5000000, high_threshold_predicate: true, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
---
id: proceeds-2025-times-2
date: 2025-10-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 500000, times: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "1"}}]}
---
id: proceeds-2025-times-3
date: 2025-10-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 500000, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"312": "2"}}]}
