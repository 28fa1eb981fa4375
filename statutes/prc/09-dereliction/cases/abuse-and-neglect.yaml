id: abuse-loss-under
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, loss: 299999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: abuse-loss-at
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, loss: 300000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "1"}, charges: [滥用职权罪]}]}
---
id: abuse-loss-gravest-under
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, loss: 1499999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "1"}}]}
---
id: abuse-loss-gravest-at
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, loss: 1500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "3"}}]}
---
id: abuse-losses-add-up
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, act: a1, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, loss: 200000}}
  - {actor: 甲, action: abuse_office, act: a2, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, loss: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "1"}}]}
---
id: abuse-favouritism-under
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, favouritism: true, loss: 1499999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "2"}}]}
---
id: abuse-favouritism-at
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, favouritism: true, loss: 1500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "4"}}]}
---
id: abuse-bad-effect
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, bad_social_effect: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "1"}}]}
---
id: abuse-concealed-under
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, concealed_accident: true, loss: 299999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: abuse-concealed-at
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, concealed_accident: true, loss: 300000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "3"}}]}
---
id: abuse-private-person
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: false, caused_the_harm: true, loss: 500000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: abuse-delegated-power
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: false, caused_the_harm: true, exercises_delegated_power: true, loss: 500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "1"}}]}
---
id: abuse-not-the-cause
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: false, loss: 500000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: abuse-recovered
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, loss_recovered: true, loss: 300000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "1"}, statuses: {"397.3": established}}]}
---
id: abuse-vehicles-under
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_registered: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: abuse-vehicles-at
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_registered: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "1"}}]}
---
id: abuse-vehicles-gravest-under
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_registered: 14}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "1"}}]}
---
id: abuse-vehicles-gravest-at
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_registered: 15}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "3"}}]}
---
id: abuse-vehicle-value-under
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_value: 299999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: abuse-vehicle-value-at
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_value: 300000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "1"}}]}
---
id: abuse-vehicle-value-gravest-under
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_value: 1499999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "1"}}]}
---
id: abuse-vehicle-value-gravest-at
date: 2018-01-01
facts:
  - {actor: 甲, action: abuse_office, conditions: {fault: intent, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_value: 1500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.1": "3"}}]}
---
id: neglect-deaths-under
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, deaths: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: neglect-deaths-at
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "1"}, charges: [玩忽职守罪]}]}
---
id: neglect-deaths-gravest-under
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, deaths: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "1"}}]}
---
id: neglect-deaths-gravest-at
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, deaths: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "3"}}]}
---
id: neglect-serious-injuries-under
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, serious_injuries: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: neglect-serious-injuries-at
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, serious_injuries: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "1"}}]}
---
id: neglect-serious-injuries-gravest-under
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, serious_injuries: 8}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "1"}}]}
---
id: neglect-serious-injuries-gravest-at
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, serious_injuries: 9}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "3"}}]}
---
id: neglect-minor-injuries-under
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, minor_injuries: 8}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: neglect-minor-injuries-at
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, minor_injuries: 9}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "1"}}]}
---
id: neglect-minor-injuries-gravest-under
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, minor_injuries: 26}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "1"}}]}
---
id: neglect-minor-injuries-gravest-at
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, minor_injuries: 27}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "3"}}]}
---
id: neglect-two-and-three-under
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, serious_injuries: 2, minor_injuries: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: neglect-two-and-three-at
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, serious_injuries: 2, minor_injuries: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "1"}}]}
---
id: neglect-one-and-six-under
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, serious_injuries: 1, minor_injuries: 5}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: neglect-one-and-six-at
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, serious_injuries: 1, minor_injuries: 6}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "1"}}]}
---
id: neglect-six-and-nine-under
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, serious_injuries: 6, minor_injuries: 8}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "1"}}]}
---
id: neglect-six-and-nine-at
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, serious_injuries: 6, minor_injuries: 9}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "3"}}]}
---
id: neglect-three-and-eighteen-under
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, serious_injuries: 3, minor_injuries: 17}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "1"}}]}
---
id: neglect-three-and-eighteen-at
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, serious_injuries: 3, minor_injuries: 18}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "3"}}]}
---
id: neglect-vehicles-under
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_registered: 4}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: neglect-vehicles-at
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_registered: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "1"}}]}
---
id: neglect-vehicles-gravest-under
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_registered: 24}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "1"}}]}
---
id: neglect-vehicles-gravest-at
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_registered: 25}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "3"}}]}
---
id: neglect-vehicle-value-under
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_value: 499999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: neglect-vehicle-value-at
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_value: 500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "1"}}]}
---
id: neglect-vehicle-value-gravest-under
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_value: 2499999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "1"}}]}
---
id: neglect-vehicle-value-gravest-at
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_duty, conditions: {fault: negligence, state_organ_staff: true, caused_the_harm: true, stolen_vehicles_value: 2500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"397.2": "3"}}]}
