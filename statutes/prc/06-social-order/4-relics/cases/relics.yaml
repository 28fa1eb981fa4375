id: relics-grade-three-under
date: 2018-01-01
facts: [{actor: 甲, action: damage_relics, conditions: {fault: intent, grade_three_relics: 4}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"324.1": "1"}}]}
---
id: relics-grade-three-at
date: 2018-01-01
facts: [{actor: 甲, action: damage_relics, conditions: {fault: intent, grade_three_relics: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"324.1": "2"}}]}
---
id: relics-negligent-under
date: 2018-01-01
facts: [{actor: 甲, action: damage_relics, conditions: {fault: negligence, grade_three_relics: 4}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: relics-negligent-at
date: 2018-01-01
facts: [{actor: 甲, action: damage_relics, conditions: {fault: negligence, grade_three_relics: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"324.3": "1"}}]}
---
id: relics-unprotected
date: 2018-01-01
facts: [{actor: 甲, action: damage_relics, conditions: {fault: intent}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: historic-site-times-under
date: 2018-01-01
facts:
  - {actor: 甲, action: damage_historic_site, conditions: {fault: intent, state_protected: true, times_or_sites: 2}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: historic-site-times-at
date: 2018-01-01
facts:
  - {actor: 甲, action: damage_historic_site, conditions: {fault: intent, state_protected: true, times_or_sites: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"324.2": "1"}}]}
---
id: foreigner-gift
date: 2018-01-01
facts:
  - {actor: 甲, action: pass_relic_to_foreigner, conditions: {fault: intent, precious_and_export_banned: true, broke_relic_rules: true, transfer: gift}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"325": "1"}, charges: [非法向外国人赠送珍贵文物罪]}]}
---
id: reselling-turnover-under
date: 2018-01-01
facts:
  - {actor: 甲, action: resell_relics, conditions: {fault: intent, trade_banned: true, for_profit: true, turnover: 49999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: reselling-turnover-at
date: 2018-01-01
facts:
  - {actor: 甲, action: resell_relics, conditions: {fault: intent, trade_banned: true, for_profit: true, turnover: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"326": "1"}}]}
---
id: reselling-turnover-gravest-under
date: 2018-01-01
facts:
  - {actor: 甲, action: resell_relics, conditions: {fault: intent, trade_banned: true, for_profit: true, turnover: 249999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"326": "1"}}]}
---
id: reselling-turnover-gravest-at
date: 2018-01-01
facts:
  - {actor: 甲, action: resell_relics, conditions: {fault: intent, trade_banned: true, for_profit: true, turnover: 250000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"326": "2"}}]}
---
id: reselling-grade-three-under
date: 2018-01-01
facts:
  - {actor: 甲, action: resell_relics, conditions: {fault: intent, trade_banned: true, for_profit: true, grade_three_relics: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"326": "1"}}]}
---
id: reselling-grade-three-at
date: 2018-01-01
facts:
  - {actor: 甲, action: resell_relics, conditions: {fault: intent, trade_banned: true, for_profit: true, grade_three_relics: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"326": "2"}}]}
---
id: museum-curator
date: 2018-01-01
facts:
  - {actor: 甲, action: dispose_of_museum_relics, conditions: {fault: intent, state_collection: true, to_non_state_party: true, broke_relic_rules: true, transfer: sale, for_unit: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"327": "1"}}]}
---
id: museum-museum
date: 2018-01-01
facts:
  - {actor: 甲, action: dispose_of_museum_relics, conditions: {fault: intent, state_collection: true, to_non_state_party: true, broke_relic_rules: true, transfer: sale, is_unit: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"327": "unit"}}]}
---
id: museum-private-act
date: 2018-01-01
facts:
  - {actor: 甲, action: dispose_of_museum_relics, conditions: {fault: intent, state_collection: true, to_non_state_party: true, broke_relic_rules: true, transfer: sale}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: looting-times-under
date: 2018-01-01
facts: [{actor: 甲, action: loot_ancient_site, conditions: {fault: intent, of_value: true, site: tomb, times: 2}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"328.1": "2"}, charges: [盗掘古墓葬罪]}]}
---
id: looting-times-at
date: 2018-01-01
facts: [{actor: 甲, action: loot_ancient_site, conditions: {fault: intent, of_value: true, site: tomb, times: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"328.1": "3"}}]}
---
id: looting-lesser
date: 2018-01-01
facts: [{actor: 甲, action: loot_ancient_site, conditions: {fault: intent, of_value: true, site: tomb, lesser: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"328.1": "1"}}]}
---
id: fossils-vertebrate
date: 2018-01-01
facts:
  - {actor: 甲, action: loot_fossils, conditions: {fault: intent, of_value: true, fossil: vertebrate, protected_site: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"328.2": "3"}}]}
---
id: fossils-plant
date: 2018-01-01
facts: [{actor: 甲, action: loot_fossils, conditions: {fault: intent, of_value: true, fossil: other_fossil}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: archives-stolen
date: 2018-01-01
facts: [{actor: 甲, action: take_state_archives, conditions: {fault: intent, state_owned: true, means: steal}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"329.1": "1"}, charges: [窃取国有档案罪]}]}
---
id: archives-sold
date: 2018-01-01
facts:
  - {actor: 甲, action: dispose_of_state_archives, conditions: {fault: intent, state_owned: true, without_authority: true, transfer: sale, serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"329.2": "1"}}]}
