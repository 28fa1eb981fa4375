id: extortion-1999
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 1999 yuan}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: extortion-2000
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 2000 yuan}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"274": "1"}}]}
---
id: extortion-4999
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 4999 yuan}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"274": "1"}}]}
---
id: extortion-5000
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 5000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [敲诈勒索罪], governing: {"274": "1"}}]}
---
id: extortion-29999
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 29999 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"274": "1"}, statuses: {"274/2": excluded}}]}
---
id: extortion-30000
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 30000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"274": "1"}, statuses: {"274/2": open}}]}
---
id: extortion-99999
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 99999 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"274": "1"}}]}
---
id: extortion-100000
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 100000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"274": "2"}}]}
---
id: extortion-299999
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 299999 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"274": "2"}, statuses: {"274/3": excluded}}]}
---
id: extortion-300000
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 300000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"274": "2"}, statuses: {"274/3": open}}]}
---
id: extortion-499999
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 499999 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"274": "2"}}]}
---
id: extortion-500000
date: 2011-05-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 500000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"274": "3"}, range: [{sanction: fixed_term, min_months: 120, max_months: 180}]}]}
---
id: extortion-500000-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 500000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"274": "2"}}]}
---
id: extortion-prior-999
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 999 yuan, prior_extortion_conviction: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: extortion-prior-2499
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 2499 yuan, prior_extortion_conviction: true}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: extortion-prior-2500
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 2500 yuan, prior_extortion_conviction: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"274": "1"}}]}
---
id: extortion-gang-79999
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 79999 yuan, in_gang_name: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"274": "1"}}]}
---
id: extortion-gang-80000
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 80000 yuan, in_gang_name: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"274": "2"}}]}
---
id: extortion-gang-399999
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 399999 yuan, in_gang_name: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"274": "2"}}]}
---
id: extortion-gang-400000
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 400000 yuan, in_gang_name: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"274": "3"}}]}
---
id: extortion-twice
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 300 yuan, times: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: extortion-three-times
date: 2011-05-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 300 yuan, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"274": "1"}}]}
---
id: extortion-three-times-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 300 yuan, times: 3}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: extortion-three-over-two-years
date: 2019-06-01
facts:
  - {actor: 甲, action: extort, act: act1, date: 2017-05-31, conditions: {fault: intent, value: 100 yuan}}
  - {actor: 甲, action: extort, act: act2, conditions: {fault: intent, value: 200 yuan, times: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: extortion-attempt
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 8000 yuan, stage: attempt}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"274": "1"}}]}
---
id: extortion-forgiven-by-relative
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 8000 yuan, relative_forgave: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: extortion-provoked
date: 2019-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 8000 yuan, victim_provoked: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"274": "1"}, statuses: {"274.2/2": established}}]}
