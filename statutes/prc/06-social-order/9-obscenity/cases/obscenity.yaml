id: online-videos-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, video_files: 19}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-videos-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, video_files: 20}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}, charges: [传播淫秽物品牟利罪]}]}
---
id: online-videos-serious-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, video_files: 99}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-videos-serious-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, video_files: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-videos-gravest-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, video_files: 499}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-videos-gravest-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, video_files: 500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: online-audio-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, audio_files: 99}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-audio-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, audio_files: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-audio-serious-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, audio_files: 499}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-audio-serious-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, audio_files: 500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-audio-gravest-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, audio_files: 2499}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-audio-gravest-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, audio_files: 2500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: online-pictures-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, other_files: 199}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-pictures-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, other_files: 200}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-pictures-serious-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, other_files: 999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-pictures-serious-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, other_files: 1000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-pictures-gravest-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, other_files: 4999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-pictures-gravest-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, other_files: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: online-clicks-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, clicks: 9999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-clicks-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, clicks: 10000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-clicks-serious-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, clicks: 49999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-clicks-serious-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, clicks: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-clicks-gravest-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, clicks: 249999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-clicks-gravest-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, clicks: 250000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: online-members-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, members: 199}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-members-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, members: 200}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-members-serious-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, members: 999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-members-serious-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, members: 1000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-members-gravest-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, members: 4999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-members-gravest-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, members: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: online-gain-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, illegal_gain: 9999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-gain-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, illegal_gain: 10000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-gain-serious-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, illegal_gain: 49999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-gain-serious-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, illegal_gain: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-gain-gravest-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, illegal_gain: 249999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-gain-gravest-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, illegal_gain: 250000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: online-two-halves-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, video_files: 10, other_files: 99}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-two-halves-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, video_files: 10, other_files: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-two-uploads
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: a1, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, video_files: 12}}
  - {actor: 甲, action: deal_in_obscene_material, act: a2, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, video_files: 8}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-child-videos-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, depicts_child: true, video_files: 9}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-child-videos-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, depicts_child: true, video_files: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-child-videos-serious-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, depicts_child: true, video_files: 49}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-child-videos-serious-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, depicts_child: true, video_files: 50}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-child-audio-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, depicts_child: true, audio_files: 49}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-child-audio-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, depicts_child: true, audio_files: 50}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-child-pictures-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, depicts_child: true, other_files: 99}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-child-pictures-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, depicts_child: true, other_files: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-child-clicks-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, depicts_child: true, clicks: 4999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-child-clicks-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, depicts_child: true, clicks: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-child-members-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, depicts_child: true, members: 99}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-child-members-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, depicts_child: true, members: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-child-gain-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, depicts_child: true, illegal_gain: 4999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-child-gain-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, depicts_child: true, illegal_gain: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-child-figures-begin-before
date: 2010-02-03
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, depicts_child: true, video_files: 10}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-child-figures-begin-from
date: 2010-02-04
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, depicts_child: true, video_files: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-shows-minors
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, depicts_minor: true, video_files: 20}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}, statuses: {"363.5": established}}]}
---
id: online-site-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, allowed_on_own_site: true, video_files: 49}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-site-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, allowed_on_own_site: true, video_files: 50}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-site-two-measures-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, allowed_on_own_site: true, video_files: 20, other_files: 199}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-site-two-measures-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, allowed_on_own_site: true, video_files: 20, other_files: 200}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-site-serious-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, allowed_on_own_site: true, video_files: 249}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-site-serious-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, allowed_on_own_site: true, video_files: 250}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-site-gravest-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, allowed_on_own_site: true, video_files: 999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-site-gravest-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, allowed_on_own_site: true, video_files: 1000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: online-hotline-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: hotline, recipients: 99}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-hotline-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: hotline, recipients: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-hotline-serious-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: hotline, recipients: 499}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-hotline-serious-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: hotline, recipients: 500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-hotline-gravest-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: hotline, recipients: 2499}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-hotline-gravest-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: hotline, recipients: 2500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: online-hotline-gain-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: hotline, illegal_gain: 9999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-hotline-gain-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: hotline, illegal_gain: 10000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-art
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, scientific_or_artistic: true, video_files: 500}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-unit
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, spread: true, medium: online, is_unit: true, video_files: 20}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "unit"}, statuses: {"366": established}}]}
---
id: sharing-videos-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, video_files: 39}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sharing-videos-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, video_files: 40}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.1": "1"}}]}
---
id: sharing-audio-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, audio_files: 199}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sharing-audio-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, audio_files: 200}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.1": "1"}}]}
---
id: sharing-pictures-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, other_files: 399}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sharing-pictures-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, other_files: 400}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.1": "1"}}]}
---
id: sharing-clicks-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, clicks: 19999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sharing-clicks-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, clicks: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.1": "1"}}]}
---
id: sharing-members-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, members: 399}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sharing-members-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, members: 400}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.1": "1"}}]}
---
id: sharing-two-measures-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, video_files: 20, other_files: 199}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sharing-two-measures-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, video_files: 20, other_files: 200}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.1": "1"}}]}
---
id: sharing-child-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, depicts_child: true, video_files: 19}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sharing-child-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, depicts_child: true, video_files: 20}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.1": "1"}}]}
---
id: sharing-group-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, group_members: 29}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sharing-group-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, group_members: 30}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.1": "1"}}]}
---
id: sharing-site-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, allowed_on_own_site: true, video_files: 99}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sharing-site-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, allowed_on_own_site: true, video_files: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.1": "1"}}]}
---
id: sharing-site-two-measures-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, allowed_on_own_site: true, video_files: 50, other_files: 499}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sharing-site-two-measures-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, allowed_on_own_site: true, video_files: 50, other_files: 500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.1": "1"}}]}
---
id: sharing-to-minor
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: online, to_minor: true, video_files: 40}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.1": "1"}, statuses: {"364.3": established}}]}
---
id: sharing-lent-lowest-figure-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: physical, recipients: 299}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: sharing-lent-lowest-figure-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: physical, recipients: 300}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: sharing-lent-under
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: physical, recipients: 599}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: sharing-lent-at
date: 2019-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: false, spread: true, medium: physical, recipients: 600}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.1": "1"}}]}
---
id: discs-sold-lowest-figure-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, video_discs: 99}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: discs-sold-lowest-figure-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, video_discs: 100}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: discs-sold-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, video_discs: 199}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: discs-sold-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, video_discs: 200}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}, charges: [贩卖淫秽物品牟利罪]}]}
---
id: discs-sold-serious-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, video_discs: 999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-sold-serious-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, video_discs: 1000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: discs-sold-gravest-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, video_discs: 4999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: discs-sold-gravest-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, video_discs: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: discs-sold-audio-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, audio_discs: 399}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: discs-sold-audio-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, audio_discs: 400}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-sold-audio-serious-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, audio_discs: 1999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-sold-audio-serious-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, audio_discs: 2000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: discs-sold-books-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, books: 399}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: discs-sold-books-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, books: 400}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-sold-books-serious-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, books: 1999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-sold-books-serious-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, books: 2000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: discs-sold-photos-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, photos: 1999}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: discs-sold-photos-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, photos: 2000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-sold-photos-serious-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, photos: 9999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-sold-photos-serious-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, photos: 10000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: discs-copied-lowest-figure-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, copied: true, video_discs: 49}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: discs-copied-lowest-figure-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, copied: true, video_discs: 50}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: discs-copied-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, copied: true, video_discs: 99}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: discs-copied-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, copied: true, video_discs: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-copied-serious-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, copied: true, video_discs: 499}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-copied-serious-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, copied: true, video_discs: 500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: discs-copied-gravest-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, copied: true, video_discs: 2499}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: discs-copied-gravest-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, copied: true, video_discs: 2500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: discs-copied-audio-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, copied: true, audio_discs: 199}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: discs-copied-audio-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, copied: true, audio_discs: 200}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-copied-audio-serious-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, copied: true, audio_discs: 999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-copied-audio-serious-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, copied: true, audio_discs: 1000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: discs-published-books-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, published: true, books: 199}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: discs-published-books-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, published: true, books: 200}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-published-books-serious-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, published: true, books: 999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-published-books-serious-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, published: true, books: 1000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: discs-made-photos-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, made: true, photos: 999}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: discs-made-photos-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, made: true, photos: 1000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-made-photos-serious-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, made: true, photos: 4999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-made-photos-serious-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, made: true, photos: 5000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: discs-rented-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, spread: true, recipients: 499}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: discs-rented-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, spread: true, recipients: 500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-rented-serious-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, spread: true, recipients: 1999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-rented-serious-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, spread: true, recipients: 2000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: discs-screened-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, spread: true, screenings: 19}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: discs-screened-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, spread: true, screenings: 20}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-screened-serious-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, spread: true, screenings: 99}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-screened-serious-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, spread: true, screenings: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: discs-gain-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, illegal_gain: 9999}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: discs-gain-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, illegal_gain: 10000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-gain-serious-under
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, illegal_gain: 49999}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: discs-gain-serious-at
date: 2015-01-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, for_profit: true, medium: physical, sold: true, illegal_gain: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: site-services-hosted-under
date: 2015-01-01
facts:
  - {actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: hosting, sites: 4}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: site-services-hosted-at
date: 2015-01-01
facts:
  - {actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: hosting, sites: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "1"}}]}
---
id: site-services-hosted-serious-under
date: 2015-01-01
facts:
  - {actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: hosting, sites: 24}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "1"}}]}
---
id: site-services-hosted-serious-at
date: 2015-01-01
facts:
  - {actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: hosting, sites: 25}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "2"}}]}
---
id: site-services-hosting-fees-under
date: 2015-01-01
facts:
  - {actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: hosting, amount: 19999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: site-services-hosting-fees-at
date: 2015-01-01
facts:
  - {actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: hosting, amount: 20000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "1"}}]}
---
id: site-services-billing-fees-under
date: 2015-01-01
facts:
  - {actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: fee_collection, amount: 49999}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: site-services-billing-fees-at
date: 2015-01-01
facts:
  - {actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: fee_collection, amount: 50000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "1"}}]}
---
id: site-services-funded-under
date: 2015-01-01
facts:
  - {actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: funding, sites: 9}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: site-services-funded-at
date: 2015-01-01
facts:
  - {actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: funding, sites: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "1"}}]}
---
id: site-services-advertisements-under
date: 2015-01-01
facts:
  - {actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: funding, advertisements: 19}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: site-services-advertisements-at
date: 2015-01-01
facts:
  - {actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: funding, advertisements: 20}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "1"}}]}
---
id: site-services-advertisements-gravest-under
date: 2015-01-01
facts:
  - {actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: funding, advertisements: 499}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "2"}}]}
---
id: site-services-advertisements-gravest-at
date: 2015-01-01
facts:
  - {actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: funding, advertisements: 500}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "3"}}]}
---
id: screening-lowest-figure-under
date: 2015-01-01
facts: [{actor: 甲, action: screen_obscene_recordings, conditions: {fault: intent, pornographic: true, screenings: 14}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: screening-lowest-figure-at
date: 2015-01-01
facts: [{actor: 甲, action: screen_obscene_recordings, conditions: {fault: intent, pornographic: true, screenings: 15}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: screening-highest-figure-under
date: 2015-01-01
facts: [{actor: 甲, action: screen_obscene_recordings, conditions: {fault: intent, pornographic: true, screenings: 29}}]
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: screening-highest-figure-at
date: 2015-01-01
facts: [{actor: 甲, action: screen_obscene_recordings, conditions: {fault: intent, pornographic: true, screenings: 30}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.2": "1"}}]}
---
id: screening-own-copies
date: 2015-01-01
facts:
  - {actor: 甲, action: screen_obscene_recordings, conditions: {fault: intent, pornographic: true, screenings: 30, made_own_copies: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.2": "1"}, statuses: {"364.3": established}}]}
---
id: book-number-careless
date: 2015-01-01
facts:
  - {actor: 甲, action: lend_book_number, conditions: {fault: negligence, pornographic: true, published_with_it: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.2": "1"}}]}
---
id: book-number-knowing
date: 2015-01-01
facts:
  - {actor: 甲, action: lend_book_number, conditions: {fault: intent, pornographic: true, published_with_it: true, knew_purpose: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.3": "1"}, statuses: {"363.2": excluded}}]}
---
id: show-serious
date: 2015-01-01
facts: [{actor: 甲, action: stage_obscene_show, conditions: {fault: intent, obscene_performance: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"365": "2"}}]}
