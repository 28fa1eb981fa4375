id: free-files-do-not-count-as-sold
date: 2022-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: a1, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, video_files: 19}}
  - {actor: 甲, action: deal_in_obscene_material, act: a2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: false, medium: online, video_files: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: two-measures-25-and-250
date: 2022-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: a1, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 25, other_files: 250}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: two-measures-25-and-249
date: 2022-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: a1, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 25, other_files: 249}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: two-measures-125-and-1250
date: 2022-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: a1, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 125, other_files: 1250}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: two-measures-124-and-1250
date: 2022-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: a1, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 124, other_files: 1250}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-125-and-1250
date: 2022-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: a1, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 125, other_files: 1250}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-125-and-1249
date: 2022-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: a1, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 125, other_files: 1249}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-500-and-5000
date: 2022-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: a1, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 500, other_files: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: own-site-499-and-5000
date: 2022-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: a1, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 499, other_files: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: discs-sold-add-up
date: 2022-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: a1, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: physical, video_discs: 100}}
  - {actor: 甲, action: deal_in_obscene_material, act: a2, conditions: {fault: intent, pornographic: true, sold: true, for_profit: true, medium: physical, video_discs: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
