id: bids-loss-caused-below-500000
date: 2023-06-01
facts: [{actor: 甲, action: rig_bids, conditions: {fault: intent, collusion: among_bidders, harms_interests: true, contract_value: 1000000, gains: 0, loss_caused: 499999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bids-loss-caused-at-500000
date: 2023-06-01
facts: [{actor: 甲, action: rig_bids, conditions: {fault: intent, collusion: among_bidders, harms_interests: true, contract_value: 1000000, gains: 0, loss_caused: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"223": "1"}}]}
---
id: bids-repeat-loss-caused-below-400000
date: 2023-06-01
facts: [{actor: 甲, action: rig_bids, conditions: {fault: intent, collusion: among_bidders, harms_interests: true, contract_value: 1000000, gains: 0, loss_caused: 399999, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bids-repeat-loss-caused-at-400000
date: 2023-06-01
facts: [{actor: 甲, action: rig_bids, conditions: {fault: intent, collusion: among_bidders, harms_interests: true, contract_value: 1000000, gains: 0, loss_caused: 400000, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"223": "1"}}]}
---
id: bids-gains-below-200000
date: 2023-06-01
facts: [{actor: 甲, action: rig_bids, conditions: {fault: intent, collusion: among_bidders, harms_interests: true, contract_value: 1000000, gains: 199999, loss_caused: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bids-gains-at-200000
date: 2023-06-01
facts: [{actor: 甲, action: rig_bids, conditions: {fault: intent, collusion: among_bidders, harms_interests: true, contract_value: 1000000, gains: 200000, loss_caused: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"223": "1"}}]}
---
id: bids-repeat-gains-below-160000
date: 2023-06-01
facts: [{actor: 甲, action: rig_bids, conditions: {fault: intent, collusion: among_bidders, harms_interests: true, contract_value: 1000000, gains: 159999, loss_caused: 0, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bids-repeat-gains-at-160000
date: 2023-06-01
facts: [{actor: 甲, action: rig_bids, conditions: {fault: intent, collusion: among_bidders, harms_interests: true, contract_value: 1000000, gains: 160000, loss_caused: 0, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"223": "1"}}]}
---
id: bids-contract-value-below-4000000
date: 2023-06-01
facts: [{actor: 甲, action: rig_bids, conditions: {fault: intent, collusion: among_bidders, harms_interests: true, contract_value: 3999999, gains: 0, loss_caused: 0}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bids-contract-value-at-4000000
date: 2023-06-01
facts: [{actor: 甲, action: rig_bids, conditions: {fault: intent, collusion: among_bidders, harms_interests: true, contract_value: 4000000, gains: 0, loss_caused: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"223": "1"}}]}
---
id: bids-repeat-contract-value-below-3200000
date: 2023-06-01
facts: [{actor: 甲, action: rig_bids, conditions: {fault: intent, collusion: among_bidders, harms_interests: true, contract_value: 3199999, gains: 0, loss_caused: 0, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bids-repeat-contract-value-at-3200000
date: 2023-06-01
facts: [{actor: 甲, action: rig_bids, conditions: {fault: intent, collusion: among_bidders, harms_interests: true, contract_value: 3200000, gains: 0, loss_caused: 0, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"223": "1"}}]}
---
id: bids-by-threats
date: 2023-06-01
facts: [{actor: 甲, action: rig_bids, conditions: {fault: intent, collusion: among_bidders, harms_interests: true, contract_value: 1000000, gains: 0, loss_caused: 0, unlawful_means: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"223": "1"}}]}
---
id: bids-staff
date: 2023-06-01
facts: [{actor: 甲, action: rig_bids, conditions: {fault: intent, collusion: among_bidders, harms_interests: true, contract_value: 1000000, gains: 0, loss_caused: 0, unlawful_means: true, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"223": "1"}, statuses: {"231": established}}]}
---
id: contract-fraud-below-20000
date: 2023-06-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 19999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: contract-fraud-at-20000
date: 2023-06-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 20000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"224": "1"}}]}
---
id: contract-fraud-found-huge
date: 2023-06-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 600000, huge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"224": "2"}}]}
---
id: contract-fraud-found-especially-huge
date: 2023-06-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 6000000, especially_huge: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"224": "3"}}]}
---
id: contract-fraud-unit
date: 2023-06-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 600000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"224": "unit"}}]}
---
id: contract-mere-breach
date: 2023-06-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: false, in_contract: true, means: abscond, amount: 600000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pyramid-below-30
date: 2023-06-01
facts: [{actor: 甲, action: run_pyramid_scheme, conditions: {fault: intent, organises_or_leads: true, entry_fee: true, paid_by_recruits: true, induces_recruiting: true, obtains_by_deceit: true, tiers: 3, members: 29}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pyramid-at-30
date: 2023-06-01
facts: [{actor: 甲, action: run_pyramid_scheme, conditions: {fault: intent, organises_or_leads: true, entry_fee: true, paid_by_recruits: true, induces_recruiting: true, obtains_by_deceit: true, tiers: 3, members: 30}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"224-1": "1"}}]}
---
id: pyramid-staff
date: 2023-06-01
facts: [{actor: 甲, action: run_pyramid_scheme, conditions: {fault: intent, organises_or_leads: true, entry_fee: true, paid_by_recruits: true, induces_recruiting: true, obtains_by_deceit: true, tiers: 3, members: 40, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"224-1": "1"}, statuses: {"231": established}}]}
---
id: forced-trade-awaits-finding
date: 2023-06-01
facts: [{actor: 甲, action: force_trade, conditions: {fault: intent, by_force_or_threat: true, dealing: goods}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: forced-trade-serious
date: 2023-06-01
facts: [{actor: 甲, action: force_trade, conditions: {fault: intent, by_force_or_threat: true, dealing: goods, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"226": "1"}}]}
---
id: forced-trade-not-serious
date: 2023-06-01
facts: [{actor: 甲, action: force_trade, conditions: {fault: intent, by_force_or_threat: true, dealing: goods, serious: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forced-trade-one-bracket
date: 2011-04-30
facts: [{actor: 甲, action: force_trade, conditions: {fault: intent, by_force_or_threat: true, dealing: goods, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"226": "1"}}]}
---
id: forced-trade-two-brackets
date: 2011-05-01
facts: [{actor: 甲, action: force_trade, conditions: {fault: intent, by_force_or_threat: true, dealing: goods, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"226": "2"}}]}
---
id: forced-bidding-before-amendment-8
date: 2011-04-30
facts: [{actor: 甲, action: force_trade, conditions: {fault: intent, by_force_or_threat: true, dealing: bidding, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: forced-bidding-first-day
date: 2011-05-01
facts: [{actor: 甲, action: force_trade, conditions: {fault: intent, by_force_or_threat: true, dealing: bidding, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"226": "1"}}]}
---
id: disparagement-below-500000
date: 2023-06-01
facts: [{actor: 甲, action: disparage_business, conditions: {fault: intent, fabricated: true, spread: true, target: product, loss_caused: 499999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: disparagement-at-500000
date: 2023-06-01
facts: [{actor: 甲, action: disparage_business, conditions: {fault: intent, fabricated: true, spread: true, target: product, loss_caused: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"221": "1"}}]}
---
id: false-advert-below-100000
date: 2023-06-01
facts: [{actor: 甲, action: advertise_falsely, conditions: {fault: intent, party: advertiser, false_claims: true, gains: 99999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: false-advert-at-100000
date: 2023-06-01
facts: [{actor: 甲, action: advertise_falsely, conditions: {fault: intent, party: advertiser, false_claims: true, gains: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"222": "1"}}]}
---
id: forged-tickets
date: 2023-06-01
facts: [{actor: 甲, action: counterfeit_tickets, conditions: {fault: intent, conduct: make, tickets_of_value: true, face_amount: 9000, large: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"227.1": "1"}}]}
---
id: scalping-below-5000
date: 2023-06-01
facts: [{actor: 甲, action: scalp_tickets, conditions: {fault: intent, ticket: land, gains: 500, face_amount: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: scalping-at-5000
date: 2023-06-01
facts: [{actor: 甲, action: scalp_tickets, conditions: {fault: intent, ticket: land, gains: 500, face_amount: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"227.2": "1"}}]}
---
id: basic-farmland-below-5
date: 2023-06-01
facts: [{actor: 甲, action: transfer_land_unlawfully, conditions: {fault: intent, conduct: resell, for_profit: true, against_land_law: true, land: basic_farmland, price: 200000, gains: 0, area: 4 mu}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: basic-farmland-at-5
date: 2023-06-01
facts: [{actor: 甲, action: transfer_land_unlawfully, conditions: {fault: intent, conduct: resell, for_profit: true, against_land_law: true, land: basic_farmland, price: 200000, gains: 0, area: 5 mu}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"228": "1"}}]}
---
id: basic-farmland-below-10
date: 2023-06-01
facts: [{actor: 甲, action: transfer_land_unlawfully, conditions: {fault: intent, conduct: resell, for_profit: true, against_land_law: true, land: basic_farmland, price: 200000, gains: 0, area: 9 mu}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"228": "1"}}]}
---
id: basic-farmland-at-10
date: 2023-06-01
facts: [{actor: 甲, action: transfer_land_unlawfully, conditions: {fault: intent, conduct: resell, for_profit: true, against_land_law: true, land: basic_farmland, price: 200000, gains: 0, area: 10 mu}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"228": "2"}}]}
---
id: false-certificate-below-500000
date: 2023-06-01
facts: [{actor: 甲, action: issue_false_certificate, conditions: {fault: intent, intermediary: true, document_false: true, gains: 0, loss_caused: 499999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: false-certificate-at-500000
date: 2023-06-01
facts: [{actor: 甲, action: issue_false_certificate, conditions: {fault: intent, intermediary: true, document_false: true, gains: 0, loss_caused: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"229.1": "1"}}]}
---
id: careless-certificate-below-1000000
date: 2023-06-01
facts: [{actor: 甲, action: issue_false_certificate, conditions: {fault: negligence, intermediary: true, document_false: true, gains: 0, grossly_careless: true, loss_caused: 999999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: careless-certificate-at-1000000
date: 2023-06-01
facts: [{actor: 甲, action: issue_false_certificate, conditions: {fault: negligence, intermediary: true, document_false: true, gains: 0, grossly_careless: true, loss_caused: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"229.3": "1"}}]}
---
id: certificate-for-pay-last-day
date: 2021-02-28
facts: [{actor: 甲, action: issue_false_certificate, conditions: {fault: intent, intermediary: true, document_false: true, gains: 0, loss_caused: 600000, took_property: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"229.1": "2"}}]}
---
id: certificate-for-pay-amendment-11
date: 2021-03-01
facts: [{actor: 甲, action: issue_false_certificate, conditions: {fault: intent, intermediary: true, document_false: true, gains: 0, loss_caused: 600000, took_property: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"229.1": "1"}}]}
---
id: inspection-below-3000000
date: 2023-06-01
facts: [{actor: 甲, action: evade_commodity_inspection, conditions: {fault: intent, inspection_required: true, dealt_uninspected: true, loss_caused: 0, goods_value: 2999999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: inspection-at-3000000
date: 2023-06-01
facts: [{actor: 甲, action: evade_commodity_inspection, conditions: {fault: intent, inspection_required: true, dealt_uninspected: true, loss_caused: 0, goods_value: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"230": "1"}}]}
---
id: land-gains-and-prices-summed
date: 2023-06-01
facts:
  - {actor: 甲, action: transfer_land_unlawfully, act: act1, conditions: {fault: intent, conduct: resell, for_profit: true, against_land_law: true, land: other, area: 1 mu, price: 1000000, gains: 250000}}
  - {actor: 甲, action: transfer_land_unlawfully, act: act2, conditions: {fault: intent, conduct: resell, for_profit: true, against_land_law: true, land: other, area: 1 mu, price: 1000000, gains: 250000}}
expect: {defendants: [{name: 甲, verdict: guilty, sentence: {fine: 100000}}]}
