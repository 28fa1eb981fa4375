# Arts 205 to 209: each side of the figures.
id: vat-2023-tax-99999
date: 2023-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: vat-2023-tax-100000
date: 2023-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205": "1"}}]}
---
id: ordinary-invoices-2025-hundred-face-299999
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 100, face_amount: 299999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: ordinary-invoices-2025-hundred-face-300000
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 100, face_amount: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205-1": "1"}}]}
---
id: ordinary-invoices-2025-again-face-299999
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 1, repeat_offender: true, face_amount: 299999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: ordinary-invoices-2025-again-face-300000
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 1, repeat_offender: true, face_amount: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205-1": "1"}}]}
---
id: ordinary-invoices-2025-again-face-1499999
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 1, repeat_offender: true, face_amount: 1499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205-1": "1"}}]}
---
id: ordinary-invoices-2025-again-face-1500000
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 1, repeat_offender: true, face_amount: 1500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205-1": "2"}}]}
---
id: ordinary-invoices-2025-again-count-99
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 99, repeat_offender: true, face_amount: 180000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: ordinary-invoices-2025-again-count-100
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 100, repeat_offender: true, face_amount: 180000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205-1": "1"}}]}
---
id: ordinary-invoices-2025-again-hundred-face
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 100, repeat_offender: true, face_amount: 179999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: ordinary-invoices-2025-grave-count-499
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 499, face_amount: 1500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205-1": "1"}}]}
---
id: ordinary-invoices-2025-grave-count-500
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 500, face_amount: 1500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205-1": "2"}}]}
---
id: ordinary-invoices-2025-grave-face
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 500, face_amount: 1499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205-1": "1"}}]}
---
id: ordinary-invoices-2025-again-grave-count-499
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 499, repeat_offender: true, face_amount: 900000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205-1": "1"}}]}
---
id: ordinary-invoices-2025-again-grave-count-500
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 500, repeat_offender: true, face_amount: 900000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205-1": "2"}}]}
---
id: ordinary-invoices-2025-again-grave-face
date: 2025-01-10
facts: [{actor: 甲, action: issue_false_invoices, conditions: {fault: intent, misstates_dealings: true, invoice: ordinary, tax_amount: 0, invoices: 500, repeat_offender: true, face_amount: 899999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"205-1": "1"}}]}
---
id: forged-vat-2025-gains-49999
date: 2025-01-10
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, gains: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"206": "1"}}]}
---
id: forged-vat-2025-gains-50000
date: 2025-01-10
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 100000, gains: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"206": "2"}}]}
---
id: forged-vat-2025-again-tax-299999
date: 2025-01-10
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 299999, repeat_offender: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"206": "1"}}]}
---
id: forged-vat-2025-again-tax-300000
date: 2025-01-10
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoice: vat_special, face_amount: 0, invoices: 1, tax_amount: 300000, repeat_offender: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"206": "2"}}]}
---
id: forged-vat-2025-again-count-49
date: 2025-01-10
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoice: vat_special, face_amount: 0, invoices: 49, tax_amount: 180000, repeat_offender: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"206": "1"}}]}
---
id: forged-vat-2025-again-count-50
date: 2025-01-10
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoice: vat_special, face_amount: 0, invoices: 50, tax_amount: 180000, repeat_offender: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"206": "2"}}]}
---
id: forged-vat-2025-again-fifty-tax
date: 2025-01-10
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoice: vat_special, face_amount: 0, invoices: 50, tax_amount: 179999, repeat_offender: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"206": "1"}}]}
---
id: forged-vat-2025-count-499
date: 2025-01-10
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoice: vat_special, face_amount: 0, invoices: 499, tax_amount: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"206": "2"}}]}
---
id: forged-vat-2025-count-500
date: 2025-01-10
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoice: vat_special, face_amount: 0, invoices: 500, tax_amount: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"206": "3"}}]}
---
id: forged-vat-2025-five-hundred-tax
date: 2025-01-10
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoice: vat_special, face_amount: 0, invoices: 500, tax_amount: 2999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"206": "2"}}]}
