id: secret-bought
date: 2019-05-01
facts: [{actor: 甲, action: obtain_state_secret, conditions: {fault: intent, method: buy, classification: secret}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"282.1": "1"}}]}
---
id: secret-serious
date: 2019-05-01
facts: [{actor: 甲, action: obtain_state_secret, conditions: {fault: intent, method: buy, classification: secret, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"282.1": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: secret-overheard
date: 2019-05-01
facts: [{actor: 甲, action: obtain_state_secret, conditions: {fault: intent, method: other, classification: secret}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: secret-held-confidential
date: 2019-05-01
facts: [{actor: 甲, action: hold_secret_material, conditions: {fault: intent, unauthorised: true, refused_to_explain: true, classification: confidential}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"282.2": "1"}}]}
---
id: secret-held-lowest-grade
date: 2019-05-01
facts: [{actor: 甲, action: hold_secret_material, conditions: {fault: intent, unauthorised: true, refused_to_explain: true, classification: secret}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: secret-held-explained
date: 2019-05-01
facts: [{actor: 甲, action: hold_secret_material, conditions: {fault: intent, unauthorised: true, refused_to_explain: false, classification: confidential}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: spy-device-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: deal_in_spying_devices, conditions: {fault: intent, device: bug, unauthorised: true, sold: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"283": "1"}, charges: [非法销售间谍专用器材罪]}]}
---
id: spy-device-from-amendment-9
date: 2015-11-01
facts: [{actor: 甲, action: deal_in_spying_devices, conditions: {fault: intent, device: bug, unauthorised: true, sold: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"283.2": "2"}, charges: [非法销售窃听专用器材罪]}]}
---
id: spy-device-unit-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: deal_in_spying_devices, conditions: {fault: intent, device: bug, unauthorised: true, sold: true, serious: true, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: spy-device-unit-from-amendment-9
date: 2015-11-01
facts: [{actor: 甲, action: deal_in_spying_devices, conditions: {fault: intent, device: bug, unauthorised: true, sold: true, serious: true, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"283.2": "unit"}}]}
---
id: covert-camera-with-consequences
date: 2019-05-01
facts: [{actor: 甲, action: use_spying_device, conditions: {fault: intent, device: hidden_camera, unauthorised: true, serious_consequences: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"284": "1"}}]}
---
id: covert-camera-without-consequences
date: 2019-05-01
facts: [{actor: 甲, action: use_spying_device, conditions: {fault: intent, device: hidden_camera, unauthorised: true, serious_consequences: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: exam-cheating-organised
date: 2015-11-01
facts: [{actor: 甲, action: organise_exam_cheating, conditions: {fault: intent, statutory_state_exam: true, organised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"284-1.1": "1"}}]}
---
id: exam-cheating-helped-serious
date: 2015-11-01
facts: [{actor: 甲, action: organise_exam_cheating, conditions: {fault: intent, statutory_state_exam: true, organised: false, helped_organiser: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"284-1.1": "2"}}]}
---
id: exam-cheating-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: organise_exam_cheating, conditions: {fault: intent, statutory_state_exam: true, organised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: exam-cheating-school-test
date: 2015-11-01
facts: [{actor: 甲, action: organise_exam_cheating, conditions: {fault: intent, statutory_state_exam: false, organised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: exam-answers-sold
date: 2019-05-01
facts: [{actor: 甲, action: supply_exam_answers, conditions: {fault: intent, statutory_state_exam: true, for_cheating: true, sold: true, answers: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"284-1.3": "1"}, charges: [非法出售答案罪]}]}
---
id: exam-answers-for-revision
date: 2019-05-01
facts: [{actor: 甲, action: supply_exam_answers, conditions: {fault: intent, statutory_state_exam: true, for_cheating: false, sold: true, answers: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: exam-proxy-stand-in
date: 2019-05-01
facts: [{actor: 甲, action: sit_exam_by_proxy, conditions: {fault: intent, statutory_state_exam: true, part: stand_in}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"284-1.4": "1"}}]}
---
id: exam-proxy-candidate
date: 2019-05-01
facts: [{actor: 甲, action: sit_exam_by_proxy, conditions: {fault: intent, statutory_state_exam: true, part: candidate}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"284-1.4": "1"}}]}
