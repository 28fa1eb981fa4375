id: gambling-rake-5000
date: 2019-05-01
facts: [{actor: 甲, action: run_gambling, conditions: {fault: intent, for_profit: true, organised: true, gamblers: 3, rake: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.1": "1"}, statuses: {"303.4": excluded}, charges: [赌博罪]}]}
---
id: gambling-rake-4999
date: 2019-05-01
facts: [{actor: 甲, action: run_gambling, conditions: {fault: intent, for_profit: true, organised: true, gamblers: 3, rake: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gambling-rake-added-up
date: 2019-05-01
facts:
  - {actor: 甲, action: run_gambling, act: a1, conditions: {fault: intent, for_profit: true, organised: true, gamblers: 3, rake: 3000}}
  - {actor: 甲, action: run_gambling, act: a2, conditions: {fault: intent, for_profit: true, organised: true, gamblers: 3, rake: 2000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.1": "1"}}]}
---
id: gambling-two-gamblers
date: 2019-05-01
facts: [{actor: 甲, action: run_gambling, conditions: {fault: intent, for_profit: true, organised: true, gamblers: 2, rake: 9000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gambling-stakes-50000
date: 2019-05-01
facts: [{actor: 甲, action: run_gambling, conditions: {fault: intent, for_profit: true, organised: true, gamblers: 3, rake: 0, stakes: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.1": "1"}}]}
---
id: gambling-stakes-49999
date: 2019-05-01
facts: [{actor: 甲, action: run_gambling, conditions: {fault: intent, for_profit: true, organised: true, gamblers: 3, rake: 0, stakes: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gambling-twenty-gamblers
date: 2019-05-01
facts: [{actor: 甲, action: run_gambling, conditions: {fault: intent, for_profit: true, organised: true, gamblers: 20, rake: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.1": "1"}}]}
---
id: gambling-nineteen-gamblers
date: 2019-05-01
facts: [{actor: 甲, action: run_gambling, conditions: {fault: intent, for_profit: true, organised: true, gamblers: 19, rake: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gambling-ten-taken-abroad
date: 2019-05-01
facts: [{actor: 甲, action: run_gambling, conditions: {fault: intent, for_profit: true, organised: true, gamblers: 10, rake: 0, citizens_taken_abroad: 10, took_kickback: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.1": "1"}}]}
---
id: gambling-nine-taken-abroad
date: 2019-05-01
facts: [{actor: 甲, action: run_gambling, conditions: {fault: intent, for_profit: true, organised: true, gamblers: 9, rake: 0, citizens_taken_abroad: 9, took_kickback: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gambling-abroad-without-kickback
date: 2019-05-01
facts: [{actor: 甲, action: run_gambling, conditions: {fault: intent, for_profit: true, organised: true, gamblers: 10, rake: 0, citizens_taken_abroad: 10}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gambling-for-a-living
date: 2019-05-01
facts: [{actor: 甲, action: run_gambling, conditions: {fault: intent, for_profit: true, organised: false, gamblers: 3, rake: 0, gambles_for_living: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.1": "1"}}]}
---
id: gambling-for-fun
date: 2019-05-01
facts: [{actor: 甲, action: run_gambling, conditions: {fault: intent, for_profit: false, organised: true, gamblers: 3, rake: 0, stakes: 80000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: gambling-by-functionary
date: 2019-05-01
facts: [{actor: 甲, action: run_gambling, conditions: {fault: intent, for_profit: true, organised: true, gamblers: 3, rake: 5000, in_public_service: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.1": "1"}, statuses: {"303.4": established}}]}
---
id: gambling-with-minors
date: 2019-05-01
facts: [{actor: 甲, action: run_gambling, conditions: {fault: intent, for_profit: true, organised: true, gamblers: 3, rake: 5000, involved_minors: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.1": "1"}, statuses: {"303.4": established}}]}
---
id: casino-before-amendment-6
date: 2006-06-28
facts: [{actor: 甲, action: open_casino, conditions: {fault: intent, operated: true, for_profit: true, venue: premises}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.1": "1"}, charges: [赌博罪]}]}
---
id: casino-from-amendment-6
date: 2006-06-29
facts: [{actor: 甲, action: open_casino, conditions: {fault: intent, operated: true, for_profit: true, venue: premises}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.2": "1"}, charges: [开设赌场罪]}]}
---
id: casino-serious-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: open_casino, conditions: {fault: intent, operated: true, for_profit: true, venue: premises, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.2": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: casino-serious-from-amendment-11
date: 2021-03-01
facts: [{actor: 甲, action: open_casino, conditions: {fault: intent, operated: true, for_profit: true, venue: premises, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.2": "2"}, range: [{sanction: fixed_term, min_months: 60, max_months: 120}]}]}
---
id: casino-keeps-milder-old-law
date: 2021-02-28
judged: 2021-09-01
facts: [{actor: 甲, action: open_casino, conditions: {fault: intent, operated: true, for_profit: true, venue: premises, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.2": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: casino-machines
date: 2019-05-01
facts: [{actor: 甲, action: open_casino, conditions: {fault: intent, operated: true, for_profit: true, venue: machines}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.2": "1"}}]}
---
id: casino-website-agent
date: 2019-05-01
facts: [{actor: 甲, action: open_casino, conditions: {fault: intent, operated: true, for_profit: true, venue: website_agent}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.2": "1"}}]}
---
id: casino-card-room
date: 2019-05-01
facts: [{actor: 甲, action: open_casino, conditions: {fault: intent, operated: true, for_profit: true, venue: card_room}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: casino-mere-visitor
date: 2019-05-01
facts: [{actor: 甲, action: open_casino, conditions: {fault: intent, operated: false, for_profit: true, venue: premises}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: overseas-gambling-on-first-day
date: 2021-03-01
facts: [{actor: 甲, action: organise_overseas_gambling, conditions: {fault: intent, chinese_citizens: true, gambling_abroad: true, huge_or_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.3": "1"}}]}
---
id: overseas-gambling-day-before
date: 2021-02-28
facts: [{actor: 甲, action: organise_overseas_gambling, conditions: {fault: intent, chinese_citizens: true, gambling_abroad: true, huge_or_serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: overseas-gambling-awaits-finding
date: 2021-03-01
facts: [{actor: 甲, action: organise_overseas_gambling, conditions: {fault: intent, chinese_citizens: true, gambling_abroad: true}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"303.3": "1"}}]}
---
id: overseas-gambling-serious
date: 2021-03-01
facts: [{actor: 甲, action: organise_overseas_gambling, conditions: {fault: intent, chinese_citizens: true, gambling_abroad: true, huge_or_serious: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"303.3": "2"}, range: [{sanction: fixed_term, min_months: 60, max_months: 120}]}]}
---
id: overseas-gambling-foreigners
date: 2021-03-01
facts: [{actor: 甲, action: organise_overseas_gambling, conditions: {fault: intent, chinese_citizens: false, gambling_abroad: true, huge_or_serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
