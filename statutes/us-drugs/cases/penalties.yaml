# Prior convictions, harm, fines and the elements of §841.
id: first-offence-A
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 kg}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: 120, max_months: null}, {sanction: life}], counts: [{article: "841.1", additions: [{options: [{max: 10000000}]}, {options: [{min: 60}]}]}], charges: [distributing a controlled substance]}]}
---
id: one-prior-A
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 kg, priors_filed: true, prior_serious_felonies: 1}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: 180, max_months: null}, {sanction: life}], counts: [{article: "841.1", additions: [{options: [{max: 20000000}]}, {options: [{min: 120}]}]}]}]}
---
id: two-priors-A
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 kg, priors_filed: true, prior_serious_felonies: 2}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: 300, max_months: null}, {sanction: life}]}]}
---
id: priors-not-filed
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 kg, prior_serious_felonies: 2}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: 120, max_months: null}, {sanction: life}]}]}
---
id: lesser-prior-A
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 kg, priors_filed: true, prior_drug_felony: true}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: 120, max_months: null}, {sanction: life}]}]}
---
id: first-offence-B
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 200 g}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: 60, max_months: 480}], counts: [{article: "841.1", additions: [{options: [{max: 5000000}]}, {options: [{min: 48}]}]}]}]}
---
id: one-prior-B
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 200 g, priors_filed: true, prior_serious_felonies: 1}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: 120, max_months: null}, {sanction: life}], counts: [{article: "841.1", additions: [{options: [{max: 8000000}]}, {options: [{min: 96}]}]}]}]}
---
id: gain-raises-the-fine
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 200 g, gain_or_loss: 3000000}}]
expect: {defendants: [{name: Dee, counts: [{article: "841.1", additions: [{options: [{max: 6000000}]}, {options: [{min: 48}]}]}]}]}
---
id: first-offence-C
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 g}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: null, max_months: 240}]}]}
---
id: one-prior-C
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 g, priors_filed: true, prior_drug_felony: true}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: null, max_months: 360}]}]}
---
id: death-C
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 g, death_or_serious_injury: true}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: 240, max_months: null}, {sanction: life}]}]}
---
id: death-and-prior-C
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 g, priors_filed: true, prior_drug_felony: true, death_or_serious_injury: true}}]
expect: {defendants: [{name: Dee, range: [{sanction: life}]}]}
---
id: death-D
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: marihuana, weight: 1 kg, death_or_serious_injury: true}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: null, max_months: 60}]}]}
---
id: prior-D
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: marihuana, weight: 1 kg, priors_filed: true, prior_drug_felony: true}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: null, max_months: 120}]}]}
---
id: death-E
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: schedule_3, death_or_serious_injury: true}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: null, max_months: 180}]}]}
---
id: prior-E
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: schedule_3, priors_filed: true, prior_drug_felony: true}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: null, max_months: 240}]}]}
---
id: death-and-prior-E
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: schedule_3, priors_filed: true, prior_drug_felony: true, death_or_serious_injury: true}}]
expect: {defendants: [{name: Dee, range: [{sanction: prison, min_months: null, max_months: 360}]}]}
---
id: organisation
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 kg, is_organisation: true}}]
expect: {defendants: [{name: Dee, verdict: guilty, range: [], governing: {"841.1": organisation}}]}
---
id: authorised
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin, weight: 2 kg, authorised: true}}]
expect: {defendants: [{name: Dee, verdict: not_guilty}]}
---
id: not-controlled
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: uncontrolled}}]
expect: {defendants: [{name: Dee, verdict: not_guilty}]}
---
id: weight-unknown
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: heroin}}]
expect: {defendants: [{name: Dee, articles: [{id: "841.1", governing: C, at_worst: A, depends_on: [distribute.weight]}, {id: "841.3", status: open}]}]}
---
id: shared-for-nothing
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: marihuana, weight: 3 g, unpaid: true, small_amount: true}}]
expect: {defendants: [{name: Dee, governing: {"841.2": first}}]}
---
id: sold-a-little
date: 2024-03-01
facts: [{actor: Dee, action: distribute, conditions: {knowingly: true, substance: marihuana, weight: 3 g, small_amount: true}}]
expect: {defendants: [{name: Dee, governing: {"841.1": D}}]}
