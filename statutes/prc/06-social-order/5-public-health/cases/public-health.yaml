id: epidemic-managed-as-class-a-before
date: 2021-02-28
facts:
  - {actor: 甲, action: breach_epidemic_rules, conditions: {fault: negligence, spread: grave_risk, disease: managed_as_class_a, breach: refused_health_measures}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: epidemic-managed-as-class-a-from
date: 2021-03-01
facts:
  - {actor: 甲, action: breach_epidemic_rules, conditions: {fault: negligence, spread: grave_risk, disease: managed_as_class_a, breach: refused_health_measures}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"330": "1"}}]}
---
id: epidemic-tainted-goods-before
date: 2021-02-28
facts:
  - {actor: 甲, action: breach_epidemic_rules, conditions: {fault: negligence, spread: grave_risk, disease: class_a, breach: traded_tainted_goods}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: epidemic-tainted-goods-from
date: 2021-03-01
facts:
  - {actor: 甲, action: breach_epidemic_rules, conditions: {fault: negligence, spread: grave_risk, disease: class_a, breach: traded_tainted_goods}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"330": "1"}}]}
---
id: epidemic-no-risk
date: 2022-01-01
facts:
  - {actor: 甲, action: breach_epidemic_rules, conditions: {fault: negligence, spread: none, disease: class_a, breach: refused_health_measures}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pathogens-gravest
date: 2018-01-01
facts:
  - {actor: 甲, action: let_pathogens_escape, conditions: {fault: negligence, pathogen_handler: true, broke_regulations: true, especially_grave_result: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"331": "2"}}]}
---
id: border-quarantine-spread
date: 2018-01-01
facts:
  - {actor: 甲, action: breach_border_quarantine, conditions: {fault: intent, quarantinable_disease: true, spread: spread}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"332": "1"}}]}
---
id: blood-selling-organised
date: 2018-01-01
facts: [{actor: 甲, action: make_others_sell_blood, conditions: {fault: intent, organised_unlawfully: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"333.1": "1"}}]}
---
id: blood-selling-forced
date: 2018-01-01
facts: [{actor: 甲, action: make_others_sell_blood, conditions: {fault: intent, by_force_or_threat: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"333.2": "1"}}]}
---
id: blood-selling-injury
date: 2018-01-01
facts:
  - {actor: 甲, action: make_others_sell_blood, act: a1, conditions: {fault: intent, organised_unlawfully: true, caused_injury: true}}
  - {actor: 甲, action: injure, act: a2, conditions: {fault: intent, harm: serious_injury}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"234": "2"}, statuses: {"333.1": excluded}}]}
---
id: blood-contaminated
date: 2018-01-01
facts: [{actor: 甲, action: supply_blood, conditions: {fault: intent, approved: false, contaminated: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"334.1": "1"}}]}
---
id: blood-infected-under
date: 2018-01-01
facts: [{actor: 甲, action: supply_blood, conditions: {fault: intent, approved: false, infected: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"334.1": "2"}}]}
---
id: blood-infected-at
date: 2018-01-01
facts: [{actor: 甲, action: supply_blood, conditions: {fault: intent, approved: false, infected: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"334.1": "3"}}]}
---
id: blood-approved-station-under
date: 2018-01-01
facts:
  - {actor: 甲, action: supply_blood, conditions: {fault: intent, approved: true, is_unit: true, broke_procedures: true, infected: 0}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: blood-approved-station-at
date: 2018-01-01
facts:
  - {actor: 甲, action: supply_blood, conditions: {fault: intent, approved: true, is_unit: true, broke_procedures: true, infected: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"334.2": "unit"}}]}
---
id: genes-new-offence-before
date: 2021-02-28
facts:
  - {actor: 甲, action: take_human_genetic_resources, conditions: {fault: intent, broke_regulations: true, harmed_public_interest: true, serious: true, exported: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: genes-new-offence-from
date: 2021-03-01
facts:
  - {actor: 甲, action: take_human_genetic_resources, conditions: {fault: intent, broke_regulations: true, harmed_public_interest: true, serious: true, exported: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"334-1": "1"}, charges: [走私人类遗传资源材料罪]}]}
---
id: malpractice-harm-under
date: 2018-01-01
facts:
  - {actor: 甲, action: treat_negligently, conditions: {fault: negligence, medical_worker: true, grossly_irresponsible: true, patient_harm: lesser_harm}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: malpractice-harm-at
date: 2018-01-01
facts:
  - {actor: 甲, action: treat_negligently, conditions: {fault: negligence, medical_worker: true, grossly_irresponsible: true, patient_harm: grave_harm}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"335": "1"}}]}
---
id: practice-disabled-under
date: 2018-01-01
facts: [{actor: 甲, action: practise_medicine, conditions: {fault: intent, standing: unqualified, mildly_disabled: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"336.1": "1"}}]}
---
id: practice-disabled-at
date: 2018-01-01
facts: [{actor: 甲, action: practise_medicine, conditions: {fault: intent, standing: unqualified, mildly_disabled: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"336.1": "2"}}]}
---
id: practice-death
date: 2018-01-01
facts: [{actor: 甲, action: practise_medicine, conditions: {fault: intent, standing: unqualified, patient_died: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"336.1": "3"}}]}
---
id: practice-no-harm
date: 2018-01-01
facts: [{actor: 甲, action: practise_medicine, conditions: {fault: intent, standing: unqualified}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: practice-clinic-licence-before
date: 2016-12-19
facts:
  - {actor: 甲, action: practise_medicine, conditions: {fault: intent, standing: no_clinic_licence, penalised_twice: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"336.1": "1"}}]}
---
id: practice-clinic-licence-from
date: 2016-12-20
facts:
  - {actor: 甲, action: practise_medicine, conditions: {fault: intent, standing: no_clinic_licence, penalised_twice: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: operation-abortion
date: 2018-01-01
facts:
  - {actor: 甲, action: operate_on_fertility, conditions: {fault: intent, unqualified: true, operation: abortion, grave_harm: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"336.2": "2"}}]}
---
id: embryo-human
date: 2022-01-01
facts:
  - {actor: 甲, action: implant_altered_embryo, conditions: {fault: intent, alteration: gene_edited, serious: true, human_embryo: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"336-1": "1"}}]}
---
id: embryo-animal-into-animal
date: 2022-01-01
facts:
  - {actor: 甲, action: implant_altered_embryo, conditions: {fault: intent, alteration: gene_edited, serious: true, human_embryo: false, into_human: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: animal-health-risk-before
date: 2009-02-27
facts:
  - {actor: 甲, action: breach_animal_or_plant_quarantine, conditions: {fault: intent, outbreak: risk, serious: true}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: animal-health-risk-from
date: 2009-02-28
facts:
  - {actor: 甲, action: breach_animal_or_plant_quarantine, conditions: {fault: intent, outbreak: risk, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"337": "1"}}]}
---
id: animal-health-evasion
date: 2005-01-01
facts:
  - {actor: 甲, action: breach_animal_or_plant_quarantine, conditions: {fault: intent, evaded_border_quarantine: true, outbreak: major}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"337": "1"}, charges: [逃避动植物检疫罪]}]}
