id: trafficking-woman
date: 2020-06-01
facts: [{actor: 甲, action: traffic_person, conditions: {fault: intent, conduct: sell, to_sell: true, victim: woman}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [拐卖妇女罪], governing: {"240": "1"}}]}
---
id: trafficking-child
date: 2020-06-01
facts: [{actor: 甲, action: traffic_person, conditions: {fault: intent, conduct: relay, to_sell: true, victim: child}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [拐卖儿童罪], governing: {"240": "1"}}]}
---
id: trafficking-man
date: 2020-06-01
facts: [{actor: 甲, action: traffic_person, conditions: {fault: intent, conduct: sell, to_sell: true, victim: man}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: trafficking-not-for-sale
date: 2020-06-01
facts: [{actor: 甲, action: traffic_person, conditions: {fault: intent, conduct: abduct, to_sell: false, victim: woman}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: trafficking-two
date: 2020-06-01
facts: [{actor: 甲, action: traffic_person, conditions: {fault: intent, conduct: sell, to_sell: true, victim: woman, victims: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"240": "1"}}]}
---
id: trafficking-three
date: 2020-06-01
facts:
  - {actor: 甲, action: traffic_person, act: act1, conditions: {fault: intent, conduct: sell, to_sell: true, victim: woman, victims: 2}}
  - {actor: 甲, action: traffic_person, act: act2, conditions: {fault: intent, conduct: sell, to_sell: true, victim: child}}
expect: {defendants: [{name: 甲, verdict: guilty, charges: [拐卖妇女、儿童罪], governing: {"240": "2"}}]}
---
id: trafficking-abroad
date: 2020-06-01
facts: [{actor: 甲, action: traffic_person, conditions: {fault: intent, conduct: sell, to_sell: true, victim: woman, sold_abroad: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"240": "2"}}]}
---
id: trafficking-stolen-infant
date: 2020-06-01
facts: [{actor: 甲, action: traffic_person, conditions: {fault: intent, conduct: sell, to_sell: true, victim: child, stole_infant: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"240": "2"}}]}
---
id: trafficking-ringleader
date: 2020-06-01
facts: [{actor: 甲, action: traffic_person, conditions: {fault: intent, conduct: sell, to_sell: true, victim: woman, role: ringleader, in_criminal_group: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"240": "2"}}]}
---
id: trafficking-especially-serious
date: 2020-06-01
facts: [{actor: 甲, action: traffic_person, conditions: {fault: intent, conduct: sell, to_sell: true, victim: woman, victims: 9, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"240": "3"}}]}
---
id: buying-child
date: 2020-06-01
facts: [{actor: 甲, action: buy_trafficked_person, conditions: {fault: intent, knew_trafficked: true, victim: child}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [收买被拐卖的儿童罪], governing: {"241": "1"}, statuses: {"241.6": excluded}}]}
---
id: buying-unknowing
date: 2020-06-01
facts: [{actor: 甲, action: buy_trafficked_person, conditions: {fault: intent, knew_trafficked: false, victim: child}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: buying-resold
date: 2020-06-01
facts: [{actor: 甲, action: buy_trafficked_person, conditions: {fault: intent, knew_trafficked: true, victim: child, resold: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"240": "1"}, statuses: {"241.5": established}}]}
---
id: buying-child-released
date: 2020-06-01
facts: [{actor: 甲, action: buy_trafficked_person, conditions: {fault: intent, knew_trafficked: true, victim: child, allowed_rescue: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"241": "1"}, statuses: {"241.6/1": established}}]}
---
id: buying-child-mistreated
date: 2020-06-01
facts: [{actor: 甲, action: buy_trafficked_person, conditions: {fault: intent, knew_trafficked: true, victim: child, allowed_rescue: true, mistreated: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"241": "1"}, statuses: {"241.6": excluded}}]}
---
id: buying-woman-released
date: 2015-11-01
facts: [{actor: 甲, action: buy_trafficked_person, conditions: {fault: intent, knew_trafficked: true, victim: woman, allowed_rescue: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"241": "1"}, statuses: {"241.6/2": established}}]}
---
id: buying-woman-released-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: buy_trafficked_person, conditions: {fault: intent, knew_trafficked: true, victim: woman, allowed_rescue: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"241": "1"}, statuses: {"241.6/1": established}}]}
---
id: rescue-hindered-by-force
date: 2020-06-01
facts: [{actor: 甲, action: obstruct_rescue, conditions: {fault: intent, official_rescue: true, violence_or_threat: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [妨害公务罪], governing: {"242.1": "1"}}]}
---
id: rescue-crowd-leader
date: 2020-06-01
facts: [{actor: 甲, action: obstruct_rescue, conditions: {fault: intent, official_rescue: true, violence_or_threat: true, crowd_gathered: true, role: ringleader}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"242.2": "1"}}]}
---
id: rescue-peaceful-follower
date: 2020-06-01
facts: [{actor: 甲, action: obstruct_rescue, conditions: {fault: intent, official_rescue: true, violence_or_threat: false, crowd_gathered: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: trafficking-leader-of-no-group
date: 2023-06-01
facts:
  - {actor: 甲, action: traffic_person, act: act1, conditions: {fault: intent, conduct: sell, to_sell: true, victim: woman, role: ringleader}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"240": "1"}}]}
