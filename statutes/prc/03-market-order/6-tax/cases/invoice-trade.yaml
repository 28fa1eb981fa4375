id: forged-deductible-below-100000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: deductible, tax_amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forged-deductible-at-100000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: deductible, tax_amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.1": "1"}}]}
---
id: forged-deductible-below-500000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: deductible, tax_amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.1": "1"}}]}
---
id: forged-deductible-at-500000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: deductible, tax_amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.1": "2"}}]}
---
id: forged-deductible-below-5000000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: deductible, tax_amount: 4999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.1": "2"}}]}
---
id: forged-deductible-at-5000000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: deductible, tax_amount: 5000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.1": "3"}}]}
---
id: forged-deductible-count-below-10
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 9, invoice: deductible, tax_amount: 60000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forged-deductible-count-at-10
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 10, invoice: deductible, tax_amount: 60000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.1": "1"}}]}
---
id: forged-deductible-10-short-of-tax
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 10, invoice: deductible, tax_amount: 59999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forged-deductible-count-below-50
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 49, invoice: deductible, tax_amount: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.1": "1"}}]}
---
id: forged-deductible-count-at-50
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 50, invoice: deductible, tax_amount: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.1": "2"}}]}
---
id: forged-deductible-50-short-of-tax
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 50, invoice: deductible, tax_amount: 299999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.1": "1"}}]}
---
id: forged-deductible-count-below-500
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 499, invoice: deductible, tax_amount: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.1": "2"}}]}
---
id: forged-deductible-count-at-500
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 500, invoice: deductible, tax_amount: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.1": "3"}}]}
---
id: forged-deductible-500-short-of-tax
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 500, invoice: deductible, tax_amount: 2999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.1": "2"}}]}
---
id: forged-deductible-gains-below-10000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: deductible, tax_amount: 20000, gains: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forged-deductible-gains-at-10000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: deductible, tax_amount: 20000, gains: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.1": "1"}}]}
---
id: forged-ordinary-below-500000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: ordinary, face_amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forged-ordinary-at-500000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: ordinary, face_amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.2": "1"}}]}
---
id: forged-ordinary-below-2500000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: ordinary, face_amount: 2499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.2": "1"}}]}
---
id: forged-ordinary-at-2500000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: ordinary, face_amount: 2500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.2": "2"}}]}
---
id: forged-ordinary-count-below-100
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 99, invoice: ordinary, face_amount: 300000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forged-ordinary-count-at-100
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 100, invoice: ordinary, face_amount: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.2": "1"}}]}
---
id: forged-ordinary-100-short-of-face
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 100, invoice: ordinary, face_amount: 299999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forged-ordinary-count-below-500
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 499, invoice: ordinary, face_amount: 1500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.2": "1"}}]}
---
id: forged-ordinary-count-at-500
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 500, invoice: ordinary, face_amount: 1500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.2": "2"}}]}
---
id: forged-ordinary-500-short-of-face
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 500, invoice: ordinary, face_amount: 1499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.2": "1"}}]}
---
id: forged-ordinary-gains-below-10000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: ordinary, face_amount: 100000, gains: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forged-ordinary-gains-at-10000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: ordinary, face_amount: 100000, gains: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.2": "1"}}]}
---
id: forged-ordinary-gains-below-50000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: ordinary, face_amount: 100000, gains: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.2": "1"}}]}
---
id: forged-ordinary-gains-at-50000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: ordinary, face_amount: 100000, gains: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.2": "2"}}]}
---
id: genuine-deductible-below-100000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: deductible, tax_amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: genuine-deductible-at-100000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: deductible, tax_amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.3": "1"}}]}
---
id: genuine-deductible-below-500000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: deductible, tax_amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.3": "1"}}]}
---
id: genuine-deductible-at-500000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: deductible, tax_amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.3": "2"}}]}
---
id: genuine-deductible-below-5000000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: deductible, tax_amount: 4999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.3": "2"}}]}
---
id: genuine-deductible-at-5000000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: deductible, tax_amount: 5000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.3": "3"}}]}
---
id: genuine-deductible-count-below-10
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 9, invoice: deductible, tax_amount: 60000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: genuine-deductible-count-at-10
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 10, invoice: deductible, tax_amount: 60000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.3": "1"}}]}
---
id: genuine-deductible-10-short-of-tax
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 10, invoice: deductible, tax_amount: 59999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: genuine-deductible-count-below-50
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 49, invoice: deductible, tax_amount: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.3": "1"}}]}
---
id: genuine-deductible-count-at-50
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 50, invoice: deductible, tax_amount: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.3": "2"}}]}
---
id: genuine-deductible-50-short-of-tax
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 50, invoice: deductible, tax_amount: 299999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.3": "1"}}]}
---
id: genuine-deductible-count-below-500
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 499, invoice: deductible, tax_amount: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.3": "2"}}]}
---
id: genuine-deductible-count-at-500
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 500, invoice: deductible, tax_amount: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.3": "3"}}]}
---
id: genuine-deductible-500-short-of-tax
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 500, invoice: deductible, tax_amount: 2999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.3": "2"}}]}
---
id: genuine-deductible-gains-below-10000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: deductible, tax_amount: 20000, gains: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: genuine-deductible-gains-at-10000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: deductible, tax_amount: 20000, gains: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.3": "1"}}]}
---
id: genuine-ordinary-below-500000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: ordinary, face_amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: genuine-ordinary-at-500000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: ordinary, face_amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.4": "1"}}]}
---
id: genuine-ordinary-below-2500000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: ordinary, face_amount: 2499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.4": "1"}}]}
---
id: genuine-ordinary-at-2500000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: ordinary, face_amount: 2500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.4": "2"}}]}
---
id: genuine-ordinary-count-below-100
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 99, invoice: ordinary, face_amount: 300000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: genuine-ordinary-count-at-100
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 100, invoice: ordinary, face_amount: 300000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.4": "1"}}]}
---
id: genuine-ordinary-100-short-of-face
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 100, invoice: ordinary, face_amount: 299999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: genuine-ordinary-count-below-500
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 499, invoice: ordinary, face_amount: 1500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.4": "1"}}]}
---
id: genuine-ordinary-count-at-500
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 500, invoice: ordinary, face_amount: 1500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.4": "2"}}]}
---
id: genuine-ordinary-500-short-of-face
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 500, invoice: ordinary, face_amount: 1499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.4": "1"}}]}
---
id: genuine-ordinary-gains-below-10000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: ordinary, face_amount: 100000, gains: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: genuine-ordinary-gains-at-10000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: ordinary, face_amount: 100000, gains: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.4": "1"}}]}
---
id: genuine-ordinary-gains-below-50000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: ordinary, face_amount: 100000, gains: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.4": "1"}}]}
---
id: genuine-ordinary-gains-at-50000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: ordinary, face_amount: 100000, gains: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"209.4": "2"}}]}
---
id: forged-kinds-do-not-add-up
date: 2024-06-01
facts:
  - {actor: 甲, action: counterfeit_invoices, act: a1, conditions: {fault: intent, conduct: make, invoices: 5, invoice: deductible, tax_amount: 55000}}
  - {actor: 甲, action: counterfeit_invoices, act: a2, conditions: {fault: intent, conduct: make, invoices: 5, invoice: vat_special, tax_amount: 55000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forged-vat-below-100000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: vat_special, tax_amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forged-vat-at-100000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: vat_special, tax_amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"206": "1"}}]}
---
id: forged-vat-below-500000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: vat_special, tax_amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"206": "1"}}]}
---
id: forged-vat-at-500000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: vat_special, tax_amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"206": "2"}}]}
---
id: forged-vat-below-5000000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: vat_special, tax_amount: 4999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"206": "2"}}]}
---
id: forged-vat-at-5000000
date: 2024-06-01
facts: [{actor: 甲, action: counterfeit_invoices, conditions: {fault: intent, conduct: make, invoices: 5, invoice: vat_special, tax_amount: 5000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"206": "3"}}]}
---
id: genuine-vat-below-100000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: vat_special, tax_amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: genuine-vat-at-100000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: vat_special, tax_amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"207": "1"}}]}
---
id: genuine-vat-below-500000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: vat_special, tax_amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"207": "1"}}]}
---
id: genuine-vat-at-500000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: vat_special, tax_amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"207": "2"}}]}
---
id: genuine-vat-below-5000000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: vat_special, tax_amount: 4999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"207": "2"}}]}
---
id: genuine-vat-at-5000000
date: 2024-06-01
facts: [{actor: 甲, action: sell_genuine_invoices, conditions: {fault: intent, unlawful_sale: true, invoices: 5, invoice: vat_special, tax_amount: 5000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"207": "3"}}]}
---
id: bought-vat-below-200000
date: 2024-06-01
facts: [{actor: 甲, action: buy_vat_invoices, conditions: {fault: intent, purchase: forged, invoices: 5, tax_amount: 199999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bought-vat-at-200000
date: 2024-06-01
facts: [{actor: 甲, action: buy_vat_invoices, conditions: {fault: intent, purchase: forged, invoices: 5, tax_amount: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"208": "1"}}]}
---
id: held-ordinary-below-1000000
date: 2024-06-01
facts: [{actor: 甲, action: hold_forged_invoices, conditions: {fault: intent, knows_forged: true, invoice: ordinary, invoices: 5, face_amount: 999999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: held-ordinary-at-1000000
date: 2024-06-01
facts: [{actor: 甲, action: hold_forged_invoices, conditions: {fault: intent, knows_forged: true, invoice: ordinary, invoices: 5, face_amount: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"210-1": "1"}}]}
---
id: held-ordinary-below-5000000
date: 2024-06-01
facts: [{actor: 甲, action: hold_forged_invoices, conditions: {fault: intent, knows_forged: true, invoice: ordinary, invoices: 5, face_amount: 4999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"210-1": "1"}}]}
---
id: held-ordinary-at-5000000
date: 2024-06-01
facts: [{actor: 甲, action: hold_forged_invoices, conditions: {fault: intent, knows_forged: true, invoice: ordinary, invoices: 5, face_amount: 5000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"210-1": "2"}}]}
