id: marriage-interference-plain
date: 2020-06-01
facts: [{actor: 甲, action: interfere_with_marriage, conditions: {fault: intent, violence: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"257": "1"}}]}
---
id: marriage-interference-no-complaint
date: 2020-06-01
facts: [{actor: 甲, action: interfere_with_marriage, conditions: {fault: intent, violence: true, no_complaint: true}}]
expect: {defendants: [{name: 甲, verdict: barred}]}
---
id: marriage-interference-death-needs-no-complaint
date: 2020-06-01
facts: [{actor: 甲, action: interfere_with_marriage, conditions: {fault: intent, violence: true, no_complaint: true, harm: death}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"257": "2"}}]}
---
id: bigamy-married
date: 2020-06-01
facts: [{actor: 甲, action: marry, conditions: {fault: intent, already_married: true, knew_partner_married: false}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [重婚罪], governing: {"258": "1"}}]}
---
id: bigamy-knowing-partner
date: 2020-06-01
facts: [{actor: 甲, action: marry, conditions: {fault: intent, already_married: false, knew_partner_married: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"258": "1"}}]}
---
id: bigamy-unknowing-partner
date: 2020-06-01
facts: [{actor: 甲, action: marry, conditions: {fault: intent, already_married: false, knew_partner_married: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: bigamy-with-soldiers-spouse
date: 2020-06-01
facts: [{actor: 甲, action: marry, conditions: {fault: intent, already_married: false, knew_partner_married: true, knew_serviceman_spouse: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"259.1": "1"}}]}
---
id: cohabiting-with-soldiers-spouse
date: 2020-06-01
facts: [{actor: 甲, action: cohabit, conditions: {fault: intent, knew_serviceman_spouse: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"259.1": "1"}}]}
---
id: cohabiting-with-another
date: 2020-06-01
facts: [{actor: 甲, action: cohabit, conditions: {fault: intent}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: family-abuse-vile
date: 2020-06-01
facts: [{actor: 甲, action: abuse_family_member, conditions: {fault: intent, family_member: true, vile: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"260": "1"}}]}
---
id: family-abuse-no-complaint
date: 2020-06-01
facts: [{actor: 甲, action: abuse_family_member, conditions: {fault: intent, family_member: true, vile: true, no_complaint: true}}]
expect: {defendants: [{name: 甲, verdict: barred}]}
---
id: family-abuse-serious-injury-needs-no-complaint
date: 2020-06-01
facts: [{actor: 甲, action: abuse_family_member, conditions: {fault: intent, family_member: true, vile: true, no_complaint: true, harm: serious_injury}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"260": "2"}}]}
---
id: family-abuse-victim-cannot-complain
date: 2015-11-01
facts: [{actor: 甲, action: abuse_family_member, conditions: {fault: intent, family_member: true, vile: true, no_complaint: true, unable_to_complain: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"260": "1"}}]}
---
id: family-abuse-victim-cannot-complain-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: abuse_family_member, conditions: {fault: intent, family_member: true, vile: true, no_complaint: true, unable_to_complain: true}}]
expect: {defendants: [{name: 甲, verdict: barred}]}
---
id: family-abuse-victim-cannot-complain-judged-later
date: 2015-10-31
judged: 2016-06-01
facts: [{actor: 甲, action: abuse_family_member, conditions: {fault: intent, family_member: true, vile: true, no_complaint: true, unable_to_complain: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"260": "1"}}]}
---
id: carer-abuse-vile
date: 2015-11-01
facts: [{actor: 甲, action: abuse_person_in_care, conditions: {fault: intent, duty_of_care: true, dependent_victim: true, vile: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"260-1": "1"}}]}
---
id: carer-abuse-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: abuse_person_in_care, conditions: {fault: intent, duty_of_care: true, dependent_victim: true, vile: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: carer-abuse-forced-doping
date: 2020-06-01
facts: [{actor: 甲, action: abuse_person_in_care, conditions: {fault: intent, duty_of_care: true, dependent_victim: true, forced_doping: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"260-1": "1"}}]}
---
id: carer-abuse-by-unit
date: 2020-06-01
facts: [{actor: 甲, action: abuse_person_in_care, conditions: {fault: intent, duty_of_care: true, dependent_victim: true, vile: true, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"260-1": "unit"}}]}
---
id: abandonment-with-duty
date: 2020-06-01
facts: [{actor: 甲, action: abandon_dependant, conditions: {fault: intent, dependent_victim: true, vile: true, duty_to_support: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"261": "1"}}]}
---
id: abandonment-without-duty
date: 2020-06-01
facts: [{actor: 甲, action: abandon_dependant, conditions: {fault: intent, dependent_victim: true, vile: true, duty_to_support: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: abduction-of-13
date: 2020-06-01
facts: [{actor: 甲, action: abduct_child, conditions: {fault: intent, taken_from_guardian: true, victim_age: 13}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"262": "1"}}]}
---
id: abduction-of-14
date: 2020-06-01
facts: [{actor: 甲, action: abduct_child, conditions: {fault: intent, taken_from_guardian: true, victim_age: 14}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: begging-of-13
date: 2006-06-29
facts: [{actor: 甲, action: organise_begging, conditions: {fault: intent, violence_or_threat: true, victim_age: 13}}]
expect: {defendants: [{name: 甲, verdict: guilty, charges: [组织儿童乞讨罪], governing: {"262-1": "1"}}]}
---
id: begging-of-14
date: 2006-06-29
facts: [{actor: 甲, action: organise_begging, conditions: {fault: intent, violence_or_threat: true, victim_age: 14}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: begging-disabled-serious
date: 2006-06-29
facts: [{actor: 甲, action: organise_begging, conditions: {fault: intent, violence_or_threat: true, victim_age: 40, victim_disabled: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"262-1": "2"}}]}
---
id: begging-before-amendment-6
date: 2006-06-28
facts: [{actor: 甲, action: organise_begging, conditions: {fault: intent, violence_or_threat: true, victim_age: 13}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: organised-minors-of-17
date: 2009-02-28
facts: [{actor: 甲, action: organise_minors_offending, conditions: {fault: intent, activity: theft, victim_age: 17}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"262-2": "1"}}]}
---
id: organised-minors-of-18
date: 2009-02-28
facts: [{actor: 甲, action: organise_minors_offending, conditions: {fault: intent, activity: theft, victim_age: 18}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: organised-minors-before-amendment-7
date: 2009-02-27
facts: [{actor: 甲, action: organise_minors_offending, conditions: {fault: intent, activity: theft, victim_age: 17}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
