id: sale-mdma-10g
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: mdma, weight: 10 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}, charges: [贩卖毒品罪]}]}
---
id: sale-mdma-20g
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: MDMA, weight: 20 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: sale-weight-unstated
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: 冰毒}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: sale-drug-unstated
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: sale-unwitting
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: accident, drug: heroin, weight: 60 g}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sale-and-transport-one-batch
date: 2019-11-05
facts:
  - {actor: 甲, action: sell_drugs, act: a1, conditions: {fault: intent, drug: heroin, weight: 6 g}}
  - {actor: 甲, action: transport_drugs, act: a2, conditions: {fault: intent, drug: heroin, weight: 6 g, same_batch: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}, charges: [贩卖、运输毒品罪]}]}
---
id: sale-mixed-drugs-add-up
date: 2019-11-05
facts:
  - {actor: 甲, action: sell_drugs, act: a1, conditions: {fault: intent, drug: heroin, weight: 5 g}}
  - {actor: 甲, action: sell_drugs, act: a2, conditions: {fault: intent, drug: 氯胺酮, weight: 50 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "3"}}]}
---
id: sale-mixed-drugs-short
date: 2019-11-05
facts:
  - {actor: 甲, action: sell_drugs, act: a1, conditions: {fault: intent, drug: heroin, weight: 5 g}}
  - {actor: 甲, action: sell_drugs, act: a2, conditions: {fault: intent, drug: 氯胺酮, weight: 49 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: sale-twice-and-stock
date: 2019-11-05
facts:
  - {actor: 甲, action: sell_drugs, act: a1, conditions: {fault: intent, drug: heroin, weight: 1 g, times: 2}}
  - {actor: 甲, action: sell_drugs, act: a2, conditions: {fault: intent, drug: heroin, weight: 2 g, times: 0}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: sale-three-times
date: 2019-11-05
facts:
  - {actor: 甲, action: sell_drugs, act: a1, conditions: {fault: intent, drug: heroin, weight: 1 g, times: 2}}
  - {actor: 甲, action: sell_drugs, act: a2, conditions: {fault: intent, drug: heroin, weight: 2 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "2"}}]}
---
id: sale-two-buyers
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, buyers: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: sale-three-buyers
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, buyers: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "2"}}]}
---
id: sale-three-numbered-buyers
date: 2019-11-05
facts:
  - {actor: 甲, action: sell_drugs, act: a1, conditions: {fault: intent, drug: heroin, weight: 1 g, buyer: 1}}
  - {actor: 甲, action: sell_drugs, act: a2, conditions: {fault: intent, drug: heroin, weight: 1 g, buyer: 2, times: 0}}
  - {actor: 甲, action: sell_drugs, act: a3, conditions: {fault: intent, drug: heroin, weight: 1 g, buyer: 3, times: 0}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "2"}}]}
---
id: sale-to-young-student
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, to_student: true, to_minor: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "2"}, statuses: {"347.6": established}}]}
---
id: sale-by-official
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, state_organ_staff: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "2"}}]}
---
id: sale-at-fourteen
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, age: 14}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: sale-at-thirteen
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, age: 13}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: transport-at-fifteen-not-counted
date: 2019-11-05
facts:
  - {actor: 甲, action: sell_drugs, act: a1, conditions: {fault: intent, drug: heroin, weight: 1 g, age: 15}}
  - {actor: 甲, action: transport_drugs, act: a2, conditions: {fault: intent, drug: heroin, weight: 60 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}, charges: [贩卖毒品罪]}]}
---
id: smuggling-armed
date: 2019-11-05
facts: [{actor: 甲, action: smuggle_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, armed_cover: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}, charges: [走私毒品罪]}]}
---
id: resistance-two-hurt
date: 2019-11-05
facts: [{actor: 甲, action: transport_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, violent_resistance: true, officers_slightly_injured: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}}]}
---
id: resistance-three-hurt
date: 2019-11-05
facts: [{actor: 甲, action: transport_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, violent_resistance: true, officers_slightly_injured: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: manufacture-by-unit
date: 2019-11-05
facts: [{actor: 甲, action: manufacture_drugs, conditions: {fault: intent, drug: 冰毒, weight: 1 kg, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "unit"}}]}
---
id: sale-unlisted-drug-found-large
date: 2022-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: other_drug, weight: 9 kg, quantity_large: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "4"}}]}
---
id: sale-repeat-offender
date: 2019-11-05
facts: [{actor: 甲, action: sell_drugs, conditions: {fault: intent, drug: heroin, weight: 1 g, prior_drug_conviction: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"347": "1"}, statuses: {"356": established}}]}
---
id: possession-under-10g
date: 2019-11-05
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: 冰毒, weight: 9.99 g}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: possession-10g
date: 2019-11-05
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: 冰毒, weight: 10 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"348": "1"}}]}
---
id: possession-under-50g
date: 2019-11-05
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: 冰毒, weight: 49.99 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"348": "1"}}]}
---
id: possession-50g
date: 2019-11-05
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: 冰毒, weight: 50 g}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"348": "3"}}]}
---
id: possession-in-custody
date: 2019-11-05
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: 冰毒, weight: 10 g, in_custodial_place: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"348": "2"}}]}
---
id: possession-mixed
date: 2019-11-05
facts:
  - {actor: 甲, action: possess_drugs, act: a1, conditions: {fault: intent, drug: 冰毒, weight: 6 g}}
  - {actor: 甲, action: possess_drugs, act: a2, conditions: {fault: intent, drug: opium, weight: 80 g}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"348": "1"}}]}
---
id: possession-on-two-days
date: 2019-11-05
facts:
  - {actor: 甲, action: possess_drugs, act: a1, date: 2018-01-01, conditions: {fault: intent, drug: 冰毒, weight: 6 g}}
  - {actor: 甲, action: possess_drugs, act: a2, conditions: {fault: intent, drug: 冰毒, weight: 6 g}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: possession-weight-unstated
date: 2019-11-05
facts: [{actor: 甲, action: possess_drugs, conditions: {fault: intent, drug: 冰毒}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
