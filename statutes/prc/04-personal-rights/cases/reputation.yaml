id: false-accusation-serious
date: 2020-06-01
facts: [{actor: 甲, action: accuse_falsely, conditions: {fault: intent, fabricated: true, sought_prosecution: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"243": "1"}, statuses: {"243.2": excluded}}]}
---
id: false-accusation-mistaken
date: 2020-06-01
facts: [{actor: 甲, action: accuse_falsely, conditions: {fault: intent, fabricated: false, sought_prosecution: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: false-accusation-grave-result-by-official
date: 2020-06-01
facts: [{actor: 甲, action: accuse_falsely, conditions: {fault: intent, fabricated: true, sought_prosecution: true, serious: true, grave_result: true, state_organ_staff: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"243": "2"}, statuses: {"243.2": established}}]}
---
id: insult-serious
date: 2020-06-01
facts: [{actor: 甲, action: insult, conditions: {fault: intent, openly: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [侮辱罪], governing: {"246.1": "1"}}]}
---
id: insult-in-private
date: 2020-06-01
facts: [{actor: 甲, action: insult, conditions: {fault: intent, openly: false, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: insult-no-complaint
date: 2020-06-01
facts: [{actor: 甲, action: insult, conditions: {fault: intent, openly: true, serious: true, no_complaint: true}}]
expect: {defendants: [{name: 甲, verdict: barred}]}
---
id: insult-no-complaint-but-public-harm
date: 2020-06-01
facts: [{actor: 甲, action: insult, conditions: {fault: intent, openly: true, serious: true, no_complaint: true, harms_public_order: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"246.1": "1"}}]}
---
id: defamation-5000-views
date: 2020-06-01
facts: [{actor: 甲, action: defame, conditions: {fault: intent, fabricated: true, online: true, serious: false, views: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [诽谤罪], governing: {"246.2": "1"}}]}
---
id: defamation-4999-views
date: 2020-06-01
facts: [{actor: 甲, action: defame, conditions: {fault: intent, fabricated: true, online: true, serious: false, views: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: defamation-500-reposts
date: 2020-06-01
facts: [{actor: 甲, action: defame, conditions: {fault: intent, fabricated: true, online: true, serious: false, reposts: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"246.2": "1"}}]}
---
id: defamation-499-reposts
date: 2020-06-01
facts: [{actor: 甲, action: defame, conditions: {fault: intent, fabricated: true, online: true, serious: false, reposts: 499}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: defamation-views-add-up-within-a-year
date: 2020-06-01
facts:
  - {actor: 甲, action: defame, act: act1, date: 2019-07-01, conditions: {fault: intent, fabricated: true, online: true, serious: false, views: 3000}}
  - {actor: 甲, action: defame, act: act2, conditions: {fault: intent, fabricated: true, online: true, serious: false, views: 2000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"246.2": "1"}}]}
---
id: defamation-views-a-year-apart
date: 2020-06-01
facts:
  - {actor: 甲, action: defame, act: act1, date: 2019-05-01, conditions: {fault: intent, fabricated: true, online: true, serious: false, views: 3000}}
  - {actor: 甲, action: defame, act: act2, conditions: {fault: intent, fabricated: true, online: true, serious: false, views: 2000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: defamation-knowingly-passed-on
date: 2020-06-01
facts: [{actor: 甲, action: defame, conditions: {fault: intent, fabricated: false, online: true, serious: false, knew_fabricated: true, vile_spreading: true, views: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"246.2": "1"}}]}
---
id: defamation-unrest-needs-no-complaint
date: 2020-06-01
facts: [{actor: 甲, action: defame, conditions: {fault: intent, fabricated: true, online: true, serious: false, views: 5000, no_complaint: true, caused_unrest: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"246.2": "1"}}]}
