# Both sides of each quantity in §841(b).
id: heroin-99.9g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 99.9 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": C}}]}
---
id: heroin-100g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 100 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: heroin-999g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 999 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: heroin-1kg
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 1 kg}}]
expect: {defendants: [{name: Dee, governing: {"841.1": A}}]}
---
id: cocaine-499g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: cocaine, weight: 499 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": C}}]}
---
id: cocaine-500g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: cocaine, weight: 500 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: cocaine-4999g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: cocaine, weight: 4999 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: cocaine-5kg
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: cocaine, weight: 5 kg}}]
expect: {defendants: [{name: Dee, governing: {"841.1": A}}]}
---
id: crack-27.9g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: crack, weight: 27.9 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": C}}]}
---
id: crack-28g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: crack, weight: 28 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: crack-279g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: crack, weight: 279 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: crack-280g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: crack, weight: 280 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": A}}]}
---
id: pcp-99g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: pcp, weight: 99 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": C}}]}
---
id: pcp-100g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: pcp, weight: 100 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: pcp-999g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: pcp, weight: 999 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: pcp-1kg
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: pcp, weight: 1 kg}}]
expect: {defendants: [{name: Dee, governing: {"841.1": A}}]}
---
id: lsd-999mg
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: lsd, weight: 999 mg}}]
expect: {defendants: [{name: Dee, governing: {"841.1": C}}]}
---
id: lsd-1g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: lsd, weight: 1 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: lsd-9.9g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: lsd, weight: 9.9 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: lsd-10g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: lsd, weight: 10 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": A}}]}
---
id: fentanyl-39g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: fentanyl, weight: 39 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": C}}]}
---
id: fentanyl-40g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: fentanyl, weight: 40 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: fentanyl-399g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: fentanyl, weight: 399 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: fentanyl-400g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: fentanyl, weight: 400 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": A}}]}
---
id: fentanyl_analogue-9.9g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: fentanyl_analogue, weight: 9.9 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": C}}]}
---
id: fentanyl_analogue-10g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: fentanyl_analogue, weight: 10 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: fentanyl_analogue-99g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: fentanyl_analogue, weight: 99 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: fentanyl_analogue-100g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: fentanyl_analogue, weight: 100 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": A}}]}
---
id: marihuana-99kg
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: marihuana, weight: 99 kg}}]
expect: {defendants: [{name: Dee, governing: {"841.1": C}}]}
---
id: marihuana-100kg
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: marihuana, weight: 100 kg}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: marihuana-999kg
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: marihuana, weight: 999 kg}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: marihuana-1000kg
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: marihuana, weight: 1000 kg}}]
expect: {defendants: [{name: Dee, governing: {"841.1": A}}]}
---
id: methamphetamine-49g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: methamphetamine, weight: 49 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": C}}]}
---
id: methamphetamine-50g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: methamphetamine, weight: 50 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: methamphetamine-499g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: methamphetamine, weight: 499 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: methamphetamine-500g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: methamphetamine, weight: 500 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": A}}]}
---
id: pure-pcp-9g
date: 2024-03-01
facts: [{actor: Dee, action: possess_to_supply, conditions: {knowingly: true, substance: pcp, weight: 20 g, pure_weight: 9 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": C}}]}
---
id: pure-pcp-10g
date: 2024-03-01
facts: [{actor: Dee, action: possess_to_supply, conditions: {knowingly: true, substance: pcp, weight: 20 g, pure_weight: 10 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: pure-pcp-99g
date: 2024-03-01
facts: [{actor: Dee, action: possess_to_supply, conditions: {knowingly: true, substance: pcp, weight: 120 g, pure_weight: 99 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: pure-pcp-100g
date: 2024-03-01
facts: [{actor: Dee, action: possess_to_supply, conditions: {knowingly: true, substance: pcp, weight: 120 g, pure_weight: 100 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": A}}]}
---
id: pure-methamphetamine-4.9g
date: 2024-03-01
facts: [{actor: Dee, action: possess_to_supply, conditions: {knowingly: true, substance: methamphetamine, weight: 8 g, pure_weight: 4.9 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": C}}]}
---
id: pure-methamphetamine-5g
date: 2024-03-01
facts: [{actor: Dee, action: possess_to_supply, conditions: {knowingly: true, substance: methamphetamine, weight: 8 g, pure_weight: 5 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: pure-methamphetamine-49g
date: 2024-03-01
facts: [{actor: Dee, action: possess_to_supply, conditions: {knowingly: true, substance: methamphetamine, weight: 60 g, pure_weight: 49 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: pure-methamphetamine-50g
date: 2024-03-01
facts: [{actor: Dee, action: possess_to_supply, conditions: {knowingly: true, substance: methamphetamine, weight: 60 g, pure_weight: 50 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": A}}]}
---
id: plants-49
date: 2024-03-01
facts: [{actor: Dee, action: manufacture, conditions: {knowingly: true, substance: marihuana, weight: 5 kg, plants: 49}}]
expect: {defendants: [{name: Dee, governing: {"841.1": D}}]}
---
id: plants-50
date: 2024-03-01
facts: [{actor: Dee, action: manufacture, conditions: {knowingly: true, substance: marihuana, weight: 5 kg, plants: 50}}]
expect: {defendants: [{name: Dee, governing: {"841.1": C}}]}
---
id: plants-99
date: 2024-03-01
facts: [{actor: Dee, action: manufacture, conditions: {knowingly: true, substance: marihuana, weight: 5 kg, plants: 99}}]
expect: {defendants: [{name: Dee, governing: {"841.1": C}}]}
---
id: plants-100
date: 2024-03-01
facts: [{actor: Dee, action: manufacture, conditions: {knowingly: true, substance: marihuana, weight: 5 kg, plants: 100}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: plants-999
date: 2024-03-01
facts: [{actor: Dee, action: manufacture, conditions: {knowingly: true, substance: marihuana, weight: 5 kg, plants: 999}}]
expect: {defendants: [{name: Dee, governing: {"841.1": B}}]}
---
id: plants-1000
date: 2024-03-01
facts: [{actor: Dee, action: manufacture, conditions: {knowingly: true, substance: marihuana, weight: 5 kg, plants: 1000}}]
expect: {defendants: [{name: Dee, governing: {"841.1": A}}]}
---
id: marihuana-49kg
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: marihuana, weight: 49 kg}}]
expect: {defendants: [{name: Dee, governing: {"841.1": D}}]}
---
id: marihuana-50kg
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: marihuana, weight: 50 kg}}]
expect: {defendants: [{name: Dee, governing: {"841.1": C}}]}
---
id: hashish-9.9kg
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: hashish, weight: 9.9 kg}}]
expect: {defendants: [{name: Dee, governing: {"841.1": D}}]}
---
id: hashish-10kg
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: hashish, weight: 10 kg}}]
expect: {defendants: [{name: Dee, governing: {"841.1": C}}]}
---
id: hashish_oil-999g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: hashish_oil, weight: 999 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": D}}]}
---
id: hashish_oil-1kg
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: hashish_oil, weight: 1 kg}}]
expect: {defendants: [{name: Dee, governing: {"841.1": C}}]}
---
id: flunitrazepam-0.9g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: flunitrazepam, weight: 0.9 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": IV}}]}
---
id: flunitrazepam-1g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: flunitrazepam, weight: 1 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": C}}]}
---
id: ghb-5g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: ghb, weight: 5 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": C}}]}
---
id: schedule_3-5g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: schedule_3, weight: 5 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": E}}]}
---
id: schedule_4-5g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: schedule_4, weight: 5 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": IV}}]}
---
id: schedule_5-5g
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: schedule_5, weight: 5 g}}]
expect: {defendants: [{name: Dee, governing: {"841.1": V}}]}
