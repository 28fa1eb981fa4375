id: 2-ordinary-relics-in-2015
date: 2015-12-31
facts:
  - {actor: 甲, action: steal, act: a1, conditions: {fault: intent, value: 0, ordinary_relics: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: 3-ordinary-relics-in-2015
date: 2015-12-31
facts:
  - {actor: 甲, action: steal, act: a1, conditions: {fault: intent, value: 0, ordinary_relics: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: 2-grade-three-relics-in-2015
date: 2015-12-31
facts:
  - {actor: 甲, action: steal, act: a1, conditions: {fault: intent, value: 0, grade_three_relics: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: 3-grade-three-relics-in-2015
date: 2015-12-31
facts:
  - {actor: 甲, action: steal, act: a1, conditions: {fault: intent, value: 0, grade_three_relics: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "3"}}]}
---
id: 4-ordinary-relics-in-2016
date: 2016-01-01
facts:
  - {actor: 甲, action: steal, act: a1, conditions: {fault: intent, value: 0, ordinary_relics: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: 5-ordinary-relics-in-2016
date: 2016-01-01
facts:
  - {actor: 甲, action: steal, act: a1, conditions: {fault: intent, value: 0, ordinary_relics: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: 4-grade-three-relics-in-2016
date: 2016-01-01
facts:
  - {actor: 甲, action: steal, act: a1, conditions: {fault: intent, value: 0, grade_three_relics: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: 5-grade-three-relics-in-2016
date: 2016-01-01
facts:
  - {actor: 甲, action: steal, act: a1, conditions: {fault: intent, value: 0, grade_three_relics: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "3"}}]}
---
id: relics-of-two-thefts-add-up
date: 2023-06-01
facts:
  - {actor: 甲, action: steal, act: a1, conditions: {fault: intent, value: 0, ordinary_relics: 2}}
  - {actor: 甲, action: steal, act: a2, conditions: {fault: intent, value: 0, ordinary_relics: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: steal-forgiven-may-be-remitted
date: 2023-06-01
facts:
  - {actor: 甲, action: steal, act: a1, conditions: {fault: intent, value: 10000, shows_remorse: true, made_restitution: true, forgiven_by_victim: true, slight: true}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{may_exempt: true}]}]}
---
id: steal-unforgiven-may-not
date: 2023-06-01
facts:
  - {actor: 甲, action: steal, act: a1, conditions: {fault: intent, value: 10000, shows_remorse: true, made_restitution: true, slight: true}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{may_exempt: false}]}]}
---
id: steal-of-a-huge-amount-may-not
date: 2023-06-01
facts:
  - {actor: 甲, action: steal, act: a1, conditions: {fault: intent, value: 100000, shows_remorse: true, made_restitution: true, forgiven_by_victim: true, slight: true}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{may_exempt: false}]}]}
---
id: defraud-forgiven-may-be-remitted
date: 2023-06-01
facts:
  - {actor: 甲, action: defraud, act: a1, conditions: {fault: intent, value: 10000, shows_remorse: true, made_restitution: true, forgiven_by_victim: true}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{may_exempt: true}]}]}
---
id: defraud-unforgiven-may-not
date: 2023-06-01
facts:
  - {actor: 甲, action: defraud, act: a1, conditions: {fault: intent, value: 10000, shows_remorse: true, made_restitution: true}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{may_exempt: false}]}]}
---
id: defraud-of-a-huge-amount-may-not
date: 2023-06-01
facts:
  - {actor: 甲, action: defraud, act: a1, conditions: {fault: intent, value: 100000, shows_remorse: true, made_restitution: true, forgiven_by_victim: true}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{may_exempt: false}]}]}
---
id: snatch-forgiven-may-be-remitted
date: 2023-06-01
facts:
  - {actor: 甲, action: snatch, act: a1, conditions: {fault: intent, value: 10000, shows_remorse: true, made_restitution: true, forgiven_by_victim: true}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{may_exempt: true}]}]}
---
id: snatch-unforgiven-may-not
date: 2023-06-01
facts:
  - {actor: 甲, action: snatch, act: a1, conditions: {fault: intent, value: 10000, shows_remorse: true, made_restitution: true}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{may_exempt: false}]}]}
---
id: snatch-of-a-huge-amount-may-not
date: 2023-06-01
facts:
  - {actor: 甲, action: snatch, act: a1, conditions: {fault: intent, value: 100000, shows_remorse: true, made_restitution: true, forgiven_by_victim: true}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{may_exempt: false}]}]}
---
id: extort-forgiven-may-be-remitted
date: 2023-06-01
facts:
  - {actor: 甲, action: extort, act: a1, conditions: {fault: intent, value: 10000, shows_remorse: true, made_restitution: true, forgiven_by_victim: true}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{may_exempt: true}]}]}
---
id: extort-unforgiven-may-not
date: 2023-06-01
facts:
  - {actor: 甲, action: extort, act: a1, conditions: {fault: intent, value: 10000, shows_remorse: true, made_restitution: true}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{may_exempt: false}]}]}
---
id: extort-of-a-huge-amount-may-not
date: 2023-06-01
facts:
  - {actor: 甲, action: extort, act: a1, conditions: {fault: intent, value: 100000, shows_remorse: true, made_restitution: true, forgiven_by_victim: true}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{may_exempt: false}]}]}
---
id: snatcher-who-wounds-may-not
date: 2023-06-01
facts:
  - {actor: 甲, action: snatch, act: a1, conditions: {fault: intent, value: 10000, harm: minor_injury, shows_remorse: true, made_restitution: true, forgiven_by_victim: true}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{may_exempt: false}]}]}
---
id: fraud-repaid-in-full-may-be-remitted
date: 2023-06-01
facts:
  - {actor: 甲, action: defraud, act: a1, conditions: {fault: intent, value: 10000, shows_remorse: true, repaid_in_full: true}}
expect: {defendants: [{name: 甲, verdict: guilty, counts: [{may_exempt: true}]}]}
---
id: fraud-by-5000-messages-is-an-attempt
date: 2023-06-01
facts:
  - {actor: 甲, action: defraud, act: a1, conditions: {fault: intent, value: 0, messages_sent: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}, cited: ["23", "52", "53", "266"]}]}
---
id: fraud-that-took-money-is-complete
date: 2023-06-01
facts:
  - {actor: 甲, action: defraud, act: a1, conditions: {fault: intent, value: 10000, messages_sent: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}, cited: ["52", "53", "266"]}]}
