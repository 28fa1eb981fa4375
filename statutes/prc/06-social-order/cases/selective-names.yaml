id: sells-bugs
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_spying_devices, act: a1, conditions: {fault: intent, unauthorised: true, sold: true, device: bug}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"283.2": "1"}, charges: [非法销售窃听专用器材罪]}]}
---
id: sells-hidden-cameras
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_spying_devices, act: a1, conditions: {fault: intent, unauthorised: true, sold: true, device: hidden_camera}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"283.2": "1"}, charges: [非法销售窃照专用器材罪]}]}
---
id: sells-bugs-and-cameras
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_spying_devices, act: a1, conditions: {fault: intent, unauthorised: true, sold: true, device: bug}}
  - {actor: 甲, action: deal_in_spying_devices, act: a2, conditions: {fault: intent, unauthorised: true, sold: true, device: hidden_camera}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"283.2": "1"}, charges: [非法销售窃听、窃照专用器材罪]}]}
---
id: sells-spy-gear
date: 2023-06-01
facts:
  - {actor: 甲, action: deal_in_spying_devices, act: a1, conditions: {fault: intent, unauthorised: true, sold: true, device: espionage}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"283": "1"}, charges: [非法销售专用间谍器材罪]}]}
---
id: sells-sealed-goods
date: 2023-06-01
facts:
  - {actor: 甲, action: dispose_of_seized_property, act: a1, conditions: {fault: intent, under_judicial_seizure: true, method: sell, serious: true, seizure: sealed}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"314": "1"}, charges: [非法处置查封的财产罪]}]}
---
id: sells-sealed-and-impounded-goods
date: 2023-06-01
facts:
  - {actor: 甲, action: dispose_of_seized_property, act: a1, conditions: {fault: intent, under_judicial_seizure: true, method: sell, serious: true, seizure: sealed}}
  - {actor: 甲, action: dispose_of_seized_property, act: a2, conditions: {fault: intent, under_judicial_seizure: true, method: sell, serious: true, seizure: impounded}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"314": "1"}, charges: [非法处置查封、扣押的财产罪]}]}
---
id: kind-of-seizure-not-stated
date: 2023-06-01
facts:
  - {actor: 甲, action: dispose_of_seized_property, act: a1, conditions: {fault: intent, under_judicial_seizure: true, method: sell, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"314": "1"}, charges: [非法处置查封、扣押、冻结的财产罪]}]}
