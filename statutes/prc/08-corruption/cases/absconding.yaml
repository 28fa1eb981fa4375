id: absconds-with-29999
date: 2020-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 29999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: absconds-with-30000
date: 2020-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 30000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "1"}, charges: [贪污罪]}]}
---
id: absconds-with-199999
date: 2020-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 199999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "1"}, charges: [贪污罪]}]}
---
id: absconds-with-200000
date: 2020-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 200000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "2"}, charges: [贪污罪]}]}
---
id: absconds-with-2999999
date: 2020-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 2999999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "2"}, charges: [贪污罪]}]}
---
id: absconds-with-3000000
date: 2020-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 3000000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "3"}, charges: [贪污罪]}]}
---
id: absconds-in-2010-with-4999
date: 2010-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 4999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: absconds-in-2010-with-5000
date: 2010-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "2"}}]}
---
id: absconds-in-2010-with-49999
date: 2010-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 49999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "2"}}]}
---
id: absconds-in-2010-with-50000
date: 2010-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "4"}}]}
---
id: absconds-in-2010-with-99999
date: 2010-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 99999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "4"}}]}
---
id: absconds-in-2010-with-100000
date: 2010-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382.3": "5"}}]}
---
id: absconds-with-a-part
date: 2020-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, amount: 1900000}}
  - {actor: 甲, action: misappropriate_public_funds, act: a2, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 200000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"384": "1", "382.3": "2"}, charges: [挪用公款罪, 贪污罪]}]}
---
id: funds-carried-off-add-to-embezzlement
date: 2020-06-01
facts:
  - {actor: 甲, action: misappropriate_public_funds, act: a1, conditions: {fault: intent, in_public_service: true, uses_office: true, public_funds: true, recipient: individual, use: profit, absconded: true, amount: 100000}}
  - {actor: 甲, action: embezzle_public_property, act: a2, conditions: {fault: intent, uses_office: true, public_property: true, intent_to_appropriate: true, amount: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"382": "2", "382.3": "2"}, charges: [贪污罪]}]}
