id: three-offenders-let-be-one-by-one
date: 2022-06-01
facts:
  - {actor: 甲, action: condone_shoddy_goods, act: a1, conditions: {fault: intent, state_organ_staff: true, favouritism: true, duty_to_pursue: true}}
  - {actor: 甲, action: condone_shoddy_goods, act: a2, conditions: {fault: intent, state_organ_staff: true, favouritism: true, duty_to_pursue: true}}
  - {actor: 甲, action: condone_shoddy_goods, act: a3, conditions: {fault: intent, state_organ_staff: true, favouritism: true, duty_to_pursue: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"414": "1"}}]}
---
id: two-offenders-let-be
date: 2022-06-01
facts:
  - {actor: 甲, action: condone_shoddy_goods, act: a1, conditions: {fault: intent, state_organ_staff: true, favouritism: true, duty_to_pursue: true}}
  - {actor: 甲, action: condone_shoddy_goods, act: a2, conditions: {fault: intent, state_organ_staff: true, favouritism: true, duty_to_pursue: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: approvals-add-up
date: 2022-06-01
facts:
  - {actor: 甲, action: approve_land_taking, act: a1, conditions: {fault: intent, state_organ_staff: true, favouritism: true, broke_land_rules: true, other_arable: 15 mu}}
  - {actor: 甲, action: approve_land_taking, act: a2, conditions: {fault: intent, state_organ_staff: true, favouritism: true, broke_land_rules: true, other_arable: 15 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"410.1": "1"}}]}
---
id: fair-sales-do-not-count
date: 2022-06-01
facts:
  - {actor: 甲, action: sell_state_land_cheaply, act: a1, conditions: {fault: intent, state_organ_staff: true, favouritism: true, broke_land_rules: true, area: 20 mu, price_share: 0.5}}
  - {actor: 甲, action: sell_state_land_cheaply, act: a2, conditions: {fault: intent, state_organ_staff: true, favouritism: true, broke_land_rules: true, area: 20 mu, price_share: 0.9}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: stolen-vehicles-add-up
date: 2022-06-01
facts:
  - {actor: 甲, action: abuse_office, act: a1, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_registered: 1}}
  - {actor: 甲, action: abuse_office, act: a2, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_registered: 1}}
  - {actor: 甲, action: abuse_office, act: a3, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_registered: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "1"}}]}
---
id: harmful-food-let-through
date: 2022-06-01
facts:
  - {actor: 甲, action: abuse_office, act: a1, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, deaths: 1, unsafe_food_or_drugs: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "1"}, statuses: {"397.5": established}}]}
