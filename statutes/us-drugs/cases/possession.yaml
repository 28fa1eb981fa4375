# §844.
id: first-possession
date: 2024-03-01
facts: [{actor: Dee, action: possess, conditions: {knowingly: true, substance: cocaine}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: null, max_months: 12}], sentence: {fine: 1000}}]}
---
id: second-possession
date: 2024-03-01
facts: [{actor: Dee, action: possess, conditions: {knowingly: true, substance: cocaine, priors_filed: true, prior_drug_convictions: 1}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: 0.5, max_months: 24}], sentence: {fine: 2500}}]}
---
id: third-possession
date: 2024-03-01
facts: [{actor: Dee, action: possess, conditions: {knowingly: true, substance: cocaine, priors_filed: true, prior_drug_convictions: 2}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: 3, max_months: 36}], sentence: {fine: 5000}}]}
---
id: prescribed
date: 2024-03-01
facts: [{actor: Dee, action: possess, conditions: {knowingly: true, substance: schedule_3, prescribed: true}}]
expect: {defendants: [{name: Dee, verdict: not_guilty}]}
---
id: flunitrazepam
date: 2024-03-01
facts: [{actor: Dee, action: possess, conditions: {knowingly: true, substance: flunitrazepam}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: null, max_months: 36}]}]}
---
id: registration-expired
date: 2024-03-01
facts: [{actor: Dee, action: hold_list_chemical, conditions: {knowingly: true, registration: expired}}]
expect: {defendants: [{name: Dee, governing: {"844.3": first}}]}
---
id: registration-current
date: 2024-03-01
facts: [{actor: Dee, action: hold_list_chemical, conditions: {knowingly: true, registration: current}}]
expect: {defendants: [{name: Dee, verdict: not_guilty}]}
---
id: imported-7.5g
date: 2024-03-01
facts: [{actor: Dee, action: buy_precursor, conditions: {knowingly: true, base_weight: 7.5 g, imported_by_carrier: true}}]
expect: {defendants: [{name: Dee, verdict: not_guilty}]}
---
id: imported-7.6g
date: 2024-03-01
facts: [{actor: Dee, action: buy_precursor, conditions: {knowingly: true, base_weight: 7.6 g, imported_by_carrier: true}}]
expect: {defendants: [{name: Dee, verdict: guilty}]}
---
id: nine-grams
date: 2024-03-31
facts:
  - {actor: Dee, action: buy_precursor, act: first, date: 2024-03-02, conditions: {knowingly: true, base_weight: 5 g}}
  - {actor: Dee, action: buy_precursor, act: second, conditions: {knowingly: true, base_weight: 4 g}}
expect: {defendants: [{name: Dee, verdict: not_guilty}]}
---
id: over-nine-grams
date: 2024-03-31
facts:
  - {actor: Dee, action: buy_precursor, act: first, date: 2024-03-02, conditions: {knowingly: true, base_weight: 5 g}}
  - {actor: Dee, action: buy_precursor, act: second, conditions: {knowingly: true, base_weight: 4.1 g}}
expect: {defendants: [{name: Dee, verdict: guilty}]}
---
id: outside-thirty-days
date: 2024-03-31
facts:
  - {actor: Dee, action: buy_precursor, act: first, date: 2024-03-01, conditions: {knowingly: true, base_weight: 5 g}}
  - {actor: Dee, action: buy_precursor, act: second, conditions: {knowingly: true, base_weight: 4.1 g}}
expect: {defendants: [{name: Dee, verdict: not_guilty}]}
