id: confinement-plain
date: 2020-06-01
facts: [{actor: 甲, action: confine, conditions: {fault: intent, unlawful: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [非法拘禁罪], governing: {"238.1": "1"}, statuses: {"238.4": excluded}}]}
---
id: confinement-lawful
date: 2020-06-01
facts: [{actor: 甲, action: confine, conditions: {fault: intent, unlawful: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: confinement-at-15
date: 2020-06-01
facts: [{actor: 甲, action: confine, conditions: {fault: intent, unlawful: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: confinement-for-debt
date: 2020-06-01
facts: [{actor: 甲, action: confine, conditions: {fault: intent, unlawful: true, to_collect_debt: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"238.1": "1"}, statuses: {"238.4/3": established}}]}
---
id: confinement-beating
date: 2020-06-01
facts: [{actor: 甲, action: confine, conditions: {fault: intent, unlawful: true, beat_or_humiliated: true, harm: minor_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"238.1": "1"}, statuses: {"238.4/1": established}}]}
---
id: confinement-by-official
date: 2020-06-01
facts: [{actor: 甲, action: confine, conditions: {fault: intent, unlawful: true, state_organ_staff: true, abused_office: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"238.1": "1"}, statuses: {"238.4/2": established}}]}
---
id: confinement-serious-injury
date: 2020-06-01
facts: [{actor: 甲, action: confine, conditions: {fault: intent, unlawful: true, harm: serious_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"238.1": "2"}}]}
---
id: confinement-death
date: 2020-06-01
facts: [{actor: 甲, action: confine, conditions: {fault: intent, unlawful: true, harm: death}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"238.1": "3"}}]}
---
id: confinement-violence-maims
date: 2020-06-01
facts: [{actor: 甲, action: confine, conditions: {fault: intent, unlawful: true, harm: serious_injury, harm_by_violence: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [故意伤害罪], governing: {"238.2": "2"}}]}
---
id: confinement-violence-kills
date: 2020-06-01
facts: [{actor: 甲, action: confine, conditions: {fault: intent, unlawful: true, harm: death, harm_by_violence: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [故意杀人罪], governing: {"238.3": "2"}}]}
---
id: kidnapping-for-ransom
date: 2020-06-01
facts: [{actor: 甲, action: kidnap, conditions: {fault: intent, purpose: ransom}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [绑架罪], governing: {"239": "2"}}]}
---
id: kidnapping-hostage
date: 2020-06-01
facts: [{actor: 甲, action: kidnap, conditions: {fault: intent, purpose: hostage}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"239": "2"}}]}
---
id: kidnapping-other-purpose
date: 2020-06-01
facts: [{actor: 甲, action: kidnap, conditions: {fault: intent, purpose: other}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: kidnapping-infant-for-ransom
date: 2020-06-01
facts: [{actor: 甲, action: kidnap, conditions: {fault: intent, purpose: ransom, stole_infant: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"239": "2"}}]}
---
id: kidnapping-at-15
date: 2020-06-01
facts: [{actor: 甲, action: kidnap, conditions: {fault: intent, purpose: ransom, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: kidnapping-lesser
date: 2009-02-28
facts: [{actor: 甲, action: kidnap, conditions: {fault: intent, purpose: ransom, lesser: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"239": "1"}, range: [{sanction: fixed_term, min_months: 60, max_months: 120}]}]}
---
id: kidnapping-lesser-before-amendment-7
date: 2009-02-27
facts: [{actor: 甲, action: kidnap, conditions: {fault: intent, purpose: ransom, lesser: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"239": "1"}, range: [{sanction: fixed_term, min_months: 120, max_months: 180}, {sanction: life}]}]}
---
id: kidnapping-unintended-death
date: 2015-11-01
facts: [{actor: 甲, action: kidnap, conditions: {fault: intent, purpose: ransom, harm: death}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"239": "2"}}]}
---
id: kidnapping-unintended-death-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: kidnap, conditions: {fault: intent, purpose: ransom, harm: death}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"239": "3"}, range: [{sanction: death}]}]}
---
id: kidnapping-unintended-death-judged-later
date: 2015-10-31
judged: 2016-06-01
facts: [{actor: 甲, action: kidnap, conditions: {fault: intent, purpose: ransom, harm: death}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"239": "2"}}]}
---
id: kidnapping-maiming
date: 2015-11-01
facts: [{actor: 甲, action: kidnap, conditions: {fault: intent, purpose: ransom, harm: serious_injury, harm_intended: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"239": "3"}, range: [{sanction: life}, {sanction: death}]}]}
---
id: kidnapping-maiming-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: kidnap, conditions: {fault: intent, purpose: ransom, harm: serious_injury, harm_intended: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"239": "2"}}]}
---
id: kidnapping-minor-injury
date: 2020-06-01
facts: [{actor: 甲, action: kidnap, conditions: {fault: intent, purpose: ransom, harm: minor_injury, harm_intended: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"239": "2"}}]}
---
id: search-of-body
date: 2020-06-01
facts: [{actor: 甲, action: search_unlawfully, conditions: {fault: intent, unlawful: true, searched: body}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [非法搜查罪], governing: {"245.1": "1"}, statuses: {"245.3": excluded}}]}
---
id: search-of-office
date: 2020-06-01
facts: [{actor: 甲, action: search_unlawfully, conditions: {fault: intent, unlawful: true, searched: other}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: search-by-police
date: 2020-06-01
facts: [{actor: 甲, action: search_unlawfully, conditions: {fault: intent, unlawful: true, searched: home, judicial_staff: true, abused_office: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"245.1": "1"}, statuses: {"245.3": established}}]}
---
id: entry-plain
date: 2020-06-01
facts: [{actor: 甲, action: enter_home, conditions: {fault: intent, unlawful: true, anothers_home: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [非法侵入住宅罪], governing: {"245.2": "1"}}]}
---
id: entry-invited
date: 2020-06-01
facts: [{actor: 甲, action: enter_home, conditions: {fault: intent, unlawful: false, anothers_home: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: entry-of-shop
date: 2020-06-01
facts: [{actor: 甲, action: enter_home, conditions: {fault: intent, unlawful: true, anothers_home: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: kidnapper-of-fifteen-kills
date: 2023-06-01
facts:
  - {actor: 甲, action: kidnap, act: act1, conditions: {fault: intent, age: 15, purpose: ransom, harm: death, harm_intended: true, meant_to_kill: true}}
expect: {defendants: [{name: 甲, verdict: guilty, charges: [故意杀人罪]}]}
---
id: kidnapper-of-fifteen-wounds
date: 2023-06-01
facts:
  - {actor: 甲, action: kidnap, act: act1, conditions: {fault: intent, age: 15, purpose: ransom, harm: serious_injury, harm_intended: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"239.3": "2"}, charges: [故意伤害罪]}]}
