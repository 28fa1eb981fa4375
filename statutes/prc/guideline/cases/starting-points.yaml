id: crash
date: 2022-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 1}}]
expect: {defendants: [{name: 甲, counts: [{article: "133", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {kind: limit}]}]}]}
---
id: crash-and-flight
date: 2022-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 1, fled: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "133", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 60}]}, {kind: limit}]}]}]}
---
id: death-by-flight
date: 2022-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 1, fled: true, died_from_flight: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "133", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 84, max_months: 120}]}, {kind: limit}]}]}]}
---
id: crash-with-two-deaths
date: 2022-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: negligence, motor_vehicle: true, on_road: true, broke_traffic_rules: true, liability: main, deaths: 2}}]
expect: {defendants: [{name: 甲, counts: [{article: "133", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 60}]}, {kind: extend, source: crash_base/deaths}, {kind: limit}]}]}]}
---
id: dangerous-driving
date: 2022-06-01
facts: [{actor: 甲, action: drive, conditions: {fault: intent, motor_vehicle: true, on_road: true, blood_alcohol: 180 mg_per_100ml}}]
expect: {defendants: [{name: 甲, counts: [{article: "133-1", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}]}, {kind: limit}]}]}]}
---
id: deposits
date: 2022-06-01
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 4999999 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "176", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 12}]}, {kind: extend, source: deposits_base/amount_1}, {kind: limit}]}]}]}
---
id: deposits-huge
date: 2022-06-01
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 5000000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "176", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 48}]}, {kind: extend, source: deposits_base/amount_2}, {kind: limit}]}]}]}
---
id: deposits-especially-huge
date: 2022-06-01
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 50000000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "176", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 120, max_months: 144}]}, {kind: limit}]}]}]}
---
id: deposits-restored-count-once
date: 2022-06-01
facts: [{actor: 甲, action: take_public_deposits, conditions: {fault: intent, unlicensed: true, publicised: true, promised_return: true, from_public: true, amount: 50000000 yuan, restored_before_prosecution: true, made_restitution: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "176", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 120, max_months: 144}]}, {source: deposits_grounds/restored, percent: [0, -40]}, {kind: limit}]}]}]}
---
id: fundraising-fraud
date: 2022-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, amount: 100000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "192", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 48}]}, {kind: limit}]}]}]}
---
id: fundraising-fraud-huge
date: 2022-06-01
facts: [{actor: 甲, action: fundraising_fraud, conditions: {fault: intent, intent_to_appropriate: true, by_deception: true, unlawful_public_raising: true, amount: 1000000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "192", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 84, max_months: 108}]}, {kind: limit}]}]}]}
---
id: card-fraud
date: 2022-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, amount: 5000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "196", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {kind: limit}]}]}]}
---
id: card-fraud-huge
date: 2022-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, amount: 50000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "196", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 60, max_months: 72}]}, {kind: limit}]}]}]}
---
id: card-fraud-especially-huge
date: 2022-06-01
facts: [{actor: 甲, action: credit_card_fraud, conditions: {fault: intent, means: impersonation, amount: 500000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "196", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 120, max_months: 144}]}, {kind: limit}]}]}]}
---
id: contract-fraud
date: 2022-06-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 20000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "224", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 12}]}, {kind: limit}]}]}]}
---
id: contract-fraud-huge
date: 2022-06-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 200000 yuan, huge: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "224", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 48}]}, {kind: limit}]}]}]}
---
id: contract-fraud-especially-huge
date: 2022-06-01
facts: [{actor: 甲, action: contract_fraud, conditions: {fault: intent, intent_to_appropriate: true, in_contract: true, means: abscond, amount: 1000000 yuan, especially_huge: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "224", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 120, max_months: 144}]}, {kind: limit}]}]}]}
---
id: serious-injury
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: serious_injury}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 60}]}, {kind: limit}]}]}]}
---
id: cruel-maiming
date: 2022-06-01
facts: [{actor: 甲, action: injure, conditions: {fault: intent, harm: serious_injury, especially_cruel: true, severe_disability: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "234", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 120, max_months: 156}]}, {kind: limit}]}]}]}
---
id: rape-of-one-aged-14
date: 2022-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 14}}]
expect: {defendants: [{name: 甲, counts: [{article: "236", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 72}]}, {kind: limit}]}]}]}
---
id: rape-of-one-aged-13
date: 2022-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 13}}]
expect: {defendants: [{name: 甲, counts: [{article: "236", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 48, max_months: 84}]}, {kind: limit}]}]}]}
---
id: rape-of-one-aged-9
date: 2022-06-01
facts: [{actor: 甲, action: rape, conditions: {fault: intent, means: violence, victim_age: 9}}]
expect: {defendants: [{name: 甲, counts: [{article: "236", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 120, max_months: 156}]}, {kind: limit}]}]}]}
---
id: robbery
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 0}}]
expect: {defendants: [{name: 甲, counts: [{article: "263", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 72}]}, {kind: limit}]}]}]}
---
id: robbery-in-a-home
date: 2022-06-01
facts: [{actor: 甲, action: rob, conditions: {fault: intent, means: violence, value: 0, in_home: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "263", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 120, max_months: 156}]}, {kind: limit}]}]}]}
---
id: theft
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 3000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "264", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 12}]}, {kind: limit}]}]}]}
---
id: theft-with-the-bracket-open
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 50000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "264", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 12}]}, {kind: extend, source: theft_base/amount_1}, {kind: limit}]}]}]}
---
id: theft-huge
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 100000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "264", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 48}]}, {kind: extend, source: theft_base/amount_2}, {kind: limit}]}]}]}
---
id: theft-especially-huge
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 500000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "264", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 120, max_months: 144}]}, {kind: extend, source: theft_base/amount_3}, {kind: limit}]}]}]}
---
id: three-petty-thefts
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 300 yuan, times: 3}}]
expect: {defendants: [{name: 甲, counts: [{article: "264", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 12}]}, {kind: limit}]}]}]}
---
id: four-petty-thefts
date: 2022-06-01
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 300 yuan, times: 4}}]
expect: {defendants: [{name: 甲, counts: [{article: "264", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 12}]}, {kind: extend, source: theft_base/times}, {kind: limit}]}]}]}
---
id: fraud
date: 2022-06-01
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 20000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "266", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 12}]}, {kind: extend, source: fraud_base/amount_1}, {kind: limit}]}]}]}
---
id: fraud-huge
date: 2022-06-01
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 499999 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "266", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 48}]}, {kind: extend, source: fraud_base/amount_2}, {kind: limit}]}]}]}
---
id: fraud-especially-huge
date: 2022-06-01
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 500000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "266", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 120, max_months: 144}]}, {kind: limit}]}]}]}
---
id: embezzlement
date: 2022-06-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: true, value: 30000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "271", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 12}]}, {kind: limit}]}]}]}
---
id: embezzlement-huge
date: 2022-06-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: true, value: 1000000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "271", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 48}]}, {kind: limit}]}]}]}
---
id: embezzlement-especially-huge
date: 2022-06-01
facts: [{actor: 甲, action: embezzle_from_employer, conditions: {fault: intent, employee: true, used_position: true, value: 10000000 yuan, especially_huge: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "271", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 120, max_months: 132}]}, {kind: limit}]}]}]}
---
id: obstruction
date: 2022-06-01
facts: [{actor: 甲, action: obstruct_official, conditions: {fault: intent, target: official, on_lawful_duty: true, violence: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "277.1", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {kind: limit}]}]}]}
---
id: picking-quarrels
date: 2022-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 1}}]
expect: {defendants: [{name: 甲, counts: [{article: "293", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 36}]}, {kind: limit}]}]}]}
---
id: gathering-for-quarrels
date: 2022-06-01
facts: [{actor: 甲, action: pick_quarrel, conditions: {fault: intent, pretext: unprovoked, beat: true, minor_injuries: 1, gathered_others: true, times: 3}}]
expect: {defendants: [{name: 甲, counts: [{article: "293", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 60, max_months: 84}]}, {kind: extend, source: quarrels_base/times}, {kind: limit}]}]}]}
---
id: concealing
date: 2022-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 10000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "312", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 12}]}, {kind: limit}]}]}]}
---
id: concealing-serious
date: 2022-06-01
facts: [{actor: 甲, action: conceal_proceeds, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, value: 100000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "312", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 48}]}, {kind: limit}]}]}]}
---
id: drugs-trace
date: 2022-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g}}]
expect: {defendants: [{name: 甲, counts: [{article: "347", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 18}]}, {kind: limit}]}]}]}
---
id: drugs-small
date: 2022-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 2 g}}]
expect: {defendants: [{name: 甲, counts: [{article: "347", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 36}]}, {kind: extend, source: trafficking_base/weight_1}, {kind: limit}]}]}]}
---
id: drugs-serious
date: 2022-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, times: 3}}]
expect: {defendants: [{name: 甲, counts: [{article: "347", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 48}]}, {kind: extend, source: trafficking_base/weight_2}, {kind: limit}]}]}]}
---
id: drugs-10-g
date: 2022-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 10 g}}]
expect: {defendants: [{name: 甲, counts: [{article: "347", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 84, max_months: 96}]}, {kind: limit}]}]}]}
---
id: drugs-50-g
date: 2022-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 50 g}}]
expect: {defendants: [{name: 甲, counts: [{article: "347", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 180, max_months: 180}]}, {kind: limit}]}]}]}
---
id: drugs-sold-to-a-minor
date: 2022-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 10 g, to_minor: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "347", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 84, max_months: 96}]}, {source: trafficking_grounds/minors, percent: [10, 30]}, {kind: limit}]}]}]}
---
id: drug-prior-counts-once
date: 2022-06-01
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 10 g, prior_drug_conviction: true, prior_sentence: imprisonment, prior_released_on: 2010-01-01}}]
expect: {defendants: [{name: 甲, counts: [{article: "347", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 84, max_months: 96}]}, {source: trafficking_grounds/repeat, percent: [10, 30]}, {kind: limit}]}]}]}
---
id: drugs-carried-for-hire
date: 2022-06-01
facts: [{actor: 甲, action: transport_drugs, conditions: {fault: intent, drug: heroin, weight: 10 g, hired_to_transport: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "347", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 84, max_months: 96}]}, {source: trafficking_grounds/lesser, percent: [0, -30]}, {kind: limit}]}]}]}
---
id: possession
date: 2022-06-01
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: heroin, weight: 10 g}}]
expect: {defendants: [{name: 甲, counts: [{article: "348", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 12}]}, {kind: limit}]}]}]}
---
id: possession-serious
date: 2022-06-01
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: heroin, weight: 10 g, uses_minor: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "348", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 48}]}, {kind: limit}]}]}]}
---
id: possession-50-g
date: 2022-06-01
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: heroin, weight: 50 g}}]
expect: {defendants: [{name: 甲, counts: [{article: "348", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 84, max_months: 108}]}, {kind: limit}]}]}]}
---
id: hosting
date: 2022-06-01
facts: [{actor: 甲, action: host_drug_use, conditions: {fault: intent, users: 3}}]
expect: {defendants: [{name: 甲, counts: [{article: "354", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 12}]}, {kind: limit}]}]}]}
---
id: confinement
date: 2022-06-01
facts: [{actor: 甲, action: confine, conditions: {fault: intent, unlawful: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "238.1", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 12}]}, {kind: limit}]}]}]}
---
id: confinement-with-serious-injury
date: 2022-06-01
facts: [{actor: 甲, action: confine, conditions: {fault: intent, unlawful: true, harm: serious_injury}}]
expect: {defendants: [{name: 甲, counts: [{article: "238.1", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 60}]}, {kind: limit}]}]}]}
---
id: confinement-with-a-death
date: 2022-06-01
facts: [{actor: 甲, action: confine, conditions: {fault: intent, unlawful: true, harm: death}}]
expect: {defendants: [{name: 甲, counts: [{article: "238.1", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 120, max_months: 156}]}, {kind: limit}]}]}]}
---
id: confinement-with-beating
date: 2022-06-01
facts: [{actor: 甲, action: confine, conditions: {fault: intent, unlawful: true, beat_or_humiliated: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "238.1", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 12}]}, {source: confinement_grounds/abuse, percent: [10, 20]}, {kind: limit}]}]}]}
---
id: snatching
date: 2022-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 3000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "267.1", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 12}]}, {kind: limit}]}]}]}
---
id: snatching-huge
date: 2022-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 80000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "267.1", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 60}]}, {kind: extend, source: snatching_base/amount_2}, {kind: limit}]}]}]}
---
id: snatching-especially-huge
date: 2022-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 400000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "267.1", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 120, max_months: 144}]}, {kind: extend, source: snatching_base/amount_3}, {kind: limit}]}]}]}
---
id: armed-snatching-starts-as-robbery
date: 2022-06-01
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 0, carried_weapon: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "267.2", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 72}]}, {kind: limit}]}]}]}
---
id: extortion
date: 2022-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 5000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "274", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 12}]}, {kind: limit}]}]}]}
---
id: extortion-huge
date: 2022-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 100000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "274", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 60}]}, {kind: extend, source: extortion_base/amount_2}, {kind: limit}]}]}]}
---
id: extortion-especially-huge
date: 2022-06-01
facts: [{actor: 甲, action: extort, conditions: {fault: intent, value: 500000 yuan}}]
expect: {defendants: [{name: 甲, counts: [{article: "274", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 120, max_months: 144}]}, {kind: extend, source: extortion_base/amount_3}, {kind: limit}]}]}]}
---
id: affray
date: 2022-06-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "292.1", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {kind: limit}]}]}]}
---
id: armed-affray
date: 2022-06-01
facts: [{actor: 甲, action: affray, conditions: {fault: intent, crowd_fought: true, took_active_part: true, armed: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "292.1", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 36, max_months: 60}]}, {kind: limit}]}]}]}
---
id: procuring
date: 2022-06-01
facts: [{actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 2}}]
expect: {defendants: [{name: 甲, counts: [{article: "359.1", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {kind: limit}]}]}]}
---
id: procuring-serious
date: 2022-06-01
facts: [{actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 10}}]
expect: {defendants: [{name: 甲, counts: [{article: "359.1", steps: [{kind: start, range: [{sanction: fixed_term, min_months: 60, max_months: 84}]}, {kind: limit}]}]}]}
---
id: procuring-in-own-hotel
date: 2022-06-01
facts: [{actor: 甲, action: procure_prostitution, conditions: {fault: intent, hosted: true, prostitutes: 2, used_own_hospitality_business: true}}]
expect: {defendants: [{name: 甲, counts: [{article: "359.1", steps: [{kind: start, range: [{sanction: detention, min_months: 1, max_months: 6}, {sanction: fixed_term, min_months: 6, max_months: 24}]}, {source: procuring_grounds/manager, percent: [10, 20]}, {kind: limit}]}]}]}
