id: defence
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: serious_injury, met_unlawful_attack: true, attack_under_way: true, meant_to_defend: true, aimed_at_attacker: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty, cited: ["20"]}]}
---
id: defence-after-the-attack
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: serious_injury, met_unlawful_attack: true, attack_under_way: false, meant_to_defend: true, aimed_at_attacker: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, cited: ["234"]}]}
---
id: defence-in-a-brawl
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: serious_injury, met_unlawful_attack: true, attack_under_way: true, meant_to_defend: false, aimed_at_attacker: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, cited: ["234"]}]}
---
id: defence-against-a-bystander
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: serious_injury, met_unlawful_attack: true, attack_under_way: true, meant_to_defend: true, aimed_at_attacker: false}}]
expect: {defendants: [{name: 甲, verdict: guilty, cited: ["234"]}]}
---
id: defence-with-no-attack
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: serious_injury, met_unlawful_attack: false, attack_under_way: true, meant_to_defend: true, aimed_at_attacker: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, cited: ["234"]}]}
---
id: defence-excessive-without-grave-harm
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, met_unlawful_attack: true, attack_under_way: true, meant_to_defend: true, aimed_at_attacker: true, defence_clearly_excessive: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: defence-grave-harm-within-need
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: serious_injury, met_unlawful_attack: true, attack_under_way: true, meant_to_defend: true, aimed_at_attacker: true, defence_did_grave_harm: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: defence-in-excess
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: serious_injury, met_unlawful_attack: true, attack_under_way: true, meant_to_defend: true, aimed_at_attacker: true, defence_clearly_excessive: true, defence_did_grave_harm: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, cited: ["234", "20"], lawful_range: [{sanction: surveillance, min_months: 3, max_months: 24}, {sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 36}], counts: [{article: "234", may_exempt: true}]}]}
---
id: defence-against-grave-violence
date: 2022-06-01
facts: [{actor: 甲, action: kill, conditions: {fault: intent, harm: death, met_unlawful_attack: true, attack_under_way: true, meant_to_defend: true, aimed_at_attacker: true, defence_clearly_excessive: true, defence_did_grave_harm: true, attack_gravely_violent: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty, statuses: {"20.3": established}}]}
---
id: necessity
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, met_present_danger: true, meant_to_avert_danger: true, had_no_other_way: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty, cited: ["21"]}]}
---
id: necessity-with-another-way
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, met_present_danger: true, meant_to_avert_danger: true, had_no_other_way: false}}]
expect: {defendants: [{name: 甲, verdict: guilty}]}
---
id: necessity-of-one-bound-to-face-danger
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, met_present_danger: true, meant_to_avert_danger: true, had_no_other_way: true, shirked_duty_to_face_danger: true}}]
expect: {defendants: [{name: 甲, verdict: guilty}]}
---
id: necessity-in-excess
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: serious_injury, met_present_danger: true, meant_to_avert_danger: true, had_no_other_way: true, averting_did_undue_harm: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, cited: ["234", "21"], lawful_range: [{sanction: surveillance, min_months: 3, max_months: 24}, {sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 36}]}]}
---
id: plainly-trivial
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 5000 yuan, plainly_trivial: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty, cited: ["13"]}]}
