id: symbol-flag
date: 2017-11-04
facts: [{actor: 甲, action: insult_national_symbol, conditions: {fault: intent, in_public: true, desecrated: true, symbol: flag}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"299": "1"}, charges: [侮辱国旗罪]}]}
---
id: symbol-flag-at-home
date: 2017-11-04
facts: [{actor: 甲, action: insult_national_symbol, conditions: {fault: intent, in_public: false, desecrated: true, symbol: flag}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: symbol-anthem-from-amendment-10
date: 2017-11-04
facts: [{actor: 甲, action: insult_national_symbol, conditions: {fault: intent, in_public: true, desecrated: true, symbol: anthem, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"299": "1"}, charges: [侮辱国歌罪]}]}
---
id: symbol-anthem-before-amendment-10
date: 2017-11-03
facts: [{actor: 甲, action: insult_national_symbol, conditions: {fault: intent, in_public: true, desecrated: true, symbol: anthem, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: symbol-anthem-not-serious
date: 2017-11-04
facts: [{actor: 甲, action: insult_national_symbol, conditions: {fault: intent, in_public: true, desecrated: true, symbol: anthem, serious: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: martyr-on-first-day
date: 2021-03-01
facts: [{actor: 甲, action: defame_martyr, conditions: {fault: intent, hero_or_martyr: true, harmed_public_interest: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"299-1": "1"}}]}
---
id: martyr-day-before
date: 2021-02-28
facts: [{actor: 甲, action: defame_martyr, conditions: {fault: intent, hero_or_martyr: true, harmed_public_interest: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: group-sex-ringleader
date: 2019-05-01
facts: [{actor: 甲, action: join_group_sex, conditions: {fault: intent, in_crowd: true, role: ringleader}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"301.1": "1"}}]}
---
id: group-sex-three-times
date: 2019-05-01
facts: [{actor: 甲, action: join_group_sex, conditions: {fault: intent, in_crowd: true, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"301.1": "1"}}]}
---
id: group-sex-twice
date: 2019-05-01
facts: [{actor: 甲, action: join_group_sex, conditions: {fault: intent, in_crowd: true, times: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: group-sex-minor-lured
date: 2019-05-01
facts: [{actor: 甲, action: join_group_sex, conditions: {fault: intent, in_crowd: true, lured_minor: true, role: ringleader}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"301.2": "1"}, statuses: {"301.3": established}}]}
---
id: remains-ashes-from-amendment-9
date: 2015-11-01
facts: [{actor: 甲, action: violate_remains, conditions: {fault: intent, stole: true, remains: ashes}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"302": "1"}, charges: [盗窃骨灰罪]}]}
---
id: remains-ashes-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: violate_remains, conditions: {fault: intent, stole: true, remains: ashes}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: remains-corpse-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: violate_remains, conditions: {fault: intent, stole: true, remains: corpse}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"302": "1"}, charges: [盗窃尸体罪]}]}
---
id: mail-held-up
date: 2019-05-01
facts: [{actor: 甲, action: delay_mail, conditions: {fault: intent, postal_worker: true, grossly_irresponsible: true, heavy_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"304": "1"}}]}
---
id: mail-forgotten
date: 2019-05-01
facts: [{actor: 甲, action: delay_mail, conditions: {fault: negligence, postal_worker: true, grossly_irresponsible: true, heavy_loss: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
