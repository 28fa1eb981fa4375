# Art. 125: each element, each listed circumstance, and what does not add up.
id: arms-2019-no-offence-age-15
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 1, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arms-2019-no-offence-fault-negligence
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: negligence, unauthorised: true, traded: true, military_guns: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arms-2019-no-offence-not-unauthorised
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: false, traded: true, military_guns: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arms-2019-no-offence-not-traded
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: false, military_guns: 1}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arms-2019-by-transported
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: false, military_guns: 1, transported: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: arms-2019-by-mailed
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: false, military_guns: 1, mailed: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: arms-2019-by-stored
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: false, military_guns: 1, stored: true, knew_illicit_origin: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: arms-2019-not-stored
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: false, military_guns: 1, knew_illicit_origin: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arms-2008-stored
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: false, military_guns: 1, stored: true, knew_illicit_origin: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: arms-2008-not-stored
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: false, military_guns: 1, knew_illicit_origin: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arms-2019-stored-unknowingly
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: false, military_guns: 1, stored: true, knew_illicit_origin: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arms-2019-flagrant-and-lawful
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: false, traded: true, military_guns: 1, flagrant: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arms-2019-flagrant-with-nothing
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0, flagrant: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arms-2019-lawful-lot-adds-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_arms, act: act1, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0, military_rounds: 1}}
  - {actor: 甲, action: deal_in_arms, act: act2, conditions: {fault: intent, unauthorised: false, traded: true, military_guns: 5, powder_guns: 5, air_guns: 10, military_rounds: 50, air_pellets: 2500, other_rounds: 500, grenades: 3, explosive_devices: 1, explosive: 50 kg, firework_powder: 150 kg, detonators: 1500, fuse: 1500 m}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arms-2019-lawful-lot-raises-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_arms, act: act1, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 1}}
  - {actor: 甲, action: deal_in_arms, act: act2, conditions: {fault: intent, unauthorised: false, traded: true, military_guns: 5, powder_guns: 5, air_guns: 10, military_rounds: 50, air_pellets: 2500, other_rounds: 500, grenades: 3, explosive: 50 kg, firework_powder: 150 kg, detonators: 1500, fuse: 1500 m}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: arms-2019-ammunition-thrice
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_arms, act: act1, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0, military_rounds: 1}}
  - {actor: 甲, action: deal_in_arms, act: act2, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0, military_rounds: 1}}
  - {actor: 甲, action: deal_in_arms, act: act3, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0, military_rounds: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: arms-2019-ammunition-twice-air-guns-1
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_arms, act: act1, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0, military_rounds: 1}}
  - {actor: 甲, action: deal_in_arms, act: act2, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0, military_rounds: 1}}
  - {actor: 甲, action: deal_in_arms, act: act3, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0, air_guns: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arms-2019-ammunition-twice-not-unauthorised
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_arms, act: act1, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0, military_rounds: 1}}
  - {actor: 甲, action: deal_in_arms, act: act2, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0, military_rounds: 1}}
  - {actor: 甲, action: deal_in_arms, act: act3, conditions: {fault: intent, unauthorised: false, traded: true, military_guns: 0, military_rounds: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arms-2019-trivial-air-arms-air-guns-2
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0, air_arms_found_trivial: true, air_guns: 2, low_muzzle_energy: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arms-2019-trivial-air-arms-air-pellets-500
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0, air_arms_found_trivial: true, air_pellets: 500}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arms-2019-trivial-air-arms-raise-nothing
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 1, air_guns: 10, air_pellets: 2500, low_muzzle_energy: true, air_arms_found_trivial: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: arms-2019-lesser-air-arms
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0, air_guns: 10, air_pellets: 2500, low_muzzle_energy: true, air_arms_found_lesser: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}}]}
---
id: arms-2019-strong-air-guns-air-arms-found-trivial
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0, air_guns: 10, air_arms_found_trivial: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: arms-2019-strong-air-guns-air-arms-found-lesser
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0, air_guns: 10, air_arms_found_lesser: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: arms-2019-strong-air-guns-low-muzzle-energy
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0, air_guns: 10, low_muzzle_energy: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: arms-2016-before-the-reply-air-guns-10
date: 2016-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0, air_guns: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: arms-2016-before-the-reply-air-pellets-2500
date: 2016-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, military_guns: 0, air_pellets: 2500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}}]}
---
id: explosives-2019-not-found-lesser
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, explosive: 5 kg, for_ordinary_needs: true, harmless_and_repentant: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}, statuses: {"125.3/1": established, "125.3/2": excluded}}]}
---
id: explosives-2019-no-leniency-not-for-ordinary-needs
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, explosive: 5 kg, for_ordinary_needs: false, harmless_and_repentant: true, explosives_found_lesser: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}, statuses: {"125.3": excluded}}]}
---
id: explosives-2019-no-leniency-not-harmless-and-repentant
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, explosive: 5 kg, for_ordinary_needs: true, harmless_and_repentant: false, explosives_found_lesser: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "2"}, statuses: {"125.3": excluded}}]}
---
id: explosives-2019-slight
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, explosive: 1 kg, for_ordinary_needs: true, harmless_and_repentant: true, slight: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}, statuses: {"125.3/2": established}}]}
---
id: explosives-2019-guns-get-no-leniency
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_arms, conditions: {fault: intent, unauthorised: true, traded: true, explosive: 0 kg, for_ordinary_needs: true, harmless_and_repentant: true, military_guns: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.1": "1"}, statuses: {"125.3": excluded}}]}
---
id: nuclear-2000-no-offence-age-15
date: 2000-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, substance: nuclear, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: nuclear-2000-no-offence-fault-negligence
date: 2000-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: negligence, unauthorised: true, traded: true, substance: nuclear}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: nuclear-2000-no-offence-not-unauthorised
date: 2000-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: false, traded: true, substance: nuclear}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: nuclear-2000-no-offence-not-traded
date: 2000-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: false, substance: nuclear, manufactured: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: nuclear-2000-transported
date: 2000-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: false, substance: nuclear, transported: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}}]}
---
id: nuclear-2000-serious
date: 2000-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, substance: nuclear, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "2"}}]}
---
id: nuclear-2000-unit
date: 2000-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, substance: nuclear, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "unit"}}]}
---
id: substance-2019-no-offence-age-15
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, substance: toxic, endangers_public: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: substance-2019-no-offence-fault-negligence
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: negligence, unauthorised: true, traded: true, substance: toxic, endangers_public: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: substance-2019-no-offence-not-unauthorised
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: false, traded: true, substance: toxic, endangers_public: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: substance-2019-no-offence-not-traded
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: false, substance: toxic, endangers_public: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: substance-2019-no-offence-substance-harmless
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, substance: harmless, endangers_public: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: substance-2019-no-offence-not-endangers-public
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, substance: toxic, endangers_public: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: substance-2019-by-manufactured
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: false, substance: toxic, endangers_public: true, manufactured: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}}]}
---
id: substance-2019-by-transported
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: false, substance: toxic, endangers_public: true, transported: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}}]}
---
id: substance-2019-by-stored
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: false, substance: toxic, endangers_public: true, stored: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}}]}
---
id: substance-2019-unit
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, substance: toxic, endangers_public: true, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "unit"}}]}
---
id: substance-2019-figures-are-for-rodenticides
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, substance: toxic, endangers_public: true, concentrate: 500 g, deaths: 3, bait_for_own_needs: true, repentant: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}, statuses: {"125.4": excluded}}]}
---
id: rodenticide-2019-lawful-lot-adds-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, act: act1, conditions: {fault: intent, unauthorised: true, traded: true, substance: banned_rodenticide, endangers_public: true, concentrate: 1 g}}
  - {actor: 甲, action: deal_in_dangerous_substance, act: act2, conditions: {fault: intent, unauthorised: false, traded: true, substance: banned_rodenticide, endangers_public: true, concentrate: 500 g, bait: 20 kg}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: rodenticide-2019-lawful-lot-raises-nothing
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_dangerous_substance, act: act1, conditions: {fault: intent, unauthorised: true, traded: true, substance: banned_rodenticide, endangers_public: true, concentrate: 50 g}}
  - {actor: 甲, action: deal_in_dangerous_substance, act: act2, conditions: {fault: intent, unauthorised: false, traded: true, substance: banned_rodenticide, endangers_public: true, concentrate: 500 g, bait: 20 kg}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}}]}
---
id: rodenticide-2019-serious-below-the-weight
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, substance: banned_rodenticide, endangers_public: true, concentrate: 1 g, serious_injuries: 1, otherwise_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}}]}
---
id: rodenticide-2019-no-leniency-bait-for-own-needs
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, substance: banned_rodenticide, endangers_public: true, bait: 2 kg, bait_for_own_needs: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}, statuses: {"125.4": excluded}}]}
---
id: rodenticide-2019-no-leniency-repentant
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, substance: banned_rodenticide, endangers_public: true, bait: 2 kg, repentant: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}, statuses: {"125.4": excluded}}]}
---
id: rodenticide-2003-not-excused-bait-for-own-needs
date: 2003-01-10
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, substance: banned_rodenticide, endangers_public: true, bait: 2 kg, bait_for_own_needs: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}}]}
---
id: rodenticide-2003-not-excused-found-no-crime
date: 2003-01-10
facts: [{actor: 甲, action: deal_in_dangerous_substance, conditions: {fault: intent, unauthorised: true, traded: true, substance: banned_rodenticide, endangers_public: true, bait: 2 kg, found_no_crime: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"125.2": "1"}}]}
