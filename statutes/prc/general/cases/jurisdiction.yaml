id: citizen-abroad-lesser-offence
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, wholly_outside_china: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"7/2": established}}]}
---
id: citizen-abroad-grave-offence
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, wholly_outside_china: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"7/1": established, "7/2": excluded}}]}
---
id: functionary-abroad-lesser-offence
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, wholly_outside_china: true, state_organ_staff: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"7/1": established, "7/2": excluded}}]}
---
id: foreigner-abroad-robs-a-citizen
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, wholly_outside_china: true, is_foreigner: true, against_china_or_its_citizen: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"8/1": established}}]}
---
id: foreigner-abroad-robs-a-foreigner
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, wholly_outside_china: true, is_foreigner: true, against_china_or_its_citizen: false}}]
expect: {defendants: [{name: 甲, verdict: barred}]}
---
id: foreigner-abroad-lesser-offence
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, wholly_outside_china: true, is_foreigner: true, against_china_or_its_citizen: true}}]
expect: {defendants: [{name: 甲, verdict: barred}]}
---
id: foreigner-abroad-lawful-there
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, wholly_outside_china: true, is_foreigner: true, against_china_or_its_citizen: true, unpunishable_where_done: true}}]
expect: {defendants: [{name: 甲, verdict: barred}]}
---
id: treaty-offence
date: 2022-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, wholly_outside_china: true, is_foreigner: true, against_china_or_its_citizen: false, under_treaty_jurisdiction: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"9": established, "8": excluded}}]}
---
id: already-punished-abroad
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, wholly_outside_china: true, already_punished_abroad: true}}]
expect: {defendants: [{name: 甲, statuses: {"10": established}, lawful_range: [{sanction: surveillance, min_months: 3, max_months: 24}, {sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 120}]}]}
---
id: diplomat
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, has_diplomatic_immunity: true}}]
expect: {defendants: [{name: 甲, verdict: barred}]}
