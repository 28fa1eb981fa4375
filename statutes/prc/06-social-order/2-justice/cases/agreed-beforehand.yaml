id: fence-agreed-to-theft-of-3000
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: theft, value: 3000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.2": "1"}, charges: [盗窃罪]}]}
---
id: fence-agreed-to-theft-of-29999
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: theft, value: 29999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.2": "1"}, charges: [盗窃罪]}]}
---
id: fence-agreed-to-theft-of-100000
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: theft, value: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.2": "2"}, charges: [盗窃罪]}]}
---
id: fence-agreed-to-theft-of-299999
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: theft, value: 299999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.2": "2"}, charges: [盗窃罪]}]}
---
id: fence-agreed-to-theft-of-500000
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: theft, value: 500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.2": "3"}, charges: [盗窃罪]}]}
---
id: fence-agreed-to-fraud-of-10000
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: fraud, value: 10000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.3": "1"}, charges: [诈骗罪]}]}
---
id: fence-agreed-to-fraud-of-29999
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: fraud, value: 29999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.3": "1"}, charges: [诈骗罪]}]}
---
id: fence-agreed-to-fraud-of-100000
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: fraud, value: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.3": "2"}, charges: [诈骗罪]}]}
---
id: fence-agreed-to-fraud-of-499999
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: fraud, value: 499999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.3": "2"}, charges: [诈骗罪]}]}
---
id: fence-agreed-to-fraud-of-500000
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: fraud, value: 500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.3": "3"}, charges: [诈骗罪]}]}
---
id: fence-agreed-to-snatching-of-3000
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: snatching, value: 3000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.4": "1"}, charges: [抢夺罪]}]}
---
id: fence-agreed-to-snatching-of-29999
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: snatching, value: 29999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.4": "1"}, charges: [抢夺罪]}]}
---
id: fence-agreed-to-snatching-of-80000
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: snatching, value: 80000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.4": "2"}, charges: [抢夺罪]}]}
---
id: fence-agreed-to-snatching-of-199999
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: snatching, value: 199999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.4": "2"}, charges: [抢夺罪]}]}
---
id: fence-agreed-to-snatching-of-400000
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: snatching, value: 400000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.4": "3"}, charges: [抢夺罪]}]}
---
id: fence-agreed-to-robbery-of-29999
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: robbery, value: 29999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.5": "1"}, charges: [抢劫罪]}]}
---
id: fence-agreed-to-robbery-of-100000
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: robbery, value: 100000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.5": "2"}, charges: [抢劫罪]}]}
---
id: fence-agreed-to-a-petty-theft
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: theft, value: 999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: host-agreed-to-a-robbery
date: 2019-05-01
facts:
  - {actor: 甲, action: harbour_offender, act: a1, conditions: {fault: intent, person_offended: true, knew_offender: true, sheltered: true, prior_collusion: true, agreed_crime: robbery, value: 500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.5": "1"}, charges: [抢劫罪], cited: ["25", "52", "53", "263"]}]}
---
id: host-agreed-to-a-crime-not-stated
date: 2019-05-01
facts:
  - {actor: 甲, action: harbour_offender, act: a1, conditions: {fault: intent, person_offended: true, knew_offender: true, sheltered: true, prior_collusion: true, agreed_crime: other}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: host-agreed-to-a-crime-that-fails
date: 2019-05-01
facts:
  - {actor: 甲, action: harbour_offender, act: a1, conditions: {fault: intent, person_offended: true, knew_offender: true, sheltered: true, prior_collusion: true, agreed_crime: other, joint_crime_made_out: false}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"310": "1"}}]}
---
id: host-agreed-to-a-killing
date: 2019-05-01
facts:
  - {actor: 甲, action: harbour_offender, act: a1, conditions: {fault: intent, person_offended: true, knew_offender: true, sheltered: true, prior_collusion: true, agreed_crime: other}}
  - {actor: 甲, action: kill, act: a2, conditions: {fault: intent, harm: death, role: accessory, agreed_help: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"232": "2"}, charges: [故意杀人罪]}]}
---
id: agreed-theft-stated-as-an-act-counts-once
date: 2019-05-01
facts:
  - {actor: 甲, action: conceal_proceeds, act: a1, conditions: {fault: intent, method: buy, criminal_proceeds: true, knew_proceeds: true, prior_collusion: true, agreed_crime: theft, value: 5000}}
  - {actor: 甲, action: steal, act: a2, conditions: {fault: intent, value: 5000, role: accessory, agreed_help: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"264": "1"}}]}
---
id: lookout-for-an-organiser
date: 2019-05-01
facts:
  - {actor: 甲, action: warn_of_vice_raid, act: a1, conditions: {fault: intent, hospitality_staff: true, prior_collusion: true, agreed_crime: organising, illegal_gain: 499999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.6": "1"}, charges: [协助组织卖淫罪]}]}
---
id: lookout-paid-500000
date: 2019-05-01
facts:
  - {actor: 甲, action: warn_of_vice_raid, act: a1, conditions: {fault: intent, hospitality_staff: true, prior_collusion: true, agreed_crime: organising, illegal_gain: 500000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"25.6": "2"}}]}
---
id: lookout-for-a-crime-not-stated
date: 2019-05-01
facts:
  - {actor: 甲, action: warn_of_vice_raid, act: a1, conditions: {fault: intent, hospitality_staff: true, prior_collusion: true, agreed_crime: other, times: 3}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
