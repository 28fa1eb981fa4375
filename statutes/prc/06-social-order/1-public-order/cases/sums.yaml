id: tools-supplied-in-two-batches
date: 2022-06-01
facts:
  - {actor: 甲, action: supply_hacking_tool, act: a1, conditions: {fault: intent, purpose_built: true, other_supplies: 10}}
  - {actor: 甲, action: supply_hacking_tool, act: a2, conditions: {fault: intent, purpose_built: true, other_supplies: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"285.3": "1"}}]}
---
id: tools-supplied-one-short
date: 2022-06-01
facts:
  - {actor: 甲, action: supply_hacking_tool, act: a1, conditions: {fault: intent, purpose_built: true, other_supplies: 10}}
  - {actor: 甲, action: supply_hacking_tool, act: a2, conditions: {fault: intent, purpose_built: true, other_supplies: 9}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: ordinary-tools-do-not-count
date: 2022-06-01
facts:
  - {actor: 甲, action: supply_hacking_tool, act: a1, conditions: {fault: intent, purpose_built: true, other_supplies: 10}}
  - {actor: 甲, action: supply_hacking_tool, act: a2, conditions: {fault: intent, purpose_built: false, other_supplies: 10}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: systems-controlled-add-up
date: 2022-06-01
facts:
  - {actor: 甲, action: hack_computer, act: a1, conditions: {fault: intent, against_state_rules: true, intruded: true, took_control: true, systems_controlled: 50}}
  - {actor: 甲, action: hack_computer, act: a2, conditions: {fault: intent, against_state_rules: true, intruded: true, took_control: true, systems_controlled: 50}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"285.2": "2"}}]}
---
id: systems-disabled-add-up
date: 2022-06-01
facts:
  - {actor: 甲, action: damage_computer, act: a1, conditions: {fault: intent, against_state_rules: true, impaired_functions: true, systems_disabled: 5}}
  - {actor: 甲, action: damage_computer, act: a2, conditions: {fault: intent, against_state_rules: true, impaired_functions: true, systems_disabled: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"286": "1"}}]}
---
id: radio-gains-add-up
date: 2022-06-01
facts:
  - {actor: 甲, action: disrupt_radio, act: a1, conditions: {fault: intent, unauthorised: true, interfered: true, transmitter: other, illegal_gain: 15000}}
  - {actor: 甲, action: disrupt_radio, act: a2, conditions: {fault: intent, unauthorised: true, interfered: true, transmitter: other, illegal_gain: 15000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"288.1": "1"}}]}
---
id: cult-recruits-add-up
date: 2022-06-01
facts:
  - {actor: 甲, action: undermine_law_by_cult, act: a1, conditions: {fault: intent, vehicle: cult, undermined_law: true, recruits: 25}}
  - {actor: 甲, action: undermine_law_by_cult, act: a2, conditions: {fault: intent, vehicle: cult, undermined_law: true, recruits: 25}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"300.1": "2"}}]}
---
id: looting-in-an-epidemic
date: 2022-06-01
facts:
  - {actor: 甲, action: smash_and_loot, act: a1, conditions: {fault: intent, in_crowd: true, destroyed_or_took: true, role: ringleader, during_epidemic: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"289.3": "1"}, statuses: {"289.5": established}}]}
