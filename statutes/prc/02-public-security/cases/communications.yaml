id: emergency-deaths-0
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, emergency_calls_delayed: true, deaths: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: emergency-deaths-1
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, emergency_calls_delayed: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
---
id: emergency-deaths-2
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, emergency_calls_delayed: true, deaths: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "2"}}]}
---
id: emergency-injured-2
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, emergency_calls_delayed: true, serious_injuries: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: emergency-injured-3
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, emergency_calls_delayed: true, serious_injuries: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
---
id: emergency-injured-5
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, emergency_calls_delayed: true, serious_injuries: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
---
id: emergency-injured-6
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, emergency_calls_delayed: true, serious_injuries: 6}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "2"}}]}
---
id: emergency-loss-299999
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, emergency_calls_delayed: true, property_loss: 299999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: emergency-loss-300000
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, emergency_calls_delayed: true, property_loss: 300000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
---
id: emergency-loss-599999
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, emergency_calls_delayed: true, property_loss: 599999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
---
id: emergency-loss-600000
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, emergency_calls_delayed: true, property_loss: 600000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "2"}}]}
---
id: users-for-an-hour-1999
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, outage: 1 hours, users_cut_off: 1999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: users-for-an-hour-2000
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, outage: 1 hours, users_cut_off: 2000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
---
id: users-for-an-hour-9999
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, outage: 1 hours, users_cut_off: 9999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
---
id: users-for-an-hour-10000
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, outage: 1 hours, users_cut_off: 10000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "2"}}]}
---
id: users-briefly-9999
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, outage: 0.99 hours, users_cut_off: 9999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: users-briefly-10000
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, outage: 0.99 hours, users_cut_off: 10000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
---
id: impaired-1hours
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, impaired_in_one_day: 1 hours}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: impaired-2hours
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, impaired_in_one_day: 2 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
---
id: impaired-11hours
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, impaired_in_one_day: 11 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
---
id: impaired-12hours
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, impaired_in_one_day: 12 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "2"}}]}
---
id: interconnection-under-2-hours
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, interconnection_cut: true, interconnection_outage: 1.9 hours, user_hours: 49999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}, charges: [破坏公用电信设施罪]}]}
---
id: interconnection-2-hours
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, interconnection_cut: true, interconnection_outage: 2 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "2"}}]}
---
id: interconnection-50000-user-hours
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: true, interconnection_cut: true, user_hours: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "2"}}]}
---
id: telecom-not-in-use
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: intent, in_use: false, users_cut_off: 10000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: careless-telecom-grave
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: negligence, in_use: true, users_cut_off: 10000, outage: 1 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.2": "2"}}]}
---
id: careless-telecom-not-grave
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_telecom_facility, conditions: {fault: negligence, in_use: true, users_cut_off: 9999, outage: 1 hours}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: alerts-blocked
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, alerts_blocked: true, rescue_delayed: true, serious_injuries: 2, property_loss: 499999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}, charges: [破坏广播电视设施罪]}]}
---
id: alerts-blocked-one-dead
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, alerts_blocked: true, rescue_delayed: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "2"}}]}
---
id: alerts-blocked-three-injured
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, alerts_blocked: true, rescue_delayed: true, serious_injuries: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "2"}}]}
---
id: alerts-blocked-loss-500000
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, alerts_blocked: true, rescue_delayed: true, property_loss: 500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "2"}}]}
---
id: alerts-blocked-panic
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, alerts_blocked: true, caused_panic: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "2"}}]}
---
id: county-station
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, station_off_air: county}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
---
id: city-station
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, station_off_air: city}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
---
id: provincial-station
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, station_off_air: province}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "2"}}]}
---
id: careless-broadcast-made-good
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: negligence, in_use: true, station_off_air: province, lesser: true, reported_and_made_good: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.2": "1"}, statuses: {"124.3": established}}]}
---
id: county-network-11hours
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, network_down: county, outage: 11 hours}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: county-network-12hours
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, network_down: county, outage: 12 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
---
id: county-network-47hours
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, network_down: county, outage: 47 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
---
id: county-network-48hours
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, network_down: county, outage: 48 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "2"}}]}
---
id: city-network-2hours
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, network_down: city, outage: 2 hours}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: city-network-3hours
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, network_down: city, outage: 3 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
---
id: city-network-11hours
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, network_down: city, outage: 11 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
---
id: city-network-12hours
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, network_down: city, outage: 12 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "2"}}]}
---
id: provincial-network-2hours
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, network_down: province, outage: 2 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "1"}}]}
---
id: provincial-network-3hours
date: 2019-05-01
facts:
  - {actor: 甲, action: damage_broadcast_facility, conditions: {fault: intent, in_use: true, network_down: province, outage: 3 hours}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.1": "2"}}]}
---
id: cable-small-theft-is-sabotage
date: 2023-06-01
facts:
  - {actor: 甲, action: damage_telecom_facility, act: act1, conditions: {fault: intent, in_use: true, users_cut_off: 3000, outage: 2 hours}}
  - {actor: 甲, action: steal, act: act2, conditions: {fault: intent, value: 500, facility_damage_stated: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.4": "1"}, charges: [破坏公用电信设施罪]}]}
---
id: cable-sabotage-outweighs-large-theft
date: 2023-06-01
facts:
  - {actor: 甲, action: damage_telecom_facility, act: act1, conditions: {fault: intent, in_use: true, users_cut_off: 3000, outage: 2 hours}}
  - {actor: 甲, action: steal, act: act2, conditions: {fault: intent, value: 5000, facility_damage_stated: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.4": "1"}, charges: [破坏公用电信设施罪]}]}
---
id: cable-huge-theft-outweighs-sabotage
date: 2023-06-01
facts:
  - {actor: 甲, action: damage_telecom_facility, act: act1, conditions: {fault: intent, in_use: true, users_cut_off: 3000, outage: 2 hours}}
  - {actor: 甲, action: steal, act: act2, conditions: {fault: intent, value: 150000, facility_damage_stated: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}, charges: [盗窃罪]}]}
---
id: cable-grave-sabotage-outweighs-huge-theft
date: 2023-06-01
facts:
  - {actor: 甲, action: damage_telecom_facility, act: act1, conditions: {fault: intent, in_use: true, users_cut_off: 10000, outage: 2 hours}}
  - {actor: 甲, action: steal, act: act2, conditions: {fault: intent, value: 150000, facility_damage_stated: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"124.4": "2"}, charges: [破坏公用电信设施罪]}]}
---
id: cable-top-theft-outweighs-grave-sabotage
date: 2023-06-01
facts:
  - {actor: 甲, action: damage_telecom_facility, act: act1, conditions: {fault: intent, in_use: true, users_cut_off: 10000, outage: 2 hours}}
  - {actor: 甲, action: steal, act: act2, conditions: {fault: intent, value: 600000, facility_damage_stated: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "3"}, charges: [盗窃罪]}]}
---
id: cable-theft-without-danger
date: 2023-06-01
facts:
  - {actor: 甲, action: damage_telecom_facility, act: act1, conditions: {fault: intent, in_use: true, users_cut_off: 100, outage: 2 hours}}
  - {actor: 甲, action: steal, act: act2, conditions: {fault: intent, value: 5000, facility_damage_stated: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}, charges: [盗窃罪]}]}
