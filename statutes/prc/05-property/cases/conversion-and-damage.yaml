id: conversion-large
date: 2021-06-01
facts: [{actor: 甲, action: keep_entrusted_property, conditions: {fault: intent, held_as: entrusted, refused_to_return: true, large: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [侵占罪], governing: {"270": "1"}}]}
---
id: conversion-huge-and-buried
date: 2021-06-01
facts: [{actor: 甲, action: keep_entrusted_property, conditions: {fault: intent, held_as: buried, refused_to_return: true, large: true, huge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"270": "2"}}]}
---
id: conversion-given-back
date: 2021-06-01
facts: [{actor: 甲, action: keep_entrusted_property, conditions: {fault: intent, held_as: entrusted, refused_to_return: false, large: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: conversion-no-complaint
date: 2021-06-01
facts: [{actor: 甲, action: keep_entrusted_property, conditions: {fault: intent, held_as: entrusted, refused_to_return: true, large: true, no_complaint: true}}]
expect: {defendants: [{name: 甲, verdict: barred}]}
---
id: damage-found-large
date: 2021-06-01
facts: [{actor: 甲, action: destroy_property, conditions: {fault: intent, anothers_property: true, value: 20000 yuan, large: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [故意毁坏财物罪], governing: {"275": "1"}}]}
---
id: damage-awaits-finding
date: 2021-06-01
facts: [{actor: 甲, action: destroy_property, conditions: {fault: intent, anothers_property: true, value: 20000 yuan}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"275": "1"}}]}
---
id: damage-found-not-large
date: 2021-06-01
facts: [{actor: 甲, action: destroy_property, conditions: {fault: intent, anothers_property: true, value: 20000 yuan, large: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: damage-otherwise-serious
date: 2021-06-01
facts: [{actor: 甲, action: destroy_property, conditions: {fault: intent, anothers_property: true, value: 20000 yuan, large: false, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"275": "1"}}]}
---
id: damage-found-huge
date: 2021-06-01
facts: [{actor: 甲, action: destroy_property, conditions: {fault: intent, anothers_property: true, value: 20000 yuan, huge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"275": "2"}}]}
---
id: damage-own-property
date: 2021-06-01
facts: [{actor: 甲, action: destroy_property, conditions: {fault: intent, anothers_property: false, value: 20000 yuan, large: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: damage-negligent
date: 2021-06-01
facts: [{actor: 甲, action: destroy_property, conditions: {fault: negligence, anothers_property: true, value: 20000 yuan, large: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sabotage-plain
date: 2021-06-01
facts: [{actor: 甲, action: sabotage_production, conditions: {fault: intent, method: machinery, personal_motive: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"276": "1"}}]}
---
id: sabotage-serious
date: 2021-06-01
facts: [{actor: 甲, action: sabotage_production, conditions: {fault: intent, method: machinery, personal_motive: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"276": "2"}}]}
---
id: sabotage-no-private-motive
date: 2021-06-01
facts: [{actor: 甲, action: sabotage_production, conditions: {fault: intent, method: machinery, personal_motive: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
