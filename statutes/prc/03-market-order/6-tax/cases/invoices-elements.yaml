# Arts 205 and 205-1: each element, each bracket, and what does not add up.
id: vat-2008-no-offence-age-15
date: 2008-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, chargeable: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: vat-2008-no-offence-fault-negligence
date: 2008-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: negligence, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, chargeable: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: vat-2008-no-offence-not-misstates-dealings
date: 2008-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: false, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, chargeable: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: vat-2008-no-offence-no-tax-fraud
date: 2008-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, chargeable: true, no_tax_fraud: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: vat-2023-no-offence-age-15
date: 2023-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, chargeable: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: vat-2023-no-offence-fault-negligence
date: 2023-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: negligence, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, chargeable: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: vat-2023-no-offence-not-misstates-dealings
date: 2023-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: false, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, chargeable: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: vat-2023-no-offence-no-tax-fraud
date: 2023-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, chargeable: true, no_tax_fraud: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: vat-2008-found
date: 2008-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 1000, large: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "2"}}]}
---
id: vat-2023-found
date: 2023-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 1000, large: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "2"}}]}
---
id: vat-2008-found-again
date: 2008-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 1000, huge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "3"}}]}
---
id: vat-2023-found-again
date: 2023-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 1000, huge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "3"}}]}
---
id: vat-2008-unit
date: 2008-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "unit"}}]}
---
id: vat-2023-unit
date: 2023-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "unit"}}]}
---
id: vat-2008-staff
date: 2008-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "staff1"}}]}
---
id: vat-2023-staff
date: 2023-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "staff1"}}]}
---
id: vat-2008-staff-large
date: 2008-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, for_unit: true, large: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "staff2"}}]}
---
id: vat-2008-staff-serious
date: 2008-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, for_unit: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "staff2"}}]}
---
id: vat-2023-staff-large
date: 2023-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, for_unit: true, large: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "staff2"}}]}
---
id: vat-2023-staff-serious
date: 2023-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, for_unit: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "staff2"}}]}
---
id: vat-2008-staff-huge
date: 2008-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, for_unit: true, huge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "staff3"}}]}
---
id: vat-2008-staff-especially-serious
date: 2008-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, for_unit: true, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "staff3"}}]}
---
id: vat-2023-staff-huge
date: 2023-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, for_unit: true, huge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "staff3"}}]}
---
id: vat-2023-staff-especially-serious
date: 2023-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, for_unit: true, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "staff3"}}]}
---
id: vat-2008-adds-nothing
date: 2008-06-01
facts:
  - {actor: 甲, action: issue_false_invoices, act: act1, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000}}
  - {actor: 甲, action: issue_false_invoices, act: act2, conditions: {fault: negligence, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 5000000, tax_unrecovered: 3000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "1"}}]}
---
id: vat-2023-adds-nothing
date: 2023-01-10
facts:
  - {actor: 甲, action: issue_false_invoices, act: act1, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000}}
  - {actor: 甲, action: issue_false_invoices, act: act2, conditions: {fault: negligence, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 5000000, tax_unrecovered: 3000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "1"}}]}
---
id: vat-2008-tax-99999
date: 2008-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: vat-2008-tax-100000
date: 2008-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "1"}}]}
---
id: vat-2008-serious
date: 2008-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "2"}}]}
---
id: vat-2008-gravest
date: 2008-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "3"}}]}
---
id: vat-2023-loss-adds-nothing
date: 2023-01-10
facts:
  - {actor: 甲, action: issue_false_invoices, act: act1, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 1000}}
  - {actor: 甲, action: issue_false_invoices, act: act2, conditions: {fault: negligence, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, tax_lost: 50000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: vat-2023-no-staff-unit-is-criminal-front
date: 2023-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, for_unit: true, unit_is_criminal_front: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "1"}}]}
---
id: vat-2023-no-staff-unit-name-usurped
date: 2023-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, for_unit: true, unit_name_usurped: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "1"}}]}
---
id: vat-2023-unit-is-not-its-staff
date: 2023-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, is_unit: true, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "unit"}}]}
---
id: ordinary-2025-no-offence-age-15
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 1, face_amount: 500000, serious: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: ordinary-2025-no-offence-fault-negligence
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: negligence, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 1, face_amount: 500000, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: ordinary-2025-no-offence-not-misstates-dealings
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: false, invoice: ordinary, tax_amount: 0, invoices: 1, face_amount: 500000, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: ordinary-2025-unit
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 1, face_amount: 500000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205-1": "unit"}}]}
---
id: ordinary-2025-adds-nothing
date: 2025-01-10
facts:
  - {actor: 甲, action: issue_false_invoices, act: act1, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 1, face_amount: 300000}}
  - {actor: 甲, action: issue_false_invoices, act: act2, conditions: {fault: negligence, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 100, face_amount: 500000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: ordinary-2025-does-not-raise-vat
date: 2025-01-10
facts:
  - {actor: 甲, action: issue_false_invoices, act: act1, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 1, face_amount: 2500000, repeat_offender: true}}
  - {actor: 甲, action: issue_false_invoices, act: act2, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 100000, invoices: 1, face_amount: 500000, repeat_offender: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205-1": "2", "205": "1"}}]}
---
id: ordinary-2025-vat-does-not-raise-it
date: 2025-01-10
facts:
  - {actor: 甲, action: issue_false_invoices, act: act1, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 1, face_amount: 500000}}
  - {actor: 甲, action: issue_false_invoices, act: act2, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 100000, invoices: 1, face_amount: 500000, tax_unrecovered: 3000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205-1": "1", "205": "3"}}]}
---
id: ordinary-2025-vat-does-not-make-it
date: 2025-01-10
facts:
  - {actor: 甲, action: issue_false_invoices, act: act1, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 1, face_amount: 1000}}
  - {actor: 甲, action: issue_false_invoices, act: act2, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 100000, invoices: 1, face_amount: 500000, tax_unrecovered: 300000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "2"}}]}
