id: two-thefts-are-one-offence
date: 2022-06-01
facts:
  - {actor: 甲, action: steal, act: a, conditions: {fault: intent, value: 5000 yuan}}
  - {actor: 甲, action: steal, act: b, conditions: {fault: intent, value: 5000 yuan}}
expect: {defendants: [{name: 甲, statuses: {"69": excluded}}]}
---
id: two-offences-add-up
date: 2022-06-01
facts:
  - {actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan}}
  - {actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury}}
expect: {defendants: [{name: 甲, cited: ["234", "263", "52", "53", "69"], lawful_range: [{sanction: fixed_term, min_months: 36, max_months: 156}]}]}
---
id: sum-of-20-years
date: 2022-06-01
facts:
  - {actor: 甲, action: steal, conditions: {fault: intent, value: 200000 yuan}}
  - {actor: 甲, action: defraud, conditions: {fault: intent, value: 200000 yuan}}
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 36, max_months: 240}]}]}
---
id: sum-of-33-years-is-capped-at-20
date: 2022-06-01
facts:
  - {actor: 甲, action: steal, conditions: {fault: intent, value: 200000 yuan}}
  - {actor: 甲, action: defraud, conditions: {fault: intent, value: 200000 yuan}}
  - {actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan}}
  - {actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury}}
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 36, max_months: 240}]}]}
---
id: sum-of-35-years-is-capped-at-25
date: 2022-06-01
facts:
  - {actor: 甲, action: steal, conditions: {fault: intent, value: 600000 yuan}}
  - {actor: 甲, action: defraud, conditions: {fault: intent, value: 200000 yuan}}
  - {actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan}}
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 120, max_months: 300}, {sanction: life}]}]}
---
id: sum-of-35-years-before-amendment-8
date: 2011-04-30
judged: 2012-01-01
facts:
  - {actor: 甲, action: steal, conditions: {fault: intent, value: 600000 yuan}}
  - {actor: 甲, action: defraud, conditions: {fault: intent, value: 200000 yuan}}
  - {actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan}}
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 120, max_months: 240}, {sanction: life}]}]}
---
id: sum-of-35-years-from-amendment-8
date: 2011-05-01
facts:
  - {actor: 甲, action: steal, conditions: {fault: intent, value: 600000 yuan}}
  - {actor: 甲, action: defraud, conditions: {fault: intent, value: 200000 yuan}}
  - {actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan}}
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 120, max_months: 300}, {sanction: life}]}]}
---
id: sum-of-35-years-across-amendment-8
date: 2011-05-01
facts:
  - {actor: 甲, action: steal, date: 2011-04-30, conditions: {fault: intent, value: 600000 yuan}}
  - {actor: 甲, action: defraud, conditions: {fault: intent, value: 200000 yuan}}
  - {actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan}}
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 120, max_months: 300}, {sanction: life}]}]}
---
id: three-lesser-offences-meet-the-lesser-caps
date: 2022-06-01
facts:
  - {actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan}}
  - {actor: 甲, action: defraud, conditions: {fault: intent, value: 20000 yuan}}
  - {actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury}}
expect: {defendants: [{name: 甲, lawful_range: [{sanction: surveillance, min_months: 3, max_months: 36}, {sanction: detention, min_months: 1, max_months: 12}, {sanction: fixed_term, min_months: 6, max_months: 108}]}]}
---
id: prison-absorbs-detention
date: 2022-06-01
facts:
  - {actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan}}
  - {actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 180 mg_per_100ml}}
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 36, max_months: 120}], statuses: {"69": established}}]}
---
id: missed-offence
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, earlier_sentence_running: being_served, predates_earlier_judgment: true}}]
expect: {defendants: [{name: 甲, cited: ["234", "69", "70"]}]}
---
id: new-offence-in-prison
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, earlier_sentence_running: being_served}}]
expect: {defendants: [{name: 甲, cited: ["234", "69", "71"]}]}
---
id: offence-on-probation
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, earlier_sentence_running: on_probation}}]
expect: {defendants: [{name: 甲, cited: ["234", "69", "77"]}]}
---
id: offence-on-parole
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, earlier_sentence_running: on_parole}}]
expect: {defendants: [{name: 甲, cited: ["234", "69", "71", "86"]}]}
