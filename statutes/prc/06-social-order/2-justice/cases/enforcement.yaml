id: refusal-assets-moved
date: 2019-05-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, disposed_of_assets: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"313": "1"}, statuses: {"313.3": excluded}, charges: [拒不执行判决、裁定罪]}]}
---
id: refusal-assets-moved-without-effect
date: 2019-05-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: false, disposed_of_assets: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: refusal-mere-default
date: 2019-05-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: refusal-unable
date: 2019-05-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: false, refused: true, enforcement_defeated: true, disposed_of_assets: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: refusal-judgment-under-appeal
date: 2019-05-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: false, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, disposed_of_assets: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: refusal-bank-refuses-help
date: 2019-05-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, refused_to_assist: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"313": "1"}}]}
---
id: refusal-overspent-after-detention
date: 2019-05-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, hid_means_or_overspent: true, fined_or_detained: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"313": "1"}}]}
---
id: refusal-overspent-without-sanction
date: 2019-05-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, hid_means_or_overspent: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: refusal-heavy-loss
date: 2019-05-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, creditor_heavy_loss: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"313": "1"}}]}
---
id: refusal-grave-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"313": "1"}}]}
---
id: refusal-grave-from-amendment-9
date: 2015-11-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"313": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: refusal-unit-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, is_unit: true, disposed_of_assets: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: refusal-unit-from-amendment-9
date: 2015-11-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, is_unit: true, disposed_of_assets: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"313": "unit"}}]}
---
id: refusal-house-kept-before-2024
date: 2024-11-30
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, kept_thing_or_premises: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"313": "1"}}]}
---
id: refusal-house-kept-from-2024
date: 2024-12-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, kept_thing_or_premises: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: refusal-house-kept-after-fine
date: 2024-12-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, kept_thing_or_premises: true, fined_or_detained: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"313": "1"}}]}
---
id: refusal-sham-suit-before-2024
date: 2024-11-30
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, sham_proceedings: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"313": "1"}}]}
---
id: refusal-sham-suit-from-2024
date: 2024-12-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, sham_proceedings: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"313": "2"}}]}
---
id: refusal-officers-beaten
date: 2024-12-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, attacked_officers: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"313": "2"}}]}
---
id: refusal-officers-barred-awaits-finding
date: 2024-12-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, barred_officers: true}}]
expect: {defendants: [{name: 甲, verdict: undetermined, governing: {"313": "1"}}]}
---
id: refusal-claim-waived
date: 2024-12-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, depleted_assets: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"313": "1"}}]}
---
id: refusal-assets-moved-during-suit
date: 2024-12-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, assets_moved_during_suit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"313": "1"}}]}
---
id: refusal-protection-order-broken
date: 2024-12-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, broke_prohibition: true, fined_or_detained: true, victim_hurt_or_disrupted: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"313": "1"}}]}
---
id: refusal-protection-order-broken-harmlessly
date: 2024-12-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, broke_prohibition: true, fined_or_detained: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: refusal-applicant-driven-to-suicide
date: 2024-12-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, applicant_self_harm: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"313": "2"}}]}
---
id: refusal-wages
date: 2019-05-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, disposed_of_assets: true, subsistence_award: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"313": "1"}, statuses: {"313.3/1": established}}]}
---
id: refusal-paid-before-verdict
date: 2019-05-01
facts: [{actor: 甲, action: refuse_judgment, conditions: {fault: intent, judgment_in_effect: true, bound_to_perform: true, able_to_perform: true, refused: true, enforcement_defeated: true, disposed_of_assets: true, performed_before_verdict: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"313": "1"}, statuses: {"313.3/2": established}}]}
---
id: seized-property-sold
date: 2019-05-01
facts: [{actor: 甲, action: dispose_of_seized_property, conditions: {fault: intent, under_judicial_seizure: true, method: sell, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"314": "1"}}]}
---
id: seized-property-not-seized
date: 2019-05-01
facts: [{actor: 甲, action: dispose_of_seized_property, conditions: {fault: intent, under_judicial_seizure: false, method: sell, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
