id: false-vat-below-100000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: false-vat-at-100000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "1"}}]}
---
id: false-vat-below-500000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "1"}}]}
---
id: false-vat-at-500000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "2"}}]}
---
id: false-vat-below-5000000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 4999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "2"}}]}
---
id: false-vat-at-5000000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 5000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "3"}}]}
---
id: false-vat-staff-below-100000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, for_unit: true, tax_amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: false-vat-staff-at-100000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, for_unit: true, tax_amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "staff1"}}]}
---
id: false-vat-staff-below-500000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, for_unit: true, tax_amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "staff1"}}]}
---
id: false-vat-staff-at-500000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, for_unit: true, tax_amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "staff2"}}]}
---
id: false-vat-staff-below-5000000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, for_unit: true, tax_amount: 4999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "staff2"}}]}
---
id: false-vat-staff-at-5000000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, for_unit: true, tax_amount: 5000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "staff3"}}]}
---
id: false-vat-repeat-below-300000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, repeat_offender: true, tax_amount: 299999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "1"}}]}
---
id: false-vat-repeat-at-300000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, repeat_offender: true, tax_amount: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "2"}}]}
---
id: false-vat-repeat-below-3000000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, repeat_offender: true, tax_amount: 2999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "2"}}]}
---
id: false-vat-repeat-at-3000000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, repeat_offender: true, tax_amount: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "3"}}]}
---
id: false-vat-unrecovered-below-300000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 400000, tax_unrecovered: 299999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "1"}}]}
---
id: false-vat-unrecovered-at-300000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 400000, tax_unrecovered: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "2"}}]}
---
id: false-vat-unrecovered-below-3000000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 4000000, tax_unrecovered: 2999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "2"}}]}
---
id: false-vat-unrecovered-at-3000000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 4000000, tax_unrecovered: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "3"}}]}
---
id: false-vat-loss-2024-03-19-below-50000
date: 2024-03-19
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 60000, tax_lost: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: false-vat-loss-2024-03-19-at-50000
date: 2024-03-19
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 60000, tax_lost: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "1"}}]}
---
id: false-vat-loss-dropped
date: 2024-03-20
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 60000, tax_lost: 60000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: false-vat-for-financing
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 900000, no_tax_fraud: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: false-vat-unit
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 900000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "unit"}}]}
---
id: false-vat-capital-last-day
date: 2011-04-30
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 90000000, capital_case: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "4"}}]}
---
id: false-vat-capital-abolished
date: 2011-05-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, tax_amount: 90000000, capital_case: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "3"}}]}
---
id: false-ordinary-below-500000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, invoices: 20, face_amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: false-ordinary-at-500000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, invoices: 20, face_amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205-1": "1"}}]}
---
id: false-ordinary-below-2500000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, invoices: 20, face_amount: 2499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205-1": "1"}}]}
---
id: false-ordinary-at-2500000
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, invoices: 20, face_amount: 2500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205-1": "2"}}]}
---
id: false-ordinary-count-below-100
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, face_amount: 300000, invoices: 99}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: false-ordinary-count-at-100
date: 2024-06-01
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, face_amount: 300000, invoices: 100}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205-1": "1"}}]}
---
id: false-ordinary-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, face_amount: 900000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
