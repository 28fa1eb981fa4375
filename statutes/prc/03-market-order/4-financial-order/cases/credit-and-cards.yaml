id: deceit-loan-under
date: 2023-06-01
facts: [{actor: 甲, action: obtain_credit_by_deceit, conditions: {fault: intent, by_deception: true, credit: loan, loss: 499999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: deceit-loan-at
date: 2023-06-01
facts: [{actor: 甲, action: obtain_credit_by_deceit, conditions: {fault: intent, by_deception: true, credit: loan, loss: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"175-1": "1"}, charges: [骗取贷款罪]}]}
---
id: deceit-loan-summed
date: 2023-06-01
facts:
  - {actor: 甲, action: obtain_credit_by_deceit, act: act1, conditions: {fault: intent, by_deception: true, credit: loan, loss: 300000}}
  - {actor: 甲, action: obtain_credit_by_deceit, act: act2, conditions: {fault: intent, by_deception: true, credit: loan, loss: 200000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"175-1": "1"}}]}
---
id: deceit-loan-gravest
date: 2023-06-01
facts: [{actor: 甲, action: obtain_credit_by_deceit, conditions: {fault: intent, by_deception: true, credit: loan, loss: 9000000, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"175-1": "2"}}]}
---
id: deceit-loan-unit
date: 2023-06-01
facts: [{actor: 甲, action: obtain_credit_by_deceit, conditions: {fault: intent, by_deception: true, credit: loan, loss: 500000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"175-1": "unit"}}]}
---
id: deceit-loan-no-loss-before-amendment-11
date: 2021-02-28
facts: [{actor: 甲, action: obtain_credit_by_deceit, conditions: {fault: intent, by_deception: true, credit: loan, loss: 0, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"175-1": "1"}}]}
---
id: deceit-loan-no-loss-no-finding
date: 2021-02-28
facts: [{actor: 甲, action: obtain_credit_by_deceit, conditions: {fault: intent, by_deception: true, credit: loan, loss: 0}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: deceit-loan-no-loss-after-amendment-11
date: 2021-03-01
facts: [{actor: 甲, action: obtain_credit_by_deceit, conditions: {fault: intent, by_deception: true, credit: loan, loss: 0, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: deceit-loan-before-amendment-6
date: 2006-06-28
facts: [{actor: 甲, action: obtain_credit_by_deceit, conditions: {fault: intent, by_deception: true, credit: loan, loss: 500000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: deceit-loan-after-amendment-6
date: 2006-06-29
facts: [{actor: 甲, action: obtain_credit_by_deceit, conditions: {fault: intent, by_deception: true, credit: loan, loss: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"175-1": "1"}}]}
---
id: relending-under
date: 2023-06-01
facts: [{actor: 甲, action: relend_at_high_interest, conditions: {fault: intent, to_profit_by_relending: true, drew_bank_credit: true, relent_at_high_interest: true, gain: 499999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: relending-at
date: 2023-06-01
facts: [{actor: 甲, action: relend_at_high_interest, conditions: {fault: intent, to_profit_by_relending: true, drew_bank_credit: true, relent_at_high_interest: true, gain: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"175": "1"}}]}
---
id: forged-instrument-voucher-under
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: forged, instrument: settlement_voucher, face_value: 9999, quantity: 9}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forged-instrument-voucher-value
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: forged, instrument: settlement_voucher, face_value: 10000, quantity: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177": "1"}, charges: [伪造金融票证罪]}]}
---
id: forged-instrument-voucher-count
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: forged, instrument: bill, face_value: 1000, quantity: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177": "1"}}]}
---
id: forged-instrument-one-card
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: forged, instrument: credit_card, quantity: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177": "1"}}]}
---
id: forged-instrument-altered-card
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: altered, instrument: credit_card, quantity: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forged-instrument-four-cards
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: forged, instrument: credit_card, quantity: 4, card_funds: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177": "1"}}]}
---
id: forged-instrument-five-cards
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: forged, instrument: credit_card, quantity: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177": "2"}}]}
---
id: forged-instrument-card-funds
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: forged, instrument: credit_card, quantity: 1, card_funds: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177": "2"}}]}
---
id: forged-instrument-24-cards
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: forged, instrument: credit_card, quantity: 24, card_funds: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177": "2"}}]}
---
id: forged-instrument-25-cards
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: forged, instrument: credit_card, quantity: 25}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177": "3"}}]}
---
id: forged-instrument-card-funds-gravest
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: forged, instrument: credit_card, quantity: 1, card_funds: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177": "3"}}]}
---
id: forged-instrument-9-blanks
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: forged, instrument: blank_card, quantity: 9}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forged-instrument-10-blanks
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: forged, instrument: blank_card, quantity: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177": "1"}}]}
---
id: forged-instrument-49-blanks
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: forged, instrument: blank_card, quantity: 49}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177": "1"}}]}
---
id: forged-instrument-50-blanks
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: forged, instrument: blank_card, quantity: 50}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177": "2"}}]}
---
id: forged-instrument-249-blanks
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: forged, instrument: blank_card, quantity: 249}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177": "2"}}]}
---
id: forged-instrument-250-blanks
date: 2019-06-01
facts: [{actor: 甲, action: forge_financial_instrument, conditions: {fault: intent, conduct: forged, instrument: blank_card, quantity: 250}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177": "3"}}]}
---
id: card-control-four-of-others
date: 2019-06-01
facts: [{actor: 甲, action: obstruct_credit_card_control, conditions: {fault: intent, conduct: held_others, cards: 4}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: card-control-five-of-others
date: 2019-06-01
facts: [{actor: 甲, action: obstruct_credit_card_control, conditions: {fault: intent, conduct: held_others, cards: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177-1.1": "1"}}]}
---
id: card-control-49-of-others
date: 2019-06-01
facts: [{actor: 甲, action: obstruct_credit_card_control, conditions: {fault: intent, conduct: held_others, cards: 49}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177-1.1": "1"}}]}
---
id: card-control-50-of-others
date: 2019-06-01
facts: [{actor: 甲, action: obstruct_credit_card_control, conditions: {fault: intent, conduct: held_others, cards: 50}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177-1.1": "2"}}]}
---
id: card-control-9-blanks
date: 2019-06-01
facts: [{actor: 甲, action: obstruct_credit_card_control, conditions: {fault: intent, conduct: held_blank, cards: 9}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: card-control-10-blanks
date: 2019-06-01
facts: [{actor: 甲, action: obstruct_credit_card_control, conditions: {fault: intent, conduct: held_blank, cards: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177-1.1": "1"}}]}
---
id: card-control-99-blanks
date: 2019-06-01
facts: [{actor: 甲, action: obstruct_credit_card_control, conditions: {fault: intent, conduct: held_blank, cards: 99}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177-1.1": "1"}}]}
---
id: card-control-100-blanks
date: 2019-06-01
facts: [{actor: 甲, action: obstruct_credit_card_control, conditions: {fault: intent, conduct: held_blank, cards: 100}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177-1.1": "2"}}]}
---
id: card-control-9-forged
date: 2019-06-01
facts: [{actor: 甲, action: obstruct_credit_card_control, conditions: {fault: intent, conduct: held_forged, cards: 9}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177-1.1": "1"}}]}
---
id: card-control-10-forged
date: 2019-06-01
facts: [{actor: 甲, action: obstruct_credit_card_control, conditions: {fault: intent, conduct: held_forged, cards: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177-1.1": "2"}}]}
---
id: card-control-false-identity
date: 2019-06-01
facts: [{actor: 甲, action: obstruct_credit_card_control, conditions: {fault: intent, conduct: false_identity, cards: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177-1.1": "1"}}]}
---
id: card-control-10-traded
date: 2019-06-01
facts: [{actor: 甲, action: obstruct_credit_card_control, conditions: {fault: intent, conduct: traded, cards: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177-1.1": "2"}}]}
---
id: card-control-before-amendment-5
date: 2005-02-27
facts: [{actor: 甲, action: obstruct_credit_card_control, conditions: {fault: intent, conduct: held_forged, cards: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: card-control-after-amendment-5
date: 2005-02-28
facts: [{actor: 甲, action: obstruct_credit_card_control, conditions: {fault: intent, conduct: held_forged, cards: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177-1.1": "1"}}]}
---
id: card-data-four
date: 2019-06-01
facts: [{actor: 甲, action: trade_credit_card_data, conditions: {fault: intent, conduct: bought, usable_data: true, cards: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177-1.2": "1"}, charges: [收买信用卡信息罪]}]}
---
id: card-data-five
date: 2019-06-01
facts: [{actor: 甲, action: trade_credit_card_data, conditions: {fault: intent, conduct: bought, usable_data: true, cards: 5, used_financial_post: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"177-1.2": "2"}, statuses: {"177-1.3": established}}]}
---
id: card-data-unusable
date: 2019-06-01
facts: [{actor: 甲, action: trade_credit_card_data, conditions: {fault: intent, conduct: bought, usable_data: false, cards: 5}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forged-securities-state
date: 2019-06-01
facts: [{actor: 甲, action: forge_securities, conditions: {fault: intent, conduct: forged, security: state, face_value: 2000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"178.1": "1"}}]}
---
id: forged-securities-shares-under
date: 2019-06-01
facts: [{actor: 甲, action: forge_securities, conditions: {fault: intent, conduct: forged, security: share, face_value: 29999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forged-securities-shares
date: 2019-06-01
facts: [{actor: 甲, action: forge_securities, conditions: {fault: intent, conduct: forged, security: share, face_value: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"178.2": "1"}, charges: [伪造股票罪]}]}
