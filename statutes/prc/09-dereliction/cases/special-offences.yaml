id: helping-tip-off
date: 2018-01-01
facts:
  - {actor: 甲, action: help_offender_evade_punishment, conditions: {fault: intent, judicial_staff: true, duty_to_suppress_crime: true, helped_offender: true, tipped_off: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"417": "1"}}]}
---
id: helping-serious
date: 2018-01-01
facts:
  - {actor: 甲, action: help_offender_evade_punishment, conditions: {fault: intent, judicial_staff: true, duty_to_suppress_crime: true, helped_offender: true, gave_facilities: true, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"417": "2"}}]}
---
id: helping-no-such-duty
date: 2018-01-01
facts:
  - {actor: 甲, action: help_offender_evade_punishment, conditions: {fault: intent, judicial_staff: true, duty_to_suppress_crime: false, helped_offender: true, tipped_off: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: helping-not-an-offender
date: 2018-01-01
facts:
  - {actor: 甲, action: help_offender_evade_punishment, conditions: {fault: intent, judicial_staff: true, duty_to_suppress_crime: true, helped_offender: false, tipped_off: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: helping-not-an-official
date: 2018-01-01
facts:
  - {actor: 甲, action: help_offender_evade_punishment, conditions: {fault: intent, judicial_staff: false, duty_to_suppress_crime: true, helped_offender: true, tipped_off: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: leak-by-private-person
date: 2018-01-01
facts:
  - {actor: 甲, action: leak_state_secret, conditions: {fault: intent, state_secret: true, broke_secrecy_law: true, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"398.1": "1"}, statuses: {"398.3": established}}]}
---
id: leak-negligent
date: 2018-01-01
facts:
  - {actor: 甲, action: leak_state_secret, conditions: {fault: negligence, state_secret: true, broke_secrecy_law: true, state_organ_staff: true, especially_serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"398.2": "2"}, statuses: {"398.3": excluded}}]}
---
id: leak-gravity-not-found
date: 2018-01-01
facts:
  - {actor: 甲, action: leak_state_secret, conditions: {fault: intent, state_secret: true, broke_secrecy_law: true}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: perverting-shielding
date: 2018-01-01
facts:
  - {actor: 甲, action: pervert_criminal_justice, conditions: {fault: intent, judicial_staff: true, favouritism: true, knew_the_truth: true, perversion: shield_guilty}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"399.1": "1"}}]}
---
id: perverting-bribery-prevails
date: 2018-01-01
facts:
  - {actor: 甲, action: pervert_criminal_justice, conditions: {fault: intent, judicial_staff: true, favouritism: true, knew_the_truth: true, perversion: shield_guilty, bribery_is_heavier: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: civil-judgment-renamed-before
date: 2002-03-25
facts:
  - {actor: 甲, action: pervert_civil_judgment, conditions: {fault: intent, judicial_staff: true, against_facts_and_law: true, serious: true, proceeding: civil}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"399.2": "1"}, charges: [枉法裁判罪]}]}
---
id: civil-judgment-renamed-from
date: 2002-03-26
facts:
  - {actor: 甲, action: pervert_civil_judgment, conditions: {fault: intent, judicial_staff: true, against_facts_and_law: true, serious: true, proceeding: civil}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"399.2": "1"}, charges: [民事枉法裁判罪]}]}
---
id: enforcement-new-offence-before
date: 2002-12-27
facts:
  - {actor: 甲, action: mishandle_enforcement, conditions: {fault: intent, judicial_staff: true, failing: unlawful_enforcement, heavy_loss: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: enforcement-new-offence-from
date: 2002-12-28
facts:
  - {actor: 甲, action: mishandle_enforcement, conditions: {fault: intent, judicial_staff: true, failing: unlawful_enforcement, heavy_loss: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"399.4": "1"}}]}
---
id: enforcement-neglect
date: 2018-01-01
facts:
  - {actor: 甲, action: mishandle_enforcement, conditions: {fault: negligence, judicial_staff: true, failing: unlawful_enforcement, heavy_loss: true, grossly_irresponsible: true, especially_heavy_loss: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"399.3": "2"}}]}
---
id: arbitration-new-offence-before
date: 2006-06-28
facts:
  - {actor: 甲, action: pervert_arbitration, conditions: {fault: intent, arbitrator: true, against_facts_and_law: true, serious: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arbitration-new-offence-from
date: 2006-06-29
facts:
  - {actor: 甲, action: pervert_arbitration, conditions: {fault: intent, arbitrator: true, against_facts_and_law: true, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"399-1": "1"}}]}
---
id: escape-released
date: 2018-01-01
facts: [{actor: 甲, action: let_prisoner_escape, conditions: {fault: intent, in_custody: true, hired_custodian: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"400.1": "1"}}]}
---
id: escape-neglect
date: 2018-01-01
facts:
  - {actor: 甲, action: let_prisoner_escape, conditions: {fault: negligence, in_custody: true, hired_custodian: true, grossly_irresponsible: true, especially_serious_consequences: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"400.2": "2"}}]}
---
id: release-parole
date: 2018-01-01
facts:
  - {actor: 甲, action: grant_undue_release, conditions: {fault: intent, judicial_staff: true, favouritism: true, ineligible: true, relief: parole}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"401": "1"}, charges: [徇私舞弊假释罪]}]}
---
id: withholding-consequences
date: 2018-01-01
facts:
  - {actor: 甲, action: withhold_criminal_case, conditions: {fault: intent, state_organ_staff: true, enforcement_officer: true, transfer_required: true, favouritism: true, serious_consequences: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"402": "2"}}]}
---
id: registry-ordered
date: 2018-01-01
facts:
  - {actor: 甲, action: approve_ineligible_company, conditions: {fault: intent, state_organ_staff: true, application_ineligible: true, heavy_loss: true, ordered_registry: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"403": "1"}}]}
---
id: tax-too-little
date: 2018-01-01
facts:
  - {actor: 甲, action: undercollect_tax, conditions: {fault: intent, tax_officer: true, favouritism: true, especially_heavy_loss: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"404": "2"}, charges: [徇私舞弊少征税款罪]}]}
---
id: invoices-rebate
date: 2018-01-01
facts:
  - {actor: 甲, action: rig_tax_invoices, conditions: {fault: intent, tax_officer: true, favouritism: true, broke_regulations: true, business: export_rebate, heavy_loss: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"405.1": "1"}}]}
---
id: certificates-loss
date: 2018-01-01
facts:
  - {actor: 甲, action: rig_export_certificates, conditions: {fault: intent, state_organ_staff: true, favouritism: true, broke_regulations: true, especially_heavy_loss: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"405.2": "2"}}]}
---
id: contract-loss
date: 2018-01-01
facts:
  - {actor: 甲, action: be_cheated_in_public_contract, conditions: {fault: negligence, state_organ_staff: true, grossly_irresponsible: true, was_defrauded: true, heavy_loss: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"406": "1"}}]}
---
id: permits-over-quota-under
date: 2018-01-01
facts:
  - {actor: 甲, action: issue_felling_permits, conditions: {fault: intent, forestry_officer: true, breach: over_quota, volume: 9 m3}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: permits-over-quota-at
date: 2018-01-01
facts:
  - {actor: 甲, action: issue_felling_permits, conditions: {fault: intent, forestry_officer: true, breach: over_quota, volume: 10 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"407": "1"}}]}
---
id: permits-against-rules-under
date: 2018-01-01
facts:
  - {actor: 甲, action: issue_felling_permits, conditions: {fault: intent, forestry_officer: true, breach: against_rules, volume: 19 m3}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: permits-against-rules-at
date: 2018-01-01
facts:
  - {actor: 甲, action: issue_felling_permits, conditions: {fault: intent, forestry_officer: true, breach: against_rules, volume: 20 m3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"407": "1"}}]}
---
id: environment-loss-under
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_environmental_oversight, conditions: {fault: negligence, state_organ_staff: true, environmental_duty: true, loss: 299999}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: environment-loss-at
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_environmental_oversight, conditions: {fault: negligence, state_organ_staff: true, environmental_duty: true, loss: 300000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"408": "1"}}]}
---
id: regulator-food-before
date: 2011-04-30
facts:
  - {actor: 甲, action: fail_in_food_or_drug_oversight, conditions: {fault: intent, state_organ_staff: true, oversight_duty: true, failing: ignored_violation, serious_consequences: true, field: food}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: regulator-food-from
date: 2011-05-01
facts:
  - {actor: 甲, action: fail_in_food_or_drug_oversight, conditions: {fault: intent, state_organ_staff: true, oversight_duty: true, failing: ignored_violation, serious_consequences: true, field: food}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"408-1": "1"}, charges: [食品监管渎职罪]}]}
---
id: regulator-medicine-before
date: 2021-02-28
facts:
  - {actor: 甲, action: fail_in_food_or_drug_oversight, conditions: {fault: intent, state_organ_staff: true, oversight_duty: true, failing: ignored_violation, serious_consequences: true, field: medicine, favouritism: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: regulator-medicine-from
date: 2021-03-01
facts:
  - {actor: 甲, action: fail_in_food_or_drug_oversight, conditions: {fault: intent, state_organ_staff: true, oversight_duty: true, failing: ignored_violation, serious_consequences: true, field: medicine, favouritism: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"408-1": "1"}, statuses: {"408-1.2": established}}]}
---
id: epidemic-concealed
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_epidemic_control, conditions: {fault: negligence, state_organ_staff: true, health_officer: true, disease_spread: true, emergency_failing: concealed_outbreak}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"409": "1"}}]}
---
id: land-farmland-under
date: 2018-01-01
facts:
  - {actor: 甲, action: approve_land_taking, conditions: {fault: intent, state_organ_staff: true, favouritism: true, broke_land_rules: true, basic_farmland: 9 mu}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: land-farmland-at
date: 2018-01-01
facts:
  - {actor: 甲, action: approve_land_taking, conditions: {fault: intent, state_organ_staff: true, favouritism: true, broke_land_rules: true, basic_farmland: 10 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"410.1": "1"}}]}
---
id: land-farmland-gravest-under
date: 2018-01-01
facts:
  - {actor: 甲, action: approve_land_taking, conditions: {fault: intent, state_organ_staff: true, favouritism: true, broke_land_rules: true, basic_farmland: 19 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"410.1": "1"}}]}
---
id: land-farmland-gravest-at
date: 2018-01-01
facts:
  - {actor: 甲, action: approve_land_taking, conditions: {fault: intent, state_organ_staff: true, favouritism: true, broke_land_rules: true, basic_farmland: 20 mu}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"410.1": "2"}}]}
---
id: land-loss-gravest-under
date: 2018-01-01
facts:
  - {actor: 甲, action: approve_land_taking, conditions: {fault: intent, state_organ_staff: true, favouritism: true, broke_land_rules: true, loss: 499999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"410.1": "1"}}]}
---
id: land-loss-gravest-at
date: 2018-01-01
facts:
  - {actor: 甲, action: approve_land_taking, conditions: {fault: intent, state_organ_staff: true, favouritism: true, broke_land_rules: true, loss: 500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"410.1": "2"}}]}
---
id: land-grassland-loss-gravest-under
date: 2018-01-01
facts:
  - {actor: 甲, action: approve_land_taking, conditions: {fault: intent, state_organ_staff: true, favouritism: true, broke_land_rules: true, grassland_loss: 599999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"410.1": "1"}}]}
---
id: land-grassland-loss-gravest-at
date: 2018-01-01
facts:
  - {actor: 甲, action: approve_land_taking, conditions: {fault: intent, state_organ_staff: true, favouritism: true, broke_land_rules: true, grassland_loss: 600000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"410.1": "2"}}]}
---
id: cheap-land-price-under
date: 2018-01-01
facts:
  - {actor: 甲, action: sell_state_land_cheaply, conditions: {fault: intent, state_organ_staff: true, favouritism: true, broke_land_rules: true, area: 30 mu, price_share: 0.6}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: cheap-land-price-at
date: 2018-01-01
facts:
  - {actor: 甲, action: sell_state_land_cheaply, conditions: {fault: intent, state_organ_staff: true, favouritism: true, broke_land_rules: true, area: 30 mu, price_share: 0.59}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"410.2": "1"}}]}
---
id: customs-gravest
date: 2018-01-01
facts:
  - {actor: 甲, action: condone_smuggling, conditions: {fault: intent, customs_officer: true, favouritism: true, especially_serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"411": "2"}}]}
---
id: inspection-forged
date: 2018-01-01
facts:
  - {actor: 甲, action: mishandle_commodity_inspection, conditions: {fault: intent, inspector: true, favouritism: true, failing: forged_result}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"412.1": "1"}}]}
---
id: inspection-skipped
date: 2018-01-01
facts:
  - {actor: 甲, action: mishandle_commodity_inspection, conditions: {fault: negligence, inspector: true, grossly_irresponsible: true, failing: no_inspection, heavy_loss: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"412.2": "1"}}]}
---
id: quarantine-forged
date: 2018-01-01
facts:
  - {actor: 甲, action: mishandle_quarantine, conditions: {fault: intent, inspector: true, favouritism: true, failing: forged_result, serious_consequences: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"413.1": "2"}}]}
---
id: quarantine-late
date: 2018-01-01
facts:
  - {actor: 甲, action: mishandle_quarantine, conditions: {fault: negligence, inspector: true, grossly_irresponsible: true, failing: late_certificate, heavy_loss: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"413.2": "1"}}]}
---
id: shoddy-goods-offenders-under
date: 2018-01-01
facts:
  - {actor: 甲, action: condone_shoddy_goods, conditions: {fault: intent, state_organ_staff: true, duty_to_pursue: true, favouritism: true, offenders: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: shoddy-goods-offenders-at
date: 2018-01-01
facts:
  - {actor: 甲, action: condone_shoddy_goods, conditions: {fault: intent, state_organ_staff: true, duty_to_pursue: true, favouritism: true, offenders: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"414": "1"}}]}
---
id: papers-knowing
date: 2018-01-01
facts:
  - {actor: 甲, action: issue_papers_to_border_crosser, conditions: {fault: intent, state_organ_staff: true, issues_travel_papers: true, knew_of_illegal_crossing: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"415.1": "1"}}]}
---
id: border-unaware
date: 2018-01-01
facts:
  - {actor: 甲, action: let_border_crosser_pass, conditions: {fault: intent, state_organ_staff: true, border_officer: true, knew_of_illegal_crossing: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: border-serious
date: 2018-01-01
facts:
  - {actor: 甲, action: let_border_crosser_pass, conditions: {fault: intent, state_organ_staff: true, border_officer: true, knew_of_illegal_crossing: true, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"415.2": "2"}}]}
---
id: rescue-refused
date: 2018-01-01
facts:
  - {actor: 甲, action: fail_to_rescue_abducted, conditions: {fault: intent, judicial_staff: true, duty_to_rescue: true, woman_or_child: true, asked_or_informed: true, serious_consequences: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"416.1": "1"}}]}
---
id: rescue-obstructed
date: 2018-01-01
facts:
  - {actor: 甲, action: obstruct_rescue_by_office, conditions: {fault: intent, judicial_staff: true, duty_to_rescue: true, woman_or_child: true, uses_office: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"416.2": "2"}}]}
---
id: rescue-obstructed-lesser
date: 2018-01-01
facts:
  - {actor: 甲, action: obstruct_rescue_by_office, conditions: {fault: intent, judicial_staff: true, duty_to_rescue: true, woman_or_child: true, uses_office: true, lesser: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"416.2": "1"}}]}
---
id: admissions-students
date: 2018-01-01
facts:
  - {actor: 甲, action: rig_recruitment, conditions: {fault: intent, state_organ_staff: true, favouritism: true, serious: true, intake: students}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"418": "1"}, charges: [招收学生徇私舞弊罪]}]}
---
id: relics-lost-grade-three-under
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_relics, conditions: {fault: negligence, state_organ_staff: true, grade_three_relics: 4}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: relics-lost-grade-three-at
date: 2018-01-01
facts:
  - {actor: 甲, action: neglect_relics, conditions: {fault: negligence, state_organ_staff: true, grade_three_relics: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"419": "1"}}]}
