id: small-uploads-a-year-apart-add-up
date: 2020-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: a1, date: 2019-06-01, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: online, video_files: 10}}
  - {actor: 甲, action: deal_in_obscene_material, act: a2, date: 2020-06-01, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: online, video_files: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: small-uploads-over-a-year-apart-do-not
date: 2020-06-02
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: a1, date: 2019-06-01, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: online, video_files: 10}}
  - {actor: 甲, action: deal_in_obscene_material, act: a2, date: 2020-06-02, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: online, video_files: 10}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: offences-years-apart-still-add-up
date: 2020-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: a1, date: 2017-06-01, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: online, video_files: 50}}
  - {actor: 甲, action: deal_in_obscene_material, act: a2, date: 2020-06-01, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: online, video_files: 50}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: usual-fine-follows-the-gain
date: 2020-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: a1, date: 2020-06-01, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: online, video_files: 20, illegal_gain: 3000}}
expect: {defendants: [{name: 甲, verdict: guilty, articles: [{id: "52"}, {id: "53"}, {id: "363.1", status: established}, {id: "363.6", status: established}], counts: [{effects: [{article: "52"}, {article: "53"}, {article: "363.6", amount: {min: 3000, max: 15000}}]}]}]}
---
id: small-upload-is-not-added-to-an-offence-over-a-year-later
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: a1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: online, video_files: 19}}
  - {actor: 甲, action: deal_in_obscene_material, act: a2, date: 2019-06-01, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: online, video_files: 81}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
