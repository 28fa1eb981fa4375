# Arts 363 and 364: each side of the figures for electronic material, and of their multiples.
id: online-2008-videos-19
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, video_files: 19}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-2008-videos-20
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, video_files: 20}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-2008-audio-99
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, audio_files: 99}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-2008-audio-100
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, audio_files: 100}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-2008-files-199
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 199}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-2008-files-200
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 200}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-2008-clicks-9999
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, clicks: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-2008-clicks-10000
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, clicks: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-2008-members-199
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, members: 199}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-2008-members-200
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, members: 200}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-2008-gain-9999
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, illegal_gain: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-2008-gain-10000
date: 2008-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, illegal_gain: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-2019-half-videos-9
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 100, video_files: 9}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-2019-half-videos-10
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 100, video_files: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-2019-half-audio-49
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 100, audio_files: 49}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-2019-half-audio-50
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 100, audio_files: 50}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-2019-half-clicks-4999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 100, clicks: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-2019-half-clicks-5000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 100, clicks: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-2019-half-members-99
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 100, members: 99}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-2019-half-members-100
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 100, members: 100}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-2019-half-gain-4999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 100, illegal_gain: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: online-2019-half-gain-5000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 100, illegal_gain: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-2019-hotline-49999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: hotline, illegal_gain: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: online-2019-hotline-50000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: hotline, illegal_gain: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-2019-hotline-249999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: hotline, illegal_gain: 249999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: online-2019-hotline-250000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: hotline, illegal_gain: 250000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: own-site-2019-double-videos-19
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, other_files: 200, video_files: 19}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: own-site-2019-double-videos-20
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, other_files: 200, video_files: 20}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-double-audio-99
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, other_files: 200, audio_files: 99}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: own-site-2019-double-audio-100
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, other_files: 200, audio_files: 100}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-double-clicks-9999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, other_files: 200, clicks: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: own-site-2019-double-clicks-10000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, other_files: 200, clicks: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-double-members-199
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, other_files: 200, members: 199}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: own-site-2019-double-members-200
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, other_files: 200, members: 200}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-double-gain-9999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, other_files: 200, illegal_gain: 9999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: own-site-2019-double-gain-10000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, other_files: 200, illegal_gain: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-audio-249
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, audio_files: 249}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: own-site-2019-audio-250
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, audio_files: 250}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-audio-1249
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, audio_files: 1249}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-audio-1250
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, audio_files: 1250}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-audio-4999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, audio_files: 4999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-audio-5000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, audio_files: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: own-site-2019-files-499
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, other_files: 499}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: own-site-2019-files-500
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, other_files: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-files-2499
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, other_files: 2499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-files-2500
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, other_files: 2500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-files-9999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, other_files: 9999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-files-10000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, other_files: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: own-site-2019-clicks-24999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, clicks: 24999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: own-site-2019-clicks-25000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, clicks: 25000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-clicks-124999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, clicks: 124999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-clicks-125000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, clicks: 125000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-clicks-499999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, clicks: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-clicks-500000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, clicks: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: own-site-2019-members-499
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, members: 499}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: own-site-2019-members-500
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, members: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-members-2499
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, members: 2499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-members-2500
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, members: 2500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-members-9999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, members: 9999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-members-10000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, members: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: own-site-2019-gain-24999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, illegal_gain: 24999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: own-site-2019-gain-25000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, illegal_gain: 25000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-gain-124999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, illegal_gain: 124999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-gain-125000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, illegal_gain: 125000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-gain-499999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, illegal_gain: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-gain-500000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, illegal_gain: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
# Two measures, each at half its figure, count as one; the brackets multiply that too.
id: own-site-2019-pair-videos-top-499
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, audio_files: 2500, video_files: 499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-pair-videos-top-500
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, audio_files: 2500, video_files: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: own-site-2019-pair-videos-124
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, audio_files: 625, video_files: 124}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-pair-videos-125
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, audio_files: 625, video_files: 125}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-pair-audio
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 125, audio_files: 624}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-pair-audio-top
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 500, audio_files: 2499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-pair-files-1249
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 125, other_files: 1249}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-pair-files-1250
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 125, other_files: 1250}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-pair-files-top-4999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 500, other_files: 4999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-pair-files-top-5000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 500, other_files: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: own-site-2019-pair-clicks-62499
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 125, clicks: 62499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-pair-clicks-62500
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 125, clicks: 62500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-pair-clicks-top-249999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 500, clicks: 249999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-pair-clicks-top-250000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 500, clicks: 250000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: own-site-2019-pair-members-1249
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 125, members: 1249}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-pair-members-1250
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 125, members: 1250}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-pair-members-top-4999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 500, members: 4999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-pair-members-top-5000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 500, members: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: own-site-2019-pair-gain-62499
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 125, illegal_gain: 62499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: own-site-2019-pair-gain-62500
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 125, illegal_gain: 62500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-pair-gain-top-249999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 500, illegal_gain: 249999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: own-site-2019-pair-gain-top-250000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, allowed_on_own_site: true, video_files: 500, illegal_gain: 250000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: child-2019-pair-videos-24
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, audio_files: 125, video_files: 24}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: child-2019-pair-videos-25
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, audio_files: 125, video_files: 25}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: child-2019-pair-audio
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 25, audio_files: 124}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: child-2019-pair-files-249
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 25, other_files: 249}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: child-2019-pair-files-250
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 25, other_files: 250}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: child-2019-pair-clicks-12499
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 25, clicks: 12499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: child-2019-pair-clicks-12500
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 25, clicks: 12500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: child-2019-pair-members-249
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 25, members: 249}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: child-2019-pair-members-250
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 25, members: 250}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: child-2019-pair-gain-12499
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 25, illegal_gain: 12499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: child-2019-pair-gain-12500
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 25, illegal_gain: 12500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: child-2019-pair-gravest-124
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, audio_files: 625, video_files: 124}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: child-2019-pair-gravest-125
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, audio_files: 625, video_files: 125}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "3"}}]}
---
id: own-site-free-2019-audio-499
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: false, medium: online, allowed_on_own_site: true, audio_files: 499}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: own-site-free-2019-audio-500
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: false, medium: online, allowed_on_own_site: true, audio_files: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.1": "1"}}]}
---
id: own-site-free-2019-files-999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: false, medium: online, allowed_on_own_site: true, other_files: 999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: own-site-free-2019-files-1000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: false, medium: online, allowed_on_own_site: true, other_files: 1000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.1": "1"}}]}
---
id: own-site-free-2019-clicks-49999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: false, medium: online, allowed_on_own_site: true, clicks: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: own-site-free-2019-clicks-50000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: false, medium: online, allowed_on_own_site: true, clicks: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.1": "1"}}]}
---
id: own-site-free-2019-members-999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: false, medium: online, allowed_on_own_site: true, members: 999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: own-site-free-2019-members-1000
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: false, medium: online, allowed_on_own_site: true, members: 1000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"364.1": "1"}}]}
---
id: site-services-2019-fees-99999
date: 2019-06-01
facts: [{actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: hosting, amount: 99999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "1"}}]}
---
id: site-services-2019-fees-100000
date: 2019-06-01
facts: [{actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: hosting, amount: 100000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "2"}}]}
---
id: site-services-2019-fees-499999
date: 2019-06-01
facts: [{actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: hosting, amount: 499999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "2"}}]}
---
id: site-services-2019-fees-500000
date: 2019-06-01
facts: [{actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: hosting, amount: 500000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "3"}}]}
---
id: site-services-2019-sites-124
date: 2019-06-01
facts: [{actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: hosting, sites: 124}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "2"}}]}
---
id: site-services-2019-sites-125
date: 2019-06-01
facts: [{actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: hosting, sites: 125}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "3"}}]}
---
id: site-services-2019-advertisements-99
date: 2019-06-01
facts: [{actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: funding, advertisements: 99}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "1"}}]}
---
id: site-services-2019-advertisements-100
date: 2019-06-01
facts: [{actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: funding, advertisements: 100}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "2"}}]}
---
id: site-services-2019-advertisements-499
date: 2019-06-01
facts: [{actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: funding, advertisements: 499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "2"}}]}
---
id: site-services-2019-advertisements-500
date: 2019-06-01
facts: [{actor: 甲, action: serve_obscene_site, conditions: {fault: intent, knew_site_obscene: true, for_profit: true, service: funding, advertisements: 500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.4": "3"}}]}
---
id: child-2019-one-measure-is-no-pair-video-files-49
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 49}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: child-2019-one-measure-is-no-pair-audio-files-249
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, audio_files: 249}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: child-2019-one-measure-is-no-pair-other-files-499
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, other_files: 499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: child-2019-one-measure-is-no-pair-clicks-24999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, clicks: 24999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: child-2019-one-measure-is-no-pair-members-499
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, members: 499}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: child-2019-one-measure-is-no-pair-illegal-gain-24999
date: 2019-06-01
facts: [{actor: 甲, action: deal_in_obscene_material, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, illegal_gain: 24999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
# Small acts add up within a year. An act that is an offence alone always adds.
id: adding-2019-video-files-in-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, video_files: 19}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, video_files: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-2019-video-files-over-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, video_files: 19}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, video_files: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: adding-2019-video-files-offences
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2016-01-10, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, video_files: 20}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, date: 2017-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, video_files: 20}}
  - {actor: 甲, action: deal_in_obscene_material, act: act3, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, video_files: 60}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: adding-2019-audio-files-in-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, audio_files: 99}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, audio_files: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-2019-audio-files-over-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, audio_files: 99}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, audio_files: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: adding-2019-audio-files-offences
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2016-01-10, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, audio_files: 100}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, date: 2017-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, audio_files: 100}}
  - {actor: 甲, action: deal_in_obscene_material, act: act3, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, audio_files: 300}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: adding-2019-other-files-in-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 199}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-2019-other-files-over-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 199}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: adding-2019-other-files-offences
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2016-01-10, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 200}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, date: 2017-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 200}}
  - {actor: 甲, action: deal_in_obscene_material, act: act3, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 600}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: adding-2019-clicks-in-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, clicks: 9999}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, clicks: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-2019-clicks-over-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, clicks: 9999}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, clicks: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: adding-2019-clicks-offences
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2016-01-10, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, clicks: 10000}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, date: 2017-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, clicks: 10000}}
  - {actor: 甲, action: deal_in_obscene_material, act: act3, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, clicks: 30000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: adding-2019-members-in-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, members: 199}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, members: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-2019-members-over-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, members: 199}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, members: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: adding-2019-members-offences
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2016-01-10, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, members: 200}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, date: 2017-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, members: 200}}
  - {actor: 甲, action: deal_in_obscene_material, act: act3, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, members: 600}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: adding-2019-illegal-gain-in-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, illegal_gain: 9999}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, illegal_gain: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-2019-illegal-gain-over-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, illegal_gain: 9999}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, illegal_gain: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: adding-2019-illegal-gain-offences
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2016-01-10, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, illegal_gain: 10000}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, date: 2017-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, illegal_gain: 10000}}
  - {actor: 甲, action: deal_in_obscene_material, act: act3, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, illegal_gain: 30000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
# Small acts add up within a year. An act that is an offence alone always adds.
id: adding-child-2019-video-files-in-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 9}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-child-2019-video-files-over-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 9}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: adding-child-2019-video-files-offences
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2016-01-10, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 10}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, date: 2017-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 10}}
  - {actor: 甲, action: deal_in_obscene_material, act: act3, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 30}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: adding-child-2019-audio-files-in-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, audio_files: 49}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, audio_files: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-child-2019-audio-files-over-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, audio_files: 49}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, audio_files: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: adding-child-2019-audio-files-offences
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2016-01-10, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, audio_files: 50}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, date: 2017-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, audio_files: 50}}
  - {actor: 甲, action: deal_in_obscene_material, act: act3, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, audio_files: 150}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: adding-child-2019-other-files-in-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, other_files: 99}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, other_files: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-child-2019-other-files-over-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, other_files: 99}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, other_files: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: adding-child-2019-other-files-offences
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2016-01-10, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, other_files: 100}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, date: 2017-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, other_files: 100}}
  - {actor: 甲, action: deal_in_obscene_material, act: act3, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, other_files: 300}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: adding-child-2019-clicks-in-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, clicks: 4999}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, clicks: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-child-2019-clicks-over-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, clicks: 4999}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, clicks: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: adding-child-2019-clicks-offences
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2016-01-10, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, clicks: 5000}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, date: 2017-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, clicks: 5000}}
  - {actor: 甲, action: deal_in_obscene_material, act: act3, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, clicks: 15000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: adding-child-2019-members-in-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, members: 99}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, members: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-child-2019-members-over-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, members: 99}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, members: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: adding-child-2019-members-offences
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2016-01-10, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, members: 100}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, date: 2017-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, members: 100}}
  - {actor: 甲, action: deal_in_obscene_material, act: act3, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, members: 300}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: adding-child-2019-illegal-gain-in-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, illegal_gain: 4999}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, illegal_gain: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-child-2019-illegal-gain-over-a-year
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, illegal_gain: 4999}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, illegal_gain: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: adding-child-2019-illegal-gain-offences
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2016-01-10, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, illegal_gain: 5000}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, date: 2017-06-01, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, illegal_gain: 5000}}
  - {actor: 甲, action: deal_in_obscene_material, act: act3, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, illegal_gain: 15000}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "2"}}]}
---
id: adding-2019-video-files-small-act-a-year-before-an-offence
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, video_files: 19}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, video_files: 81}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-2019-audio-files-small-act-a-year-before-an-offence
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, audio_files: 99}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, audio_files: 401}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-2019-other-files-small-act-a-year-before-an-offence
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 199}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, other_files: 801}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-2019-clicks-small-act-a-year-before-an-offence
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, clicks: 9999}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, clicks: 40001}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-2019-members-small-act-a-year-before-an-offence
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, members: 199}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, members: 801}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-2019-illegal-gain-small-act-a-year-before-an-offence
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, illegal_gain: 9999}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, illegal_gain: 40001}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-child-2019-video-files-small-act-a-year-before-an-offence
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 9}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, video_files: 41}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-child-2019-audio-files-small-act-a-year-before-an-offence
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, audio_files: 49}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, audio_files: 201}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-child-2019-other-files-small-act-a-year-before-an-offence
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, other_files: 99}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, other_files: 401}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-child-2019-clicks-small-act-a-year-before-an-offence
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, clicks: 4999}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, clicks: 20001}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-child-2019-members-small-act-a-year-before-an-offence
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, members: 99}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, members: 401}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
---
id: adding-child-2019-illegal-gain-small-act-a-year-before-an-offence
date: 2019-06-01
facts:
  - {actor: 甲, action: deal_in_obscene_material, act: act1, date: 2018-05-31, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, illegal_gain: 4999}}
  - {actor: 甲, action: deal_in_obscene_material, act: act2, conditions: {fault: intent, pornographic: true, spread: true, for_profit: true, medium: online, depicts_child: true, illegal_gain: 20001}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"363.1": "1"}}]}
