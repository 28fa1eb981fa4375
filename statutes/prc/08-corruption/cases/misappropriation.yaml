id: diverted-for-profit-below-50000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: diverted-for-profit-at-50000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-for-profit-below-2000000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 1999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-for-profit-at-2000000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 2000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}}]}
---
id: diverted-for-profit-unreturned-below-1000000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: profit, not_returned: true, amount: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-for-profit-unreturned-at-1000000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: profit, not_returned: true, amount: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}}]}
---
id: diverted-for-profit-unreturned-below-5000000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: profit, not_returned: true, amount: 4999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}}]}
---
id: diverted-for-profit-unreturned-at-5000000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: profit, not_returned: true, amount: 5000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "3"}}]}
---
id: diverted-relief-below-1000000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: profit, relief_property: true, amount: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-relief-at-1000000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: profit, relief_property: true, amount: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}}]}
---
id: diverted-unlawful-below-30000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 29999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: diverted-unlawful-at-30000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-unlawful-below-1000000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-unlawful-at-1000000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 1000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}}]}
---
id: diverted-unlawful-unreturned-below-500000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, not_returned: true, amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-unlawful-unreturned-at-500000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, not_returned: true, amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}}]}
---
id: diverted-unlawful-unreturned-below-3000000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, not_returned: true, amount: 2999999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}}]}
---
id: diverted-unlawful-unreturned-at-3000000
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, not_returned: true, amount: 3000000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "3"}}]}
---
id: diverted-1998-below-10000
date: 2016-04-17
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: diverted-1998-at-10000
date: 2016-04-17
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 10000}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: diverted-1998-below-30000
date: 2016-04-17
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 29999}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: diverted-1998-at-30000
date: 2016-04-17
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-1998-below-200000
date: 2016-04-17
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 199999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-1998-at-200000
date: 2016-04-17
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}}]}
---
id: diverted-unlawful-1998-below-5000
date: 2016-04-17
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: diverted-unlawful-1998-at-5000
date: 2016-04-17
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 5000}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: diverted-unlawful-1998-below-10000
date: 2016-04-17
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 9999}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: diverted-unlawful-1998-at-10000
date: 2016-04-17
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-unlawful-1998-below-100000
date: 2016-04-17
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-unlawful-1998-at-100000
date: 2016-04-17
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: unlawful, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "2"}}]}
---
id: diverted-2016-first-day
date: 2016-04-18
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 200000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-three-months
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: other, amount: 90000, unreturned_for: 3 months}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: diverted-over-three-months
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: individual, use: other, amount: 90000, unreturned_for: 91 days}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1"}}]}
---
id: diverted-to-public-use
date: 2019-06-01
facts: [{actor: 甲, action: misappropriate_public_funds, conditions: {fault: intent, state_organ_staff: true, uses_office: true, public_funds: true, recipient: public_use, use: profit, amount: 90000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
