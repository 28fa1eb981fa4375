id: sham-suit-heard
date: 2019-05-01
facts: [{actor: 甲, action: bring_sham_suit, conditions: {fault: intent, fabricated_claim: true, filed_in_court: true, obtained_hearing: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"307-1.1": "1"}}]}
---
id: sham-suit-withdrawn-unheard
date: 2019-05-01
facts: [{actor: 甲, action: bring_sham_suit, conditions: {fault: intent, fabricated_claim: true, filed_in_court: true, obtained_hearing: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sham-suit-filed-three-times
date: 2019-05-01
facts: [{actor: 甲, action: bring_sham_suit, conditions: {fault: intent, fabricated_claim: true, filed_in_court: true, obtained_hearing: false, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"307-1.1": "1"}}]}
---
id: sham-suit-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: bring_sham_suit, conditions: {fault: intent, fabricated_claim: true, filed_in_court: true, obtained_hearing: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sham-suit-took-100000
date: 2019-05-01
facts: [{actor: 甲, action: bring_sham_suit, conditions: {fault: intent, fabricated_claim: true, filed_in_court: true, obtained_hearing: true, amount_taken: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"307-1.1": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: sham-suit-took-99999
date: 2019-05-01
facts: [{actor: 甲, action: bring_sham_suit, conditions: {fault: intent, fabricated_claim: true, filed_in_court: true, obtained_hearing: true, amount_taken: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"307-1.1": "1"}}]}
---
id: sham-suit-enforced-1000000
date: 2019-05-01
facts: [{actor: 甲, action: bring_sham_suit, conditions: {fault: intent, fabricated_claim: true, filed_in_court: true, obtained_hearing: true, amount_enforced: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"307-1.1": "2"}}]}
---
id: sham-suit-enforced-999999
date: 2019-05-01
facts: [{actor: 甲, action: bring_sham_suit, conditions: {fault: intent, fabricated_claim: true, filed_in_court: true, obtained_hearing: true, amount_enforced: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"307-1.1": "1"}}]}
---
id: sham-suit-by-unit
date: 2019-05-01
facts: [{actor: 甲, action: bring_sham_suit, conditions: {fault: intent, fabricated_claim: true, filed_in_court: true, obtained_hearing: true, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"307-1.1": "unit"}}]}
---
id: sham-suit-repentant
date: 2019-05-01
facts: [{actor: 甲, action: bring_sham_suit, conditions: {fault: intent, fabricated_claim: true, filed_in_court: true, obtained_hearing: true, repentant_first_offender: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"307-1.1": "1"}, statuses: {"307-1.5": established}}]}
---
id: sham-suit-repentant-judge
date: 2019-05-01
facts: [{actor: 甲, action: bring_sham_suit, conditions: {fault: intent, fabricated_claim: true, filed_in_court: true, obtained_hearing: true, repentant_first_offender: true, judicial_staff: true, used_judicial_office: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"307-1.1": "1"}, statuses: {"307-1.4": established, "307-1.5": excluded}}]}
---
id: case-leak-by-counsel
date: 2019-05-01
facts: [{actor: 甲, action: leak_case_information, conditions: {fault: intent, participant: true, closed_trial: true, not_for_disclosure: true, became_public: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"308-1.1": "1"}}]}
---
id: case-leak-by-outsider
date: 2019-05-01
facts: [{actor: 甲, action: leak_case_information, conditions: {fault: intent, participant: false, closed_trial: true, not_for_disclosure: true, became_public: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: case-leak-open-trial
date: 2019-05-01
facts: [{actor: 甲, action: leak_case_information, conditions: {fault: intent, participant: true, closed_trial: false, not_for_disclosure: true, became_public: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: case-report-by-reporter
date: 2019-05-01
facts: [{actor: 甲, action: publish_case_information, conditions: {fault: intent, closed_trial: true, not_for_disclosure: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"308-1.3": "1"}}]}
---
id: case-report-by-newspaper
date: 2019-05-01
facts: [{actor: 甲, action: publish_case_information, conditions: {fault: intent, closed_trial: true, not_for_disclosure: true, serious: true, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"308-1.3": "unit"}}]}
---
id: court-disorder-party-beaten-from-amendment-9
date: 2015-11-01
facts: [{actor: 甲, action: disrupt_court, conditions: {fault: intent, gravely_disruptive: true, conduct: beat_participant}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"309": "1"}}]}
---
id: court-disorder-party-beaten-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: disrupt_court, conditions: {fault: intent, gravely_disruptive: true, conduct: beat_participant}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: court-disorder-judge-beaten-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: disrupt_court, conditions: {fault: intent, gravely_disruptive: true, conduct: beat_staff}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"309": "1"}}]}
---
id: court-disorder-abuse-continued
date: 2015-11-01
facts: [{actor: 甲, action: disrupt_court, conditions: {fault: intent, gravely_disruptive: true, conduct: abused, ignored_court: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"309": "1"}}]}
---
id: court-disorder-abuse-stopped
date: 2015-11-01
facts: [{actor: 甲, action: disrupt_court, conditions: {fault: intent, gravely_disruptive: true, conduct: abused, ignored_court: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
