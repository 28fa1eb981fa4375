id: possession-opium-under
date: 2019-11-05
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: opium, weight: 199 g}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: possession-opium-at
date: 2019-11-05
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: opium, weight: 200 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"348": "1"}}]}
---
id: possession-opium-large-under
date: 2019-11-05
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: opium, weight: 999 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"348": "1"}}]}
---
id: possession-opium-large-at
date: 2019-11-05
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: opium, weight: 1 kg}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"348": "3"}}]}
---
id: possession-ketamine-under
date: 2019-11-05
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: ketamine, weight: 99 g}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: possession-ketamine-at
date: 2019-11-05
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: ketamine, weight: 100 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"348": "1"}}]}
---
id: possession-ketamine-large-under
date: 2019-11-05
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: ketamine, weight: 499 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"348": "1"}}]}
---
id: possession-ketamine-large-at
date: 2019-11-05
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: ketamine, weight: 500 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"348": "3"}}]}
---
id: possession-by-official-under
date: 2019-11-05
facts:
  - {actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: heroin, weight: 9 g, state_organ_staff: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: possession-by-official-at
date: 2019-11-05
facts:
  - {actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: heroin, weight: 10 g, state_organ_staff: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"348": "2"}}]}
---
id: possession-using-minor
date: 2019-11-05
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: heroin, weight: 10 g, uses_minor: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"348": "2"}}]}
---
id: possession-at-fifteen
date: 2019-11-05
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: heroin, weight: 60 g, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: possession-unwitting
date: 2019-11-05
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: accident, drug: heroin, weight: 60 g}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: possession-repeat-offender
date: 2019-11-05
facts:
  - {actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: heroin, weight: 10 g, prior_drug_conviction: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"348": "1"}, statuses: {"356": established}}]}
---
id: possession-no-prior
date: 2019-11-05
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: heroin, weight: 10 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"348": "1"}, statuses: {"356": excluded}}]}
---
id: possession-prior-but-not-a-drug-offence
date: 2019-11-05
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: minor_injury, prior_drug_conviction: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"234": established, "356": excluded}}]}
---
id: hosting-users-under
date: 2019-11-05
facts: [{actor: 甲, action: host_drug_use, conditions: {fault: intent, users: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hosting-users-at
date: 2019-11-05
facts: [{actor: 甲, action: host_drug_use, conditions: {fault: intent, users: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"354": "1"}}]}
---
id: hosting-times-under
date: 2019-11-05
facts: [{actor: 甲, action: host_drug_use, conditions: {fault: intent, users: 1, times: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hosting-times-at
date: 2019-11-05
facts: [{actor: 甲, action: host_drug_use, conditions: {fault: intent, users: 1, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"354": "1"}}]}
---
id: hosting-three-in-two-years
date: 2019-11-05
facts:
  - {actor: 甲, action: host_drug_use, act: a1, date: 2018-01-01, conditions: {fault: intent, users: 1}}
  - {actor: 甲, action: host_drug_use, act: a2, date: 2018-09-01, conditions: {fault: intent, users: 1}}
  - {actor: 甲, action: host_drug_use, act: a3, date: 2019-11-05, conditions: {fault: intent, users: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"354": "1"}}]}
---
id: hosting-three-over-three-years
date: 2019-11-05
facts:
  - {actor: 甲, action: host_drug_use, act: a1, date: 2016-10-01, conditions: {fault: intent, users: 1}}
  - {actor: 甲, action: host_drug_use, act: a2, date: 2018-09-01, conditions: {fault: intent, users: 1}}
  - {actor: 甲, action: host_drug_use, act: a3, date: 2019-11-05, conditions: {fault: intent, users: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hosting-minor
date: 2019-11-05
facts: [{actor: 甲, action: host_drug_use, conditions: {fault: intent, users: 1, user_is_minor: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"354": "1"}}]}
---
id: hosting-for-profit
date: 2019-11-05
facts: [{actor: 甲, action: host_drug_use, conditions: {fault: intent, users: 1, for_profit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"354": "1"}}]}
---
id: hosting-penalised-before
date: 2019-11-05
facts: [{actor: 甲, action: host_drug_use, conditions: {fault: intent, users: 1, penalised_within_two_years: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"354": "1"}}]}
---
id: hosting-serious-consequences
date: 2019-11-05
facts: [{actor: 甲, action: host_drug_use, conditions: {fault: intent, users: 1, serious_consequences: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"354": "1"}}]}
---
id: hosting-judged-before-the-threshold
date: 2015-03-01
judged: 2015-09-01
facts: [{actor: 甲, action: host_drug_use, conditions: {fault: intent, users: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"354": "1"}}]}
---
id: hosting-judged-after-the-threshold
date: 2015-03-01
judged: 2016-09-01
facts: [{actor: 甲, action: host_drug_use, conditions: {fault: intent, users: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hosting-relatives
date: 2019-11-05
facts: [{actor: 甲, action: host_drug_use, conditions: {fault: intent, users: 3, users_are_close_relatives: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"354": "1"}, statuses: {"354.2": established}}]}
---
id: hosting-relatives-plainly-slight
date: 2019-11-05
facts:
  - {actor: 甲, action: host_drug_use, conditions: {fault: intent, users: 3, users_are_close_relatives: true, plainly_slight: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: hosting-repeat-offender
date: 2019-11-05
facts: [{actor: 甲, action: host_drug_use, conditions: {fault: intent, users: 3, prior_drug_conviction: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"354": "1"}, statuses: {"356": established}}]}
---
id: leading-users-under
date: 2019-11-05
facts: [{actor: 甲, action: lead_into_drug_use, conditions: {fault: intent, lured: true, users: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"353.1": "1"}, charges: [引诱他人吸毒罪]}]}
---
id: leading-users-at
date: 2019-11-05
facts: [{actor: 甲, action: lead_into_drug_use, conditions: {fault: intent, lured: true, users: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"353.1": "2"}}]}
---
id: leading-times-under
date: 2019-11-05
facts: [{actor: 甲, action: lead_into_drug_use, conditions: {fault: intent, deceived: true, times: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"353.1": "1"}}]}
---
id: leading-times-at
date: 2019-11-05
facts: [{actor: 甲, action: lead_into_drug_use, conditions: {fault: intent, deceived: true, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"353.1": "2"}}]}
---
id: leading-forced-minor
date: 2019-11-05
facts: [{actor: 甲, action: lead_into_drug_use, conditions: {fault: intent, forced: true, user_is_minor: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"353.2": "1"}, statuses: {"353.3": established, "353.1": excluded}}]}
---
id: supply-weight-under
date: 2019-11-05
facts:
  - {actor: 甲, action: supply_narcotics, conditions: {fault: intent, lawful_handler: true, broke_regulations: true, to_drug_user: true, drug: pethidine, weight: 24 g}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: supply-weight-at
date: 2019-11-05
facts:
  - {actor: 甲, action: supply_narcotics, conditions: {fault: intent, lawful_handler: true, broke_regulations: true, to_drug_user: true, drug: pethidine, weight: 25 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"355": "1"}}]}
---
id: supply-weight-serious-under
date: 2019-11-05
facts:
  - {actor: 甲, action: supply_narcotics, conditions: {fault: intent, lawful_handler: true, broke_regulations: true, to_drug_user: true, drug: pethidine, weight: 49 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"355": "1"}}]}
---
id: supply-weight-serious-at
date: 2019-11-05
facts:
  - {actor: 甲, action: supply_narcotics, conditions: {fault: intent, lawful_handler: true, broke_regulations: true, to_drug_user: true, drug: pethidine, weight: 50 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"355": "2"}}]}
---
id: supply-to-minor-under
date: 2019-11-05
facts:
  - {actor: 甲, action: supply_narcotics, conditions: {fault: intent, lawful_handler: true, broke_regulations: true, to_drug_user: true, drug: pethidine, user_is_minor: true, weight: 24 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"355": "1"}}]}
---
id: supply-to-minor-at
date: 2019-11-05
facts:
  - {actor: 甲, action: supply_narcotics, conditions: {fault: intent, lawful_handler: true, broke_regulations: true, to_drug_user: true, drug: pethidine, user_is_minor: true, weight: 25 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"355": "2"}}]}
---
id: doping-new-offence-before
date: 2021-02-28
facts: [{actor: 甲, action: dope_athlete, conditions: {fault: intent, major_competition: true, means: force}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: doping-new-offence-from
date: 2021-03-01
facts: [{actor: 甲, action: dope_athlete, conditions: {fault: intent, major_competition: true, means: force}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"355-1": "1"}, statuses: {"355-1.2": established}}]}
---
id: doping-gravity-not-found
date: 2022-01-01
facts: [{actor: 甲, action: dope_athlete, conditions: {fault: intent, major_competition: true, means: lure}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: shielding-offenders-under
date: 2019-11-05
facts: [{actor: 甲, action: shield_drug_offender, conditions: {fault: intent, helped_trafficker: true, offenders: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"349.1": "1"}}]}
---
id: shielding-offenders-at
date: 2019-11-05
facts: [{actor: 甲, action: shield_drug_offender, conditions: {fault: intent, helped_trafficker: true, offenders: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"349.1": "2"}}]}
---
id: shielding-by-official
date: 2019-11-05
facts:
  - {actor: 甲, action: shield_drug_offender, conditions: {fault: intent, helped_trafficker: true, state_organ_staff: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"349.1": "1"}, statuses: {"349.3": established}}]}
---
id: shielding-relative
date: 2019-11-05
facts:
  - {actor: 甲, action: shield_drug_offender, conditions: {fault: intent, helped_trafficker: true, helped_close_relative: true, first_offence_and_repentant: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"349.1": "1"}, statuses: {"349.4": established}}]}
---
id: hiding-drugs-under
date: 2019-11-05
facts:
  - {actor: 甲, action: hide_drugs_or_proceeds, conditions: {fault: intent, helped_trafficker: true, harboured: true, hid_drugs: true, drug: heroin, weight: 49 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"349.2": "1"}, charges: [窝藏毒品罪]}]}
---
id: hiding-drugs-at
date: 2019-11-05
facts:
  - {actor: 甲, action: hide_drugs_or_proceeds, conditions: {fault: intent, helped_trafficker: true, harboured: true, hid_drugs: true, drug: heroin, weight: 50 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"349.2": "2"}}]}
---
id: hiding-proceeds-under
date: 2019-11-05
facts:
  - {actor: 甲, action: hide_drugs_or_proceeds, conditions: {fault: intent, helped_trafficker: true, harboured: true, hid_proceeds: true, proceeds_value: 49999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"349.2": "1"}}]}
---
id: hiding-proceeds-at
date: 2019-11-05
facts:
  - {actor: 甲, action: hide_drugs_or_proceeds, conditions: {fault: intent, helped_trafficker: true, harboured: true, hid_proceeds: true, proceeds_value: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"349.2": "2"}}]}
