id: killing-plain
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [故意杀人罪], governing: {"232": "2"}, range: [{sanction: fixed_term, min_months: 120, max_months: 180}, {sanction: life}, {sanction: death}]}]}
---
id: killing-lesser
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, lesser: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"232": "1"}, range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: killing-attempt
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: unhurt, stage: attempt}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"232": "2"}}]}
---
id: killing-at-14
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, age: 14}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"232": "2"}}]}
---
id: killing-of-off-duty-officer
date: 2025-01-18
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, revenge_on_police: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"232": "2"}, statuses: {"232.2": established}}]}
---
id: killing-at-13-unapproved
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, age: 13}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: killing-at-12-approved
date: 2021-03-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, age: 12, child_offence_heinous: true, top_procuratorate_approved: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"232": "2"}}]}
---
id: killing-at-12-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, age: 12, child_offence_heinous: true, top_procuratorate_approved: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: killing-at-11-approved
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, age: 11, child_offence_heinous: true, top_procuratorate_approved: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: killing-at-13-no-death
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: minor_injury, age: 13, child_offence_heinous: true, top_procuratorate_approved: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: killing-negligent
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: negligence, harm: death}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [过失致人死亡罪], governing: {"233": "2"}}]}
---
id: killing-negligent-lesser
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: negligence, harm: death, lesser: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"233": "1"}}]}
---
id: killing-negligent-at-16
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: negligence, harm: death, age: 16}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"233": "2"}}]}
---
id: killing-negligent-at-15
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: negligence, harm: death, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: killing-accident
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: accident, harm: death}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: injury-slight
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: slight_injury}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: injury-minor
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [故意伤害罪], governing: {"234": "1"}, range: [{sanction: surveillance}, {sanction: detention}, {sanction: fixed_term, min_months: 6, max_months: 36}]}]}
---
id: injury-serious
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: serious_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"234": "2"}}]}
---
id: injury-cruel-only
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: serious_injury, especially_cruel: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"234": "2"}}]}
---
id: injury-disabling-only
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: serious_injury, severe_disability: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"234": "2"}}]}
---
id: injury-cruel-and-disabling
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: serious_injury, especially_cruel: true, severe_disability: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"234": "3"}}]}
---
id: injury-fatal
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: death}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"234": "3"}}]}
---
id: injury-of-off-duty-officer
date: 2025-01-18
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, revenge_on_police: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"234": "1"}, statuses: {"234.2": established}}]}
---
id: injury-ungraded
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"234": "1"}}]}
---
id: injury-minor-at-15
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: injury-minor-at-16
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, age: 16}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"234": "1"}}]}
---
id: injury-serious-at-14
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: serious_injury, age: 14}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"234": "2"}}]}
---
id: injury-serious-at-13-approved
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: serious_injury, age: 13, child_offence_heinous: true, top_procuratorate_approved: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: injury-fatal-at-13-approved
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: death, age: 13, child_offence_heinous: true, top_procuratorate_approved: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"234": "3"}}]}
---
id: injury-negligent-minor
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: negligence, harm: minor_injury}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: injury-negligent-serious
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: negligence, harm: serious_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [过失致人重伤罪], governing: {"235": "1"}}]}
---
id: injury-negligent-fatal
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: negligence, harm: death}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"233": "2"}}]}
---
id: killing-survived-is-an-attempt
date: 2023-06-01
facts:
  - {actor: 甲, action: kill, act: act1, conditions: {fault: intent, harm: serious_injury}}
expect: {defendants: [{name: 甲, verdict: guilty, cited: ["232", "23"]}]}
---
id: killing-completed-is-no-attempt
date: 2023-06-01
facts:
  - {actor: 甲, action: kill, act: act1, conditions: {fault: intent, harm: death}}
expect: {defendants: [{name: 甲, verdict: guilty, cited: ["232"]}]}
