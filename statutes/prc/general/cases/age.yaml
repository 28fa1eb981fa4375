id: plain-theft-cites-only-the-fine
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan}}]
expect: {defendants: [{name: 甲, verdict: guilty, cited: ["264", "52", "53"]}]}
---
id: plain-injury-cites-nothing-general
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, cited: ["234"]}]}
---
id: thief-of-15
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: thief-of-16
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, age: 16}}]
expect: {defendants: [{name: 甲, verdict: guilty, cited: ["264", "17", "52", "53"]}]}
---
id: thief-of-17
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, age: 17}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"17.4": established}}]}
---
id: thief-of-18
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, age: 18}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"17.4": excluded}}]}
---
id: theft-on-16th-birthday
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, born: 2006-06-01}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-day-after-16th-birthday
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, born: 2006-05-31}}]
expect: {defendants: [{name: 甲, verdict: guilty}]}
---
id: theft-on-18th-birthday
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, born: 2004-06-01}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"17.4": established}}]}
---
id: theft-day-after-18th-birthday
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, born: 2004-05-31}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"17.4": excluded}}]}
---
id: robber-of-13
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, age: 13}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: robber-of-14
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, age: 14}}]
expect: {defendants: [{name: 甲, verdict: guilty, lawful_range: [{sanction: surveillance, min_months: 3, max_months: 24}, {sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 120}]}]}
---
id: robbery-on-14th-birthday
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, born: 2008-06-01}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: robbery-day-after-14th-birthday
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, born: 2008-05-31}}]
expect: {defendants: [{name: 甲, verdict: guilty}]}
---
id: killer-of-11
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, age: 11, child_offence_heinous: true, top_procuratorate_approved: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: killer-of-12
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, age: 12, child_offence_heinous: true, top_procuratorate_approved: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, lawful_range: [{sanction: fixed_term, min_months: 36, max_months: 180}, {sanction: life}]}]}
---
id: killing-on-12th-birthday
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, born: 2010-06-01, child_offence_heinous: true, top_procuratorate_approved: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: killing-day-after-12th-birthday
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, born: 2010-05-31, child_offence_heinous: true, top_procuratorate_approved: true}}]
expect: {defendants: [{name: 甲, verdict: guilty}]}
---
id: killer-of-13-without-approval
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, age: 13, child_offence_heinous: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: killer-of-13-not-heinous
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, age: 13, top_procuratorate_approved: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: killer-of-13-before-amendment-11
date: 2021-02-28
judged: 2021-12-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, age: 13, child_offence_heinous: true, top_procuratorate_approved: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: killer-of-13-from-amendment-11
date: 2021-03-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, age: 13, child_offence_heinous: true, top_procuratorate_approved: true}}]
expect: {defendants: [{name: 甲, verdict: guilty}]}
---
id: minor-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, age: 17}}]
expect: {defendants: [{name: 甲, cited: ["234", "17"]}]}
---
id: offender-of-74
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, age: 74}}]
expect: {defendants: [{name: 甲, cited: ["234"]}]}
---
id: offender-of-75-with-intent
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, age: 75}}]
expect: {defendants: [{name: 甲, cited: ["234", "17-1"], statuses: {"17-1/1": established, "17-1/2": excluded}}]}
---
id: offender-of-75-by-negligence
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {harm: death, fault: negligence, age: 75}}]
expect: {defendants: [{name: 甲, statuses: {"17-1/2": established, "17-1/1": excluded}}]}
---
id: offender-of-75-judged-before-amendment-8
date: 2010-06-01
judged: 2011-04-30
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, age: 75}}]
expect: {defendants: [{name: 甲, cited: ["234"]}]}
---
id: offender-of-75-judged-from-amendment-8
date: 2010-06-01
judged: 2011-05-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, age: 75}}]
expect: {defendants: [{name: 甲, cited: ["234", "17-1"]}]}
---
id: no-capacity
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, capacity: none}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: diminished-capacity
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, capacity: diminished}}]
expect: {defendants: [{name: 甲, cited: ["263", "18", "52", "53"], lawful_range: [{sanction: surveillance, min_months: 3, max_months: 24}, {sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 120}]}]}
---
id: deaf-and-mute
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, deaf_and_mute: true}}]
expect: {defendants: [{name: 甲, cited: ["234", "19"], counts: [{article: "234", may_exempt: true}]}]}
---
id: blind
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, is_blind: true}}]
expect: {defendants: [{name: 甲, statuses: {"19": established}}]}
---
id: accident-is-no-crime
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {harm: death, fault: accident}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
