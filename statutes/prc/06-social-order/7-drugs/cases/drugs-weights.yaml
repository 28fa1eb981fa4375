id: heroin-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 9.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: heroin-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 10 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: heroin-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 49.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: heroin-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 50 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: opium-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: opium, weight: 199.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: opium-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: opium, weight: 200 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: opium-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: opium, weight: 999.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: opium-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: opium, weight: 1000 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: cocaine-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: cocaine, weight: 9.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: cocaine-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: cocaine, weight: 10 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: cocaine-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: cocaine, weight: 49.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: cocaine-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: cocaine, weight: 50 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: morphine-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: morphine, weight: 19.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: morphine-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: morphine, weight: 20 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: morphine-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: morphine, weight: 99.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: morphine-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: morphine, weight: 100 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: fentanyl-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: fentanyl, weight: 24.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: fentanyl-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: fentanyl, weight: 25 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: fentanyl-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: fentanyl, weight: 124.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: fentanyl-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: fentanyl, weight: 125 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: methcathinone-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: methcathinone, weight: 39.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: methcathinone-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: methcathinone, weight: 40 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: methcathinone-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: methcathinone, weight: 199.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: methcathinone-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: methcathinone, weight: 200 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: dihydroetorphine-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: dihydroetorphine, weight: 1.99 mg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: dihydroetorphine-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: dihydroetorphine, weight: 2 mg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: dihydroetorphine-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: dihydroetorphine, weight: 9.99 mg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: dihydroetorphine-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: dihydroetorphine, weight: 10 mg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: pethidine-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: pethidine, weight: 49.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: pethidine-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: pethidine, weight: 50 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: pethidine-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: pethidine, weight: 249.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: pethidine-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: pethidine, weight: 250 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: ketamine-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: ketamine, weight: 99.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: ketamine-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: ketamine, weight: 100 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: ketamine-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: ketamine, weight: 499.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: ketamine-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: ketamine, weight: 500 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: methadone-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: methadone, weight: 199.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: methadone-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: methadone, weight: 200 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: methadone-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: methadone, weight: 999.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: methadone-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: methadone, weight: 1000 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: tramadol-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: tramadol, weight: 399.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: tramadol-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: tramadol, weight: 400 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: tramadol-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: tramadol, weight: 1999.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: tramadol-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: tramadol, weight: 2000 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: cannabis-oil-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: cannabis_oil, weight: 0.99 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: cannabis-oil-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: cannabis_oil, weight: 1 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: cannabis-oil-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: cannabis_oil, weight: 4.99 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: cannabis-oil-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: cannabis_oil, weight: 5 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: cannabis-resin-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: cannabis_resin, weight: 1.99 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: cannabis-resin-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: cannabis_resin, weight: 2 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: cannabis-resin-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: cannabis_resin, weight: 9.99 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: cannabis-resin-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: cannabis_resin, weight: 10 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: cannabis-leaf-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: cannabis_leaf, weight: 29.99 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: cannabis-leaf-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: cannabis_leaf, weight: 30 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: cannabis-leaf-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: cannabis_leaf, weight: 149.99 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: cannabis-leaf-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: cannabis_leaf, weight: 150 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: codeine-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: codeine, weight: 0.99 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: codeine-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: codeine, weight: 1 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: codeine-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: codeine, weight: 4.99 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: codeine-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: codeine, weight: 5 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: triazolam-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: triazolam, weight: 9.99 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: triazolam-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: triazolam, weight: 10 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: triazolam-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: triazolam, weight: 49.99 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: triazolam-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: triazolam, weight: 50 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: khat-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: khat, weight: 19.99 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: khat-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: khat, weight: 20 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: khat-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: khat, weight: 99.99 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: khat-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: khat, weight: 100 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: caffeine-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: caffeine, weight: 39.99 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: caffeine-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: caffeine, weight: 40 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: caffeine-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: caffeine, weight: 199.99 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: caffeine-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: caffeine, weight: 200 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: barbital-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: barbital, weight: 49.99 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: barbital-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: barbital, weight: 50 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: barbital-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: barbital, weight: 249.99 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: barbital-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: barbital, weight: 250 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: diazepam-under-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: diazepam, weight: 99.99 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: diazepam-at-lower
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: diazepam, weight: 100 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: diazepam-under-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: diazepam, weight: 499.99 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: diazepam-at-upper
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: diazepam, weight: 500 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
