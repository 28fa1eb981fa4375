id: foreigner-may-be-deported
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, is_foreigner: true}}]
expect: {defendants: [{name: 甲, cited: ["234", "35"]}]}
---
id: civil-damages
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, civil_damages_claimed: true}}]
expect: {defendants: [{name: 甲, cited: ["234", "36"]}]}
---
id: punishment-unnecessary
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, punishment_unnecessary: true}}]
expect: {defendants: [{name: 甲, cited: ["234", "37"], counts: [{article: "234", may_exempt: true}]}]}
---
id: remorseful-minor-accessory-is-spared
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, age: 17, shows_remorse: true, role: accessory}}]
expect: {defendants: [{name: 甲, sentence: {sanction: exempt}, statuses: {"37.2": established}}]}
---
id: remorseful-minor-with-no-ground
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, age: 17, shows_remorse: true}}]
expect: {defendants: [{name: 甲, statuses: {"37.2": excluded}}]}
---
id: remorseful-minor-in-a-grave-bracket
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, age: 17, shows_remorse: true, role: accessory}}]
expect: {defendants: [{name: 甲, statuses: {"37.2": excluded}}]}
---
id: occupational-ban-before-amendment-9
date: 2015-10-31
judged: 2016-03-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, abused_occupation: true, occupational_ban_needed: true}}]
expect: {defendants: [{name: 甲, statuses: {"37-1": excluded}}]}
---
id: occupational-ban-from-amendment-9
date: 2015-11-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, abused_occupation: true, occupational_ban_needed: true}}]
expect: {defendants: [{name: 甲, statuses: {"37-1": established}}]}
---
id: adult-may-be-put-to-death
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, age: 18}}]
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 120, max_months: 180}, {sanction: life}, {sanction: death}], statuses: {"49.1": excluded}}]}
---
id: minor-is-not-put-to-death
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, age: 17}}]
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 36, max_months: 180}, {sanction: life}], cited: ["232", "17", "49"]}]}
---
id: pregnant-at-trial
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, pregnant_at_trial: true}}]
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 120, max_months: 180}, {sanction: life}]}]}
---
id: 74-at-trial
date: 2022-06-01
judged: 2023-01-09
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, born: 1948-01-10}}]
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 120, max_months: 180}, {sanction: life}, {sanction: death}]}]}
---
id: 75-at-trial
date: 2022-06-01
judged: 2023-01-11
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, born: 1948-01-10}}]
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 120, max_months: 180}, {sanction: life}], statuses: {"49.2": established, "17-1": excluded}}]}
---
id: 75-at-trial-and-specially-cruel
date: 2022-06-01
judged: 2023-01-11
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, born: 1948-01-10, death_by_special_cruelty: true}}]
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 120, max_months: 180}, {sanction: life}, {sanction: death}]}]}
---
id: 75-at-a-trial-before-amendment-8
date: 2010-06-01
judged: 2011-04-30
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, age: 76}}]
expect: {defendants: [{name: 甲, lawful_range: [{sanction: fixed_term, min_months: 120, max_months: 180}, {sanction: life}, {sanction: death}]}]}
---
id: 75-at-a-trial-from-amendment-8
date: 2010-06-01
judged: 2011-05-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, age: 76}}]
expect: {defendants: [{name: 甲, statuses: {"49.2": established}}]}
---
id: commutation-limited-for-a-killing
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, commutation_limit_needed: true}}]
expect: {defendants: [{name: 甲, statuses: {"50": established}}]}
---
id: commutation-not-limited-for-drugs
date: 2022-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 5000 g, commutation_limit_needed: true}}]
expect: {defendants: [{name: 甲, statuses: {"50": excluded}}]}
---
id: life-takes-political-rights
date: 2005-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000000 yuan, from_financial_institution: true}}]
expect: {defendants: [{name: 甲, sentence: {sanction: life, supplementary: [confiscation, deprivation_for_life]}, cited: ["264", "57"]}]}
---
id: grave-disruption-may-take-rights
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, gravely_disrupts_society: true}}]
expect: {defendants: [{name: 甲, cited: ["263", "52", "53", "55", "56"]}]}
---
id: minor-keeps-political-rights
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, gravely_disrupts_society: true, age: 17}}]
expect: {defendants: [{name: 甲, statuses: {"56.2": excluded}}]}
---
id: fine-of-a-minor
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, age: 17}}]
expect: {defendants: [{name: 甲, statuses: {"52/2": established, "52/1": excluded}}]}
---
id: fine-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan}}]
expect: {defendants: [{name: 甲, cited: ["264", "52", "53"]}]}
---
id: leniency-approved-by-the-top-court
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, top_court_approved_leniency: true}}]
expect: {defendants: [{name: 甲, cited: ["263", "52", "53", "63"], lawful_range: [{sanction: surveillance, min_months: 3, max_months: 24}, {sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 120}]}]}
---
id: proceeds-are-recovered
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, has_illegal_proceeds: true}}]
expect: {defendants: [{name: 甲, cited: ["264", "52", "53", "64"], statuses: {"64/1": established, "64/2": excluded, "64/3": excluded}}]}
---
id: property-goes-back
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, victim_property_to_return: true}}]
expect: {defendants: [{name: 甲, statuses: {"64/2": established}}]}
---
id: tools-are-forfeited
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, crime_tools_seized: true}}]
expect: {defendants: [{name: 甲, cited: ["234", "64"], statuses: {"64/3": established}}]}
