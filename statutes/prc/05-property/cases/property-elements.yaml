# Arts 263, 264 and 266: each element, each listed circumstance, and what does not add up.
id: fraud-2019-no-offence-age-15
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 5000, serious: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fraud-2019-no-offence-fault-negligence
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: negligence, value: 5000, serious: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fraud-2019-found-gravest
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 0, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "3"}}]}
---
id: fraud-2019-adds-nothing-fault-negligence
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: defraud, act: act1, conditions: {fault: intent, value: 1000}}
  - {actor: 甲, action: defraud, act: act2, conditions: {fault: negligence, value: 5000, messages_sent: 50000, calls_made: 5000}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fraud-2019-adds-nothing-stage-attempt
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: defraud, act: act1, conditions: {fault: intent, value: 1000}}
  - {actor: 甲, action: defraud, act: act2, conditions: {fault: intent, value: 5000, stage: attempt}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fraud-2019-raises-nothing
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: defraud, act: act1, conditions: {fault: intent, value: 5000}}
  - {actor: 甲, action: defraud, act: act2, conditions: {fault: negligence, value: 5000, messages_sent: 50000, calls_made: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "1"}}]}
---
id: fraud-2019-attempt-adds-nothing-fault-negligence
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: defraud, act: act1, conditions: {fault: intent, value: 99000, stage: attempt}}
  - {actor: 甲, action: defraud, act: act2, conditions: {fault: negligence, value: 5000, stage: attempt}}
expect: {defendants: [{name: 甲, statuses: {"266/2": excluded}}]}
---
id: fraud-2019-attempt-adds-nothing-stage-completed
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: defraud, act: act1, conditions: {fault: intent, value: 99000, stage: attempt}}
  - {actor: 甲, action: defraud, act: act2, conditions: {fault: intent, value: 5000, stage: completed}}
expect: {defendants: [{name: 甲, statuses: {"266/2": excluded}}]}
---
id: fraud-2019-stricter-relief-property
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 5000, relief_property: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "1"}, statuses: {"266.2/1": established}}]}
---
id: fraud-2019-stricter-fake-charity
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 5000, fake_charity: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "1"}, statuses: {"266.2/1": established}}]}
---
id: fraud-2019-stricter-serious-consequence
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 5000, serious_consequence: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "1"}, statuses: {"266.2/1": established}}]}
---
id: fraud-2019-not-stricter
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "1"}, statuses: {"266.2": excluded}}]}
---
id: fraud-2019-near-but-small
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 1000, by_telecom: true, near_next_bracket: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: fraud-2019-near
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 95000, by_telecom: true, near_next_bracket: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}, statuses: {"266.2": excluded}}]}
---
id: fraud-2019-near-the-top
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 490000, by_telecom: true, near_next_bracket: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "3"}}]}
---
id: fraud-2019-not-near-the-top-by-telecom
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 490000, by_telecom: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}}]}
---
id: fraud-2019-not-near-the-top-near-next-bracket
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 490000, near_next_bracket: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}}]}
---
id: fraud-2019-not-near-the-top-in-criminal-group
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 490000, in_criminal_group: true, near_next_bracket: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}}]}
---
id: fraud-2019-messages-alone
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 0, by_telecom: true, messages_sent: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "2"}, statuses: {"266.2": excluded}}]}
---
id: fraud-2019-relative-prosecuted
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 5000, relative_forgave: true, prosecution_needed: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"266": "1"}, statuses: {"266.2/2": established}}]}
---
id: fraud-2019-turned-to-robbery
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: defraud, conditions: {fault: intent, value: 5000, violence_on_the_spot: true, to_keep_loot_or_escape: true, relative_forgave: true, fake_epidemic_supplies: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"269": "1"}, statuses: {"266.2": excluded, "266.3": excluded}}]}
---
id: robbery-2019-no-offence
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: rob, conditions: {fault: negligence, means: violence}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: robbery-2019-adds-nothing
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: rob, act: act1, conditions: {fault: intent, means: violence}}
  - {actor: 甲, action: rob, act: act2, conditions: {fault: negligence, means: violence, times: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "1"}}]}
---
id: robbery-2019-before-fourteen-adds-nothing
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: rob, act: act1, date: 2018-01-10, conditions: {fault: intent, means: violence, born: 2004-06-01, times: 2}}
  - {actor: 甲, action: rob, act: act2, conditions: {fault: intent, means: violence, born: 2004-06-01}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "1"}}]}
---
id: robbery-2019-armed-snatchings-add
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: rob, act: act1, conditions: {fault: intent, means: violence}}
  - {actor: 甲, action: snatch, act: act2, conditions: {fault: intent, carried_weapon: true, times: 2, value: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"263": "2", "267.2": "2"}}]}
---
id: snatch-2019-dragged-on-foot
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 10, dragged_or_rammed: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: snatch-2019-no-robbery-harm-minor-injury
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 10, from_vehicle: true, harm: minor_injury}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: snatch-2019-no-robbery-accepted-risk-of-injury
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: snatch, conditions: {fault: intent, value: 10, from_vehicle: true, accepted_risk_of_injury: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-2009-no-offence-age-15
date: 2009-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 2000, repeated: true, age: 15}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-2009-no-offence-fault-negligence
date: 2009-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: negligence, value: 2000, repeated: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-2009-no-offence-relative-forgave
date: 2009-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 2000, repeated: true, relative_forgave: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-2009-robbery
date: 2009-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 2000, violence_on_the_spot: true, to_keep_loot_or_escape: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"269": "1"}}]}
---
id: theft-2009-repeated
date: 2009-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 10, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-2009-small-attempt
date: 2009-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 2000, stage: attempt}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-2009-huge-attempt
date: 2009-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 60000, stage: attempt}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: theft-2009-serious
date: 2009-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 2000, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: theft-2009-gravest
date: 2009-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 2000, especially_serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "3"}}]}
---
id: theft-2009-juvenile
date: 2009-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 2000, age: 17, juvenile_theft_trivial: true, owned_up_and_repaid: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-2009-bank
date: 2009-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 2000, from_financial_institution: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-2009-precious-relic
date: 2009-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 2000, grade_three_relics: 1}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: theft-2009-completed-is-no-attempt
date: 2009-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 10, punishable_attempt: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-2019-completed-is-no-attempt
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 10, punishable_attempt: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-2019-negligent
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: negligence, value: 2000, pickpocketing: true, violence_on_the_spot: true, to_keep_loot_or_escape: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-2019-adds-nothing
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: steal, act: act1, conditions: {fault: intent, value: 1000}}
  - {actor: 甲, action: steal, act: act2, conditions: {fault: negligence, value: 1000, times: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-2019-attempt-adds-nothing
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: steal, act: act1, conditions: {fault: intent, value: 1000, stage: attempt}}
  - {actor: 甲, action: steal, act: act2, conditions: {fault: negligence, value: 60000, stage: attempt}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: theft-2019-halved-used-minors
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 1000, used_minors: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-2019-halved-during-emergency
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 1000, during_emergency: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-2019-halved-vulnerable-victim
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 1000, vulnerable_victim: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-2019-halved-relief-property
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 1000, relief_property: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-2019-halved-serious-consequence
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 1000, serious_consequence: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-2019-halved-theft-penalty-within-year
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 1000, theft_penalty_within_year: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: theft-2019-half-of-huge-used-minors
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 30000, used_minors: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: theft-2019-half-of-huge-carried-weapon
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 30000, carried_weapon: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: theft-2019-half-of-the-top-used-minors
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 200000, used_minors: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "3"}}]}
---
id: theft-2019-half-of-the-top-carried-weapon
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 200000, carried_weapon: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "3"}}]}
---
id: theft-2019-serious-attempt
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 30000, stage: attempt, used_minors: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: theft-2019-destructive-robbery
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 1000, destructive_means: true, violence_on_the_spot: true, to_keep_loot_or_escape: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"269": "1"}, statuses: {"264.2": excluded}}]}
---
id: juvenile-theft-2019-punished-not-juvenile-theft-trivial
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 2000, age: 17, juvenile_theft_trivial: false, owned_up_and_repaid: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: juvenile-theft-2019-punished-not-owned-up-and-repaid
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 2000, age: 17, juvenile_theft_trivial: true, owned_up_and_repaid: false}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: juvenile-theft-2019-huge
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 60000, age: 17, juvenile_theft_trivial: true, owned_up_and_repaid: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "2"}}]}
---
id: juvenile-theft-2019-attempt
date: 2019-06-01
region: CN-BJ
facts: [{actor: 甲, action: steal, conditions: {fault: intent, value: 60000, age: 17, juvenile_theft_trivial: true, owned_up_and_repaid: true, stage: attempt}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: juvenile-theft-2019-adds-nothing
date: 2019-06-01
region: CN-BJ
facts:
  - {actor: 甲, action: steal, act: act1, conditions: {fault: intent, value: 2000, age: 17, juvenile_theft_trivial: true, owned_up_and_repaid: true}}
  - {actor: 甲, action: steal, act: act2, conditions: {fault: negligence, value: 2000, age: 17, juvenile_theft_trivial: true, owned_up_and_repaid: true, times: 3}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
