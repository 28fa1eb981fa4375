# Art. 363: five times the top of a province's band is the gravest bracket everywhere.
id: made-2019-audio-4999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, made: true, for_profit: true, medium: physical, audio_discs: 4999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: made-2019-audio-5000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, made: true, for_profit: true, medium: physical, audio_discs: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: made-2019-books-4999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, made: true, for_profit: true, medium: physical, books: 4999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: made-2019-books-5000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, made: true, for_profit: true, medium: physical, books: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: made-2019-photos-24999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, made: true, for_profit: true, medium: physical, photos: 24999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: made-2019-photos-25000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, made: true, for_profit: true, medium: physical, photos: 25000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: sold-2019-audio-9999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: physical, audio_discs: 9999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: sold-2019-audio-10000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: physical, audio_discs: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: sold-2019-books-9999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: physical, books: 9999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: sold-2019-books-10000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: physical, books: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: sold-2019-photos-49999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: physical, photos: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: sold-2019-photos-50000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: physical, photos: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: sold-2019-gain-249999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: physical, illegal_gain: 249999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: sold-2019-gain-250000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: physical, illegal_gain: 250000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: spread-2019-screenings-499
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: physical, screenings: 499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: spread-2019-screenings-500
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: physical, screenings: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: spread-2019-recipients-9999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: physical, recipients: 9999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: spread-2019-recipients-10000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: physical, recipients: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
