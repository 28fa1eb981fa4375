id: provider-200-videos
date: 2020-05-01
facts: [{actor: 甲, action: neglect_network_duty, conditions: {fault: intent, network_provider: true, breached_security_duty: true, ignored_order: true, unlawful_videos: 200}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"286-1": "1"}}]}
---
id: provider-199-videos
date: 2020-05-01
facts: [{actor: 甲, action: neglect_network_duty, conditions: {fault: intent, network_provider: true, breached_security_duty: true, ignored_order: true, unlawful_videos: 199}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: provider-videos-and-posts-in-proportion
date: 2020-05-01
facts: [{actor: 甲, action: neglect_network_duty, conditions: {fault: intent, network_provider: true, breached_security_duty: true, ignored_order: true, unlawful_videos: 100, other_unlawful_items: 1000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"286-1": "1"}}]}
---
id: provider-videos-and-posts-just-short
date: 2020-05-01
facts: [{actor: 甲, action: neglect_network_duty, conditions: {fault: intent, network_provider: true, breached_security_duty: true, ignored_order: true, unlawful_videos: 100, other_unlawful_items: 999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: provider-leak-in-proportion
date: 2020-05-01
facts: [{actor: 甲, action: neglect_network_duty, conditions: {fault: intent, network_provider: true, breached_security_duty: true, ignored_order: true, sensitive_records: 250, other_records: 25000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"286-1": "1"}}]}
---
id: provider-leak-just-short
date: 2020-05-01
facts: [{actor: 甲, action: neglect_network_duty, conditions: {fault: intent, network_provider: true, breached_security_duty: true, ignored_order: true, sensitive_records: 499}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: provider-evidence-of-grave-case
date: 2020-05-01
facts: [{actor: 甲, action: neglect_network_duty, conditions: {fault: intent, network_provider: true, breached_security_duty: true, ignored_order: true, evidence_losses: 1, lost_in_grave_case: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"286-1": "1"}}]}
---
id: provider-never-ordered
date: 2020-05-01
facts: [{actor: 甲, action: neglect_network_duty, conditions: {fault: intent, network_provider: true, breached_security_duty: true, ignored_order: false, clicks: 90000}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: provider-by-unit
date: 2020-05-01
facts: [{actor: 甲, action: neglect_network_duty, conditions: {fault: intent, network_provider: true, breached_security_duty: true, ignored_order: true, is_unit: true, clicks: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"286-1": "unit"}}]}
---
id: network-misuse-three-sites
date: 2020-05-01
facts: [{actor: 甲, action: misuse_network, conditions: {fault: intent, for_unlawful_activity: true, set_up_site_or_group: true, sites: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-1": "1"}}]}
---
id: network-misuse-two-sites
date: 2020-05-01
facts: [{actor: 甲, action: misuse_network, conditions: {fault: intent, for_unlawful_activity: true, set_up_site_or_group: true, sites: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: network-misuse-fake-bank-site
date: 2020-05-01
facts: [{actor: 甲, action: misuse_network, conditions: {fault: intent, for_unlawful_activity: true, set_up_site_or_group: true, sites: 1, posed_as_authority: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-1": "1"}}]}
---
id: network-misuse-five-groups
date: 2020-05-01
facts: [{actor: 甲, action: misuse_network, conditions: {fault: intent, for_unlawful_activity: true, set_up_site_or_group: true, groups: 5}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-1": "1"}}]}
---
id: network-misuse-100-posts
date: 2020-05-01
facts:
  - {actor: 甲, action: misuse_network, act: a1, conditions: {fault: intent, for_unlawful_activity: true, published: true, posts: 60}}
  - {actor: 甲, action: misuse_network, act: a2, conditions: {fault: intent, for_unlawful_activity: true, published: true, posts: 40}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-1": "1"}}]}
---
id: network-misuse-99-posts
date: 2020-05-01
facts: [{actor: 甲, action: misuse_network, conditions: {fault: intent, for_unlawful_activity: true, published: true, posts: 99}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: network-misuse-gain-10000
date: 2020-05-01
facts: [{actor: 甲, action: misuse_network, conditions: {fault: intent, for_unlawful_activity: true, published: true, illegal_gain: 10000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"287-1": "1"}}]}
---
id: network-misuse-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: misuse_network, conditions: {fault: intent, for_unlawful_activity: true, published: true, posts: 500}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
