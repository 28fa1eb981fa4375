id: hacking-state-system
date: 2019-05-01
facts: [{actor: 甲, action: hack_computer, conditions: {fault: intent, against_state_rules: true, intruded: true, took_data: true, state_system: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"285.1": "1"}}]}
---
id: hacking-state-system-unit-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: hack_computer, conditions: {fault: intent, against_state_rules: true, intruded: true, took_data: true, state_system: true, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hacking-state-system-unit
date: 2019-05-01
facts: [{actor: 甲, action: hack_computer, conditions: {fault: intent, against_state_rules: true, intruded: true, took_data: true, state_system: true, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"285.1": "unit"}}]}
---
id: hacking-before-amendment-7
date: 2009-02-27
facts: [{actor: 甲, action: hack_computer, conditions: {fault: intent, against_state_rules: true, intruded: true, took_data: true, financial_credentials: 10}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hacking-10-bank-logins
date: 2009-02-28
facts: [{actor: 甲, action: hack_computer, conditions: {fault: intent, against_state_rules: true, intruded: true, took_data: true, financial_credentials: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"285.2": "1"}, charges: [非法获取计算机信息系统数据罪]}]}
---
id: hacking-9-bank-logins
date: 2019-05-01
facts: [{actor: 甲, action: hack_computer, conditions: {fault: intent, against_state_rules: true, intruded: true, took_data: true, financial_credentials: 9}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hacking-50-bank-logins
date: 2019-05-01
facts: [{actor: 甲, action: hack_computer, conditions: {fault: intent, against_state_rules: true, intruded: true, took_data: true, financial_credentials: 50}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"285.2": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: hacking-49-bank-logins
date: 2019-05-01
facts: [{actor: 甲, action: hack_computer, conditions: {fault: intent, against_state_rules: true, intruded: true, took_data: true, financial_credentials: 49}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"285.2": "1"}}]}
---
id: hacking-500-logins
date: 2019-05-01
facts: [{actor: 甲, action: hack_computer, conditions: {fault: intent, against_state_rules: true, intruded: true, took_data: true, other_credentials: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"285.2": "1"}}]}
---
id: hacking-499-logins
date: 2019-05-01
facts: [{actor: 甲, action: hack_computer, conditions: {fault: intent, against_state_rules: true, intruded: true, took_data: true, other_credentials: 499}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hacking-20-systems
date: 2019-05-01
facts: [{actor: 甲, action: hack_computer, conditions: {fault: intent, against_state_rules: true, intruded: true, took_data: false, took_control: true, systems_controlled: 20}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"285.2": "1"}, charges: [非法控制计算机信息系统罪]}]}
---
id: hacking-19-systems
date: 2019-05-01
facts: [{actor: 甲, action: hack_computer, conditions: {fault: intent, against_state_rules: true, intruded: true, took_data: false, took_control: true, systems_controlled: 19}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hacking-gain-5000
date: 2019-05-01
facts: [{actor: 甲, action: hack_computer, conditions: {fault: intent, against_state_rules: true, intruded: true, took_data: true, illegal_gain: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"285.2": "1"}}]}
---
id: hacking-gain-25000
date: 2019-05-01
facts: [{actor: 甲, action: hack_computer, conditions: {fault: intent, against_state_rules: true, intruded: true, took_data: true, illegal_gain: 25000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"285.2": "2"}}]}
---
id: hacking-loss-9999
date: 2019-05-01
facts: [{actor: 甲, action: hack_computer, conditions: {fault: intent, against_state_rules: true, intruded: true, took_data: true, loss: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hacking-tool-20-supplies
date: 2019-05-01
facts: [{actor: 甲, action: supply_hacking_tool, conditions: {fault: intent, purpose_built: true, other_supplies: 20}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"285.3": "1"}}]}
---
id: hacking-tool-19-supplies
date: 2019-05-01
facts: [{actor: 甲, action: supply_hacking_tool, conditions: {fault: intent, purpose_built: true, other_supplies: 19}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hacking-tool-25-financial-supplies
date: 2019-05-01
facts: [{actor: 甲, action: supply_hacking_tool, conditions: {fault: intent, purpose_built: true, financial_supplies: 25}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"285.3": "2"}}]}
---
id: hacking-tool-by-unit
date: 2019-05-01
facts: [{actor: 甲, action: supply_hacking_tool, conditions: {fault: intent, purpose_built: true, is_unit: true, financial_supplies: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"285.3": "unit"}}]}
---
id: sabotage-10-systems
date: 2019-05-01
facts: [{actor: 甲, action: damage_computer, conditions: {fault: intent, against_state_rules: true, impaired_functions: true, systems_disabled: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"286": "1"}}]}
---
id: sabotage-9-systems
date: 2019-05-01
facts: [{actor: 甲, action: damage_computer, conditions: {fault: intent, against_state_rules: true, impaired_functions: true, systems_disabled: 9}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sabotage-50-systems
date: 2019-05-01
facts: [{actor: 甲, action: damage_computer, conditions: {fault: intent, against_state_rules: true, impaired_functions: true, systems_disabled: 50}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"286": "2"}, range: [{sanction: fixed_term, min_months: 60, max_months: 180}]}]}
---
id: sabotage-10000-users-for-an-hour
date: 2019-05-01
facts: [{actor: 甲, action: damage_computer, conditions: {fault: intent, against_state_rules: true, impaired_functions: true, users_served: 10000, downtime: 1 hour}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"286": "1"}}]}
---
id: sabotage-10000-users-briefly
date: 2019-05-01
facts: [{actor: 甲, action: damage_computer, conditions: {fault: intent, against_state_rules: true, impaired_functions: true, users_served: 10000, downtime: 0.5 hours}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sabotage-50000-users
date: 2019-05-01
facts: [{actor: 甲, action: damage_computer, conditions: {fault: intent, against_state_rules: true, impaired_functions: true, users_served: 50000, downtime: 1 hour}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"286": "2"}}]}
---
id: sabotage-hospital
date: 2019-05-01
facts: [{actor: 甲, action: damage_computer, conditions: {fault: intent, against_state_rules: true, impaired_functions: true, public_service_system: true, grave_public_impact: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"286": "2"}}]}
---
id: sabotage-monitoring-operator
date: 2019-05-01
facts: [{actor: 甲, action: damage_computer, conditions: {fault: intent, against_state_rules: true, impaired_functions: true, loss: 10000, by_monitoring_operator: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"286": "1"}, statuses: {"286.5": established}}]}
---
id: malware-worm
date: 2019-05-01
facts: [{actor: 甲, action: spread_malware, conditions: {fault: intent, destructive_program: true, affected_operation: true, replicated: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"286": "1"}}]}
---
id: malware-19-infected
date: 2019-05-01
facts: [{actor: 甲, action: spread_malware, conditions: {fault: intent, destructive_program: true, affected_operation: true, systems_infected: 19}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: malware-100-infected
date: 2019-05-01
facts: [{actor: 甲, action: spread_malware, conditions: {fault: intent, destructive_program: true, affected_operation: true, systems_infected: 100}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"286": "2"}}]}
