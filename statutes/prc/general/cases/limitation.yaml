id: five-years-last-day
date: 2000-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, prosecution_began_on: 2005-06-01}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"87": excluded}}]}
---
id: five-years-run-out
date: 2000-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, prosecution_began_on: 2005-06-02}}]
expect: {defendants: [{name: 甲, verdict: barred, cited: ["87"]}]}
---
id: ten-years-last-day
date: 2000-06-01
facts: [{actor: 甲, action: kill, conditions: {harm: death, prosecution_began_on: 2010-06-01, fault: negligence}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"87": excluded}}]}
---
id: ten-years-run-out
date: 2000-06-01
facts: [{actor: 甲, action: kill, conditions: {harm: death, prosecution_began_on: 2010-06-02, fault: negligence}}]
expect: {defendants: [{name: 甲, verdict: barred, cited: ["87"]}]}
---
id: fifteen-years-last-day
date: 2000-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, prosecution_began_on: 2015-06-01}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"87": excluded}}]}
---
id: fifteen-years-run-out
date: 2000-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, prosecution_began_on: 2015-06-02}}]
expect: {defendants: [{name: 甲, verdict: barred, cited: ["87"]}]}
---
id: twenty-years-last-day
date: 2000-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, prosecution_began_on: 2020-06-01}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"87": excluded}}]}
---
id: twenty-years-run-out
date: 2000-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, prosecution_began_on: 2020-06-02}}]
expect: {defendants: [{name: 甲, verdict: barred, cited: ["87"]}]}
---
id: a-maximum-of-five-years-takes-ten
date: 2000-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, amount: 6000 yuan, prosecution_began_on: 2006-06-01}}]
expect: {defendants: [{name: 甲, verdict: guilty}]}
---
id: twenty-years-with-approval
date: 2000-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, prosecution_began_on: 2021-06-02, top_procuratorate_approved: true}}]
expect: {defendants: [{name: 甲, verdict: guilty}]}
---
id: evading-an-opened-case
date: 2000-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, prosecution_began_on: 2015-06-01, evaded_after_case_opened: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, cited: ["234", "88"]}]}
---
id: complaint-ignored
date: 2000-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, prosecution_began_on: 2015-06-01, timely_complaint_ignored: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"88/2": established}}]}
---
id: continuing-offence-last-day
date: 2000-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, prosecution_began_on: 2006-06-01, offence_continued_until: 2001-06-01}}]
expect: {defendants: [{name: 甲, verdict: guilty}]}
---
id: continuing-offence-run-out
date: 2000-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, prosecution_began_on: 2006-06-02, offence_continued_until: 2001-06-01}}]
expect: {defendants: [{name: 甲, verdict: barred}]}
---
id: new-offence-restarts-the-period
date: 2000-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, prosecution_began_on: 2010-06-01, other_offence_on: 2005-06-01}}]
expect: {defendants: [{name: 甲, verdict: guilty}]}
---
id: restarted-period-runs-out
date: 2000-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, prosecution_began_on: 2010-06-02, other_offence_on: 2005-06-01}}]
expect: {defendants: [{name: 甲, verdict: barred}]}
---
id: new-offence-after-the-period
date: 2000-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, prosecution_began_on: 2008-06-01, other_offence_on: 2005-06-02}}]
expect: {defendants: [{name: 甲, verdict: barred}]}
---
id: later-act-keeps-the-first-alive
date: 2000-06-01
facts:
  - {actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, prosecution_began_on: 2008-06-01}}
  - {actor: 甲, action: steal, date: 2004-06-01, conditions: {fault: intent, value: 5000 yuan}}
expect: {defendants: [{name: 甲, charges: [故意伤害罪, 盗窃罪]}]}
---
id: later-act-comes-too-late
date: 2000-06-01
facts:
  - {actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, prosecution_began_on: 2008-06-01}}
  - {actor: 甲, action: steal, date: 2006-06-01, conditions: {fault: intent, value: 5000 yuan}}
expect: {defendants: [{name: 甲, charges: [盗窃罪]}]}
