id: pollution-2019-waste-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: hazardous_waste, hazardous_waste_weight: 2.9 t}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-waste-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: hazardous_waste, hazardous_waste_weight: 3 t}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-waste-grave-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: hazardous_waste, hazardous_waste_weight: 99 t}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-waste-grave-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: hazardous_waste, hazardous_waste_weight: 100 t}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2019-two-dumpings
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, act: a1, conditions: {fault: intent, broke_regulations: true, substance: toxic, hazardous_waste_weight: 2 t}}
  - {actor: 甲, action: pollute, act: a2, conditions: {fault: intent, broke_regulations: true, substance: toxic, hazardous_waste_weight: 1 t}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-chromium-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, lead_group_excess: 2.9}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-chromium-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, lead_group_excess: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-zinc-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, nickel_group_excess: 9.9}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-zinc-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, nickel_group_excess: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-hidden-pipe
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, evaded_supervision: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-hidden-pipe-not-toxic
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: other_harmful, evaded_supervision: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-core-zone
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, site: core_zone}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-other-key-zone
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, site: other_key_zone}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-penalised-twice
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, penalised_twice: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-monitoring
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, falsified_monitoring: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-costs-saved-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, treatment_costs_saved: 999999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-costs-saved-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, treatment_costs_saved: 1000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-gain-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, illegal_gain: 299999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-gain-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, illegal_gain: 300000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-loss-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, loss: 299999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-loss-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, loss: 300000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-loss-grave-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, loss: 999999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-loss-grave-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, loss: 1000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2019-township-intake-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, intake_stopped: 11 hours}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-township-intake-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, intake_stopped: 12 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-county-intake
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, intake_level: county, intake_stopped: 12 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2019-basic-farmland-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, basic_farmland_ruined: 4.9 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-basic-farmland-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, basic_farmland_ruined: 5 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-basic-farmland-grave-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, basic_farmland_ruined: 14 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-basic-farmland-grave-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, basic_farmland_ruined: 15 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2019-farmland-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, other_farmland_ruined: 9 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-farmland-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, other_farmland_ruined: 10 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-farmland-grave-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, other_farmland_ruined: 29 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-farmland-grave-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, other_farmland_ruined: 30 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2019-land-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, other_land_ruined: 19 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-land-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, other_land_ruined: 20 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-land-grave-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, other_land_ruined: 59 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-land-grave-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, other_land_ruined: 60 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2019-timber-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, timber_killed: 49 m3}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-timber-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, timber_killed: 50 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-timber-grave-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, timber_killed: 149 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-timber-grave-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, timber_killed: 150 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2019-saplings-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, saplings_killed: 2499}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-saplings-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, saplings_killed: 2500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-saplings-grave-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, saplings_killed: 7499}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-saplings-grave-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, saplings_killed: 7500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2019-evacuated-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, evacuated: 4999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-evacuated-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, evacuated: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-evacuated-grave-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, evacuated: 14999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-evacuated-grave-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, evacuated: 15000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2019-poisoned-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, poisoned: 29}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-poisoned-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, poisoned: 30}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-poisoned-grave-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, poisoned: 99}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-poisoned-grave-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, poisoned: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2019-minor-injuries-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, minor_injuries: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2019-minor-injuries-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, minor_injuries: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-minor-injuries-grave-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, minor_injuries: 9}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-minor-injuries-grave-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, minor_injuries: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2019-serious-injuries-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, serious_injuries: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-serious-injuries-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, serious_injuries: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2019-mixed-injuries-under
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, serious_injuries: 1, minor_injuries: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2019-mixed-injuries-at
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, serious_injuries: 1, minor_injuries: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2019-near-school
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, evaded_supervision: true, near_dense_population: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}, statuses: {"338.2": established}}]}
---
id: pollution-2019-unit
date: 2019-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, evaded_supervision: true, is_unit: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "unit"}, statuses: {"346": established}}]}
---
id: pollution-2024-waste-under
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, hazardous_waste_weight: 2.9 t}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2024-waste-at
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, hazardous_waste_weight: 3 t}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2024-waste-serious-under
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, hazardous_waste_weight: 99 t}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2024-waste-serious-at
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, hazardous_waste_weight: 100 t}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2024-chromium-under
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, lead_group_excess: 2.9}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2024-chromium-at
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, lead_group_excess: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2024-zinc-under
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, nickel_group_excess: 9.9}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2024-zinc-at
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, nickel_group_excess: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2024-loss-under
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, loss: 299999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2024-loss-at
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, loss: 300000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2024-gain-serious-under
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, illegal_gain: 999999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2024-gain-serious-at
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, illegal_gain: 1000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2024-township-intake-under
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, intake_stopped: 11 hours}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2024-township-intake-at
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, intake_stopped: 12 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2024-county-intake
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, intake_level: county, intake_stopped: 12 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2024-city-intake-under
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, site: core_zone, intake_level: city, intake_stopped: 11 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: pollution-2024-city-intake-at
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, site: core_zone, intake_level: city, intake_stopped: 12 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "3"}}]}
---
id: pollution-2024-basic-farmland-under
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, basic_farmland_ruined: 9 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2024-basic-farmland-at
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, basic_farmland_ruined: 10 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2024-basic-farmland-gravest-under
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, basic_farmland_ruined: 49 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2024-basic-farmland-gravest-at
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, basic_farmland_ruined: 50 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "3"}}]}
---
id: pollution-2024-farmland-under
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, other_farmland_ruined: 19 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2024-farmland-at
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, other_farmland_ruined: 20 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2024-land-under
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, other_land_ruined: 49 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2024-land-at
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, other_land_ruined: 50 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2024-timber-under
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, timber_killed: 49 m3}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2024-timber-at
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, timber_killed: 50 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2024-saplings-under
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, saplings_killed: 2499}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2024-saplings-at
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, saplings_killed: 2500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2024-evacuated-under
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, evacuated: 4999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2024-evacuated-at
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, evacuated: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2024-poisoned-under
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, poisoned: 29}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2024-poisoned-at
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, poisoned: 30}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2024-minor-injuries-under
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, minor_injuries: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2024-minor-injuries-at
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, minor_injuries: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2024-serious-injuries-under
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, serious_injuries: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2024-serious-injuries-at
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, serious_injuries: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "3"}}]}
---
id: pollution-2024-river-degraded
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, site: major_water, habitat_degraded: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2024-river-ruined
date: 2024-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, site: major_water, ecosystem_ruined: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "3"}}]}
---
id: pollution-2024-black-soil-under
date: 2025-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, black_soil: true, basic_farmland_ruined: 5 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2024-black-soil-at
date: 2025-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, black_soil: true, basic_farmland_ruined: 6 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2024-black-soil-other-under
date: 2025-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, black_soil: true, other_farmland_ruined: 11 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-2024-black-soil-other-at
date: 2025-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, black_soil: true, other_farmland_ruined: 12 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2024-black-soil-gravest-under
date: 2025-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, black_soil: true, basic_farmland_ruined: 29 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-2024-black-soil-gravest-at
date: 2025-06-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, black_soil: true, basic_farmland_ruined: 30 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "3"}}]}
---
id: pollution-accident-no-longer-needed-before
date: 2011-04-30
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, evaded_supervision: true, major_accident: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-accident-no-longer-needed-from
date: 2011-05-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, evaded_supervision: true, major_accident: false}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}, charges: [污染环境罪]}]}
---
id: pollution-old-accident
date: 2005-01-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: negligence, broke_regulations: true, substance: toxic, major_accident: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}, charges: [重大环境污染事故罪]}]}
---
id: pollution-death-before
date: 2021-02-28
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, deaths_or_severe_disabilities: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "2"}}]}
---
id: pollution-death-from
date: 2021-03-01
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, deaths_or_severe_disabilities: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "3"}}]}
---
id: pollution-key-zone-before
date: 2023-08-14
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, site: other_key_zone}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pollution-key-zone-from
date: 2023-08-15
facts:
  - {actor: 甲, action: pollute, conditions: {fault: intent, broke_regulations: true, substance: toxic, site: other_key_zone}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"338": "1"}}]}
---
id: foreign-waste-loss-2019-under
date: 2019-06-01
facts: [{actor: 甲, action: dump_foreign_waste, conditions: {fault: intent, broke_regulations: true, loss: 299999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"339.1": "1"}}]}
---
id: foreign-waste-loss-2019-at
date: 2019-06-01
facts: [{actor: 甲, action: dump_foreign_waste, conditions: {fault: intent, broke_regulations: true, loss: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"339.1": "2"}}]}
---
id: foreign-waste-loss-2024-under
date: 2024-06-01
facts: [{actor: 甲, action: dump_foreign_waste, conditions: {fault: intent, broke_regulations: true, loss: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"339.1": "1"}}]}
---
id: foreign-waste-loss-2024-at
date: 2024-06-01
facts: [{actor: 甲, action: dump_foreign_waste, conditions: {fault: intent, broke_regulations: true, loss: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"339.1": "2"}}]}
---
id: imported-waste-loss-under
date: 2019-06-01
facts: [{actor: 甲, action: import_waste_as_material, conditions: {fault: intent, without_permit: true, loss: 299999}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: imported-waste-loss-at
date: 2019-06-01
facts: [{actor: 甲, action: import_waste_as_material, conditions: {fault: intent, without_permit: true, loss: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"339.2": "1"}}]}
---
id: imported-waste-loss-grave
date: 2019-06-01
facts: [{actor: 甲, action: import_waste_as_material, conditions: {fault: intent, without_permit: true, loss: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"339.2": "2"}}]}
