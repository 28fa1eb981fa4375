# Arts 176, 177 and 177-1: each side of the figures.
id: deposits-2019-unit-depositors-149
date: 2019-06-01
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000, is_unit: true, depositors: 149}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: deposits-2019-unit-depositors-150
date: 2019-06-01
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000, is_unit: true, depositors: 150}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "unit"}}]}
---
id: deposits-2019-unit-loss-499999
date: 2019-06-01
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000, is_unit: true, loss: 499999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: deposits-2019-unit-loss-500000
date: 2019-06-01
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000, is_unit: true, loss: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "unit"}}]}
---
id: deposits-2019-staff-depositors-499
date: 2019-06-01
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000, for_unit: true, depositors: 499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}}]}
---
id: deposits-2019-staff-depositors-500
date: 2019-06-01
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000, for_unit: true, depositors: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "2"}}]}
---
id: deposits-2019-staff-loss-2499999
date: 2019-06-01
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000, for_unit: true, loss: 2499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}}]}
---
id: deposits-2019-staff-loss-2500000
date: 2019-06-01
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000, for_unit: true, loss: 2500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "2"}}]}
---
id: deposits-2023-again-loss-249999
date: 2023-01-10
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000, recent_fund_raising_penalty: true, loss: 249999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: deposits-2023-again-loss-250000
date: 2023-01-10
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000, recent_fund_raising_penalty: true, loss: 250000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}}]}
---
id: deposits-2023-loss-2499999
date: 2023-01-10
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000, loss: 2499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}}]}
---
id: deposits-2023-loss-2500000
date: 2023-01-10
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000, loss: 2500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "2"}}]}
---
id: deposits-2023-depositors-4999
date: 2023-01-10
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000, depositors: 4999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "2"}}]}
---
id: deposits-2023-depositors-5000
date: 2023-01-10
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000, depositors: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "3"}}]}
---
id: deposits-2023-impact-amount-2499999
date: 2023-01-10
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 2499999, bad_social_impact: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}}]}
---
id: deposits-2023-impact-amount-2500000
date: 2023-01-10
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 2500000, bad_social_impact: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "2"}}]}
---
id: deposits-2023-impact-amount-24999999
date: 2023-01-10
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 24999999, bad_social_impact: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "2"}}]}
---
id: deposits-2023-impact-amount-25000000
date: 2023-01-10
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 25000000, bad_social_impact: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "3"}}]}
---
id: deposits-2023-impact-loss-1499999
date: 2023-01-10
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000, bad_social_impact: true, loss: 1499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "1"}}]}
---
id: deposits-2023-impact-loss-1500000
date: 2023-01-10
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000, bad_social_impact: true, loss: 1500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "2"}}]}
---
id: deposits-2023-impact-loss-14999999
date: 2023-01-10
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000, bad_social_impact: true, loss: 14999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "2"}}]}
---
id: deposits-2023-impact-loss-15000000
date: 2023-01-10
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 1000, bad_social_impact: true, loss: 15000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"176": "3"}}]}
---
id: card-data-2019-cards-0
date: 2019-06-01
facts: [{actor: 甲, action: trade_credit_card_data, conditions: {fault: intent, conduct: stole, usable_data: true, cards: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: card-data-2019-cards-1
date: 2019-06-01
facts: [{actor: 甲, action: trade_credit_card_data, conditions: {fault: intent, conduct: stole, usable_data: true, cards: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177-1.2": "1"}}]}
---
id: forged-cards-2019-cards-0
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: forged, instrument: credit_card, face_value: 0, quantity: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forged-cards-2019-cards-1
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: forged, instrument: credit_card, face_value: 0, quantity: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177": "1"}}]}
