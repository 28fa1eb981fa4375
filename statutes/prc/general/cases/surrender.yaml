id: surrender
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, confessed: true, way_of_coming_forward: to_authorities}}]
expect: {defendants: [{name: 甲, cited: ["263", "52", "53", "67"], statuses: {"67.1": established, "67.3": excluded}, lawful_range: [{sanction: surveillance, min_months: 3, max_months: 24}, {sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 120}], counts: [{article: "263", may_exempt: false}]}]}
---
id: surrender-for-a-minor-offence
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, confessed: true, way_of_coming_forward: to_authorities, offence_is_minor: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", may_exempt: true}]}]}
---
id: brought-in-by-family
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, confessed: true, way_of_coming_forward: brought_by_family}}]
expect: {defendants: [{name: 甲, statuses: {"67.1": established}}]}
---
id: came-forward-and-denied
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, way_of_coming_forward: to_authorities}}]
expect: {defendants: [{name: 甲, statuses: {"67.1": excluded, "67.3": excluded}}]}
---
id: came-forward-and-fled
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, confessed: true, way_of_coming_forward: to_authorities, fled_after_coming_forward: true}}]
expect: {defendants: [{name: 甲, statuses: {"67.1": excluded, "67.3": established}}]}
---
id: came-forward-and-shielded-accomplices
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, confessed: true, way_of_coming_forward: to_authorities, withheld_accomplices: true}}]
expect: {defendants: [{name: 甲, statuses: {"67.1": excluded}}]}
---
id: confession-retracted
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, confessed: true, way_of_coming_forward: to_authorities, confession_retracted: true}}]
expect: {defendants: [{name: 甲, statuses: {"67.1": excluded, "67.3": excluded}}]}
---
id: volunteered-another-kind
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, volunteered_in_custody: other_kind}}]
expect: {defendants: [{name: 甲, statuses: {"67.1": established}}]}
---
id: volunteered-the-same-kind
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, volunteered_in_custody: same_kind}}]
expect: {defendants: [{name: 甲, statuses: {"67.1": excluded, "67.3": established}}]}
---
id: confession-stays-in-the-range
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, confessed: true}}]
expect: {defendants: [{name: 甲, statuses: {"67.3": established, "67.1": excluded}, lawful_range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: confession-that-averted-grave-harm
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, confessed: true, confession_averted_grave_harm: true}}]
expect: {defendants: [{name: 甲, lawful_range: [{sanction: surveillance, min_months: 3, max_months: 24}, {sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 120}]}]}
---
id: confession-judged-before-amendment-8
date: 2010-06-01
judged: 2011-04-30
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, confessed: true}}]
expect: {defendants: [{name: 甲, cited: ["234"]}]}
---
id: confession-judged-from-amendment-8
date: 2010-06-01
judged: 2011-05-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, confessed: true}}]
expect: {defendants: [{name: 甲, cited: ["234", "67"]}]}
---
id: merit-by-helping-a-capture
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, merit_deed: helped_capture}}]
expect: {defendants: [{name: 甲, cited: ["263", "52", "53", "68"], statuses: {"68/1": established}, lawful_range: [{sanction: surveillance, min_months: 3, max_months: 24}, {sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 120}], counts: [{article: "263", may_exempt: false}]}]}
---
id: report-not-verified
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, merit_deed: exposed_crime}}]
expect: {defendants: [{name: 甲, statuses: {"68": excluded}}]}
---
id: report-verified
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, merit_deed: exposed_crime, merit_verified: true}}]
expect: {defendants: [{name: 甲, statuses: {"68/1": established}}]}
---
id: major-merit
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, merit_deed: helped_capture, merit_case_major: true}}]
expect: {defendants: [{name: 甲, statuses: {"68/2": established, "68/1": excluded}, counts: [{article: "263", may_exempt: true}]}]}
---
id: surrender-and-major-merit-before-amendment-8
date: 2011-04-30
judged: 2011-12-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, confessed: true, way_of_coming_forward: to_authorities, merit_deed: helped_capture, merit_case_major: true}}]
expect: {defendants: [{name: 甲, statuses: {"68/3": established}, lawful_range: [{sanction: surveillance, min_months: 3, max_months: 24}, {sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 36}]}]}
---
id: surrender-and-major-merit-from-amendment-8
date: 2011-05-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 100 yuan, confessed: true, way_of_coming_forward: to_authorities, merit_deed: helped_capture, merit_case_major: true}}]
expect: {defendants: [{name: 甲, statuses: {"68/2": established}, lawful_range: [{sanction: surveillance, min_months: 3, max_months: 24}, {sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 120}]}]}
