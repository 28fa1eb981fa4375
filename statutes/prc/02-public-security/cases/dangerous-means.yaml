id: arson-no-harm
date: 2019-05-01
facts:
  - {actor: 甲, action: set_fire, conditions: {fault: intent, endangers_public: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"114.1": "1"}, charges: [放火罪]}]}
---
id: arson-no-public-danger
date: 2019-05-01
facts:
  - {actor: 甲, action: set_fire, conditions: {fault: intent, endangers_public: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arson-one-gravely-hurt
date: 2019-05-01
facts:
  - {actor: 甲, action: set_fire, conditions: {fault: intent, endangers_public: true, serious_injuries: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"115.1": "1"}, charges: [放火罪]}]}
---
id: arson-one-dead
date: 2019-05-01
facts:
  - {actor: 甲, action: set_fire, conditions: {fault: intent, endangers_public: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"115.1": "1"}}]}
---
id: arson-heavy-loss
date: 2019-05-01
facts:
  - {actor: 甲, action: set_fire, conditions: {fault: intent, endangers_public: true, heavy_loss: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"115.1": "1"}}]}
---
id: arson-at-14
date: 2019-05-01
facts:
  - {actor: 甲, action: set_fire, conditions: {fault: intent, endangers_public: true, age: 14}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"114.1": "1"}}]}
---
id: arson-at-13
date: 2019-05-01
facts:
  - {actor: 甲, action: set_fire, conditions: {fault: intent, endangers_public: true, age: 13}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arson-no-property-before-amendment-3
date: 2001-12-28
facts:
  - {actor: 甲, action: set_fire, conditions: {fault: intent, endangers_public: true, aimed_at_property: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: arson-property-before-amendment-3
date: 2001-12-28
facts:
  - {actor: 甲, action: set_fire, conditions: {fault: intent, endangers_public: true, aimed_at_property: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"114.1": "1"}}]}
---
id: arson-no-property-from-amendment-3
date: 2001-12-29
facts:
  - {actor: 甲, action: set_fire, conditions: {fault: intent, endangers_public: true, aimed_at_property: false}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"114.1": "1"}}]}
---
id: careless-fire-kills
date: 2019-05-01
facts:
  - {actor: 甲, action: set_fire, conditions: {fault: negligence, endangers_public: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"115.6": "2"}, charges: [失火罪]}]}
---
id: careless-fire-lesser
date: 2019-05-01
facts:
  - {actor: 甲, action: set_fire, conditions: {fault: negligence, endangers_public: true, serious_injuries: 1, lesser: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"115.6": "1"}}]}
---
id: careless-fire-loss-awaits-finding
date: 2019-05-01
facts:
  - {actor: 甲, action: set_fire, conditions: {fault: negligence, endangers_public: true}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: careless-fire-loss-found-heavy
date: 2019-05-01
facts:
  - {actor: 甲, action: set_fire, conditions: {fault: negligence, endangers_public: true, negligent_loss_heavy: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"115.6": "2"}}]}
---
id: careless-fire-loss-found-light
date: 2019-05-01
facts:
  - {actor: 甲, action: set_fire, conditions: {fault: negligence, endangers_public: true, negligent_loss_heavy: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: careless-fire-at-15
date: 2019-05-01
facts:
  - {actor: 甲, action: set_fire, conditions: {fault: negligence, endangers_public: true, deaths: 1, age: 15}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: accidental-fire
date: 2019-05-01
facts:
  - {actor: 甲, action: set_fire, conditions: {fault: accident, endangers_public: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: flood
date: 2019-05-01
facts:
  - {actor: 甲, action: release_floodwater, conditions: {fault: intent, endangers_public: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"114.2": "1"}, charges: [决水罪]}]}
---
id: flood-at-15
date: 2019-05-01
facts:
  - {actor: 甲, action: release_floodwater, conditions: {fault: intent, endangers_public: true, age: 15}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: flood-kills
date: 2019-05-01
facts:
  - {actor: 甲, action: release_floodwater, conditions: {fault: intent, endangers_public: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"115.2": "1"}}]}
---
id: careless-flood
date: 2019-05-01
facts:
  - {actor: 甲, action: release_floodwater, conditions: {fault: negligence, endangers_public: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"115.7": "2"}, charges: [过失决水罪]}]}
---
id: explosion-at-14
date: 2019-05-01
facts:
  - {actor: 甲, action: cause_explosion, conditions: {fault: intent, endangers_public: true, age: 14}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"114.3": "1"}, charges: [爆炸罪]}]}
---
id: explosion-kills
date: 2019-05-01
facts:
  - {actor: 甲, action: cause_explosion, conditions: {fault: intent, endangers_public: true, deaths: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"115.3": "1"}}]}
---
id: careless-explosion
date: 2019-05-01
facts:
  - {actor: 甲, action: cause_explosion, conditions: {fault: negligence, endangers_public: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"115.8": "2"}, charges: [过失爆炸罪]}]}
---
id: poison-before-amendment-3
date: 2001-12-28
facts:
  - {actor: 甲, action: release_dangerous_substance, conditions: {fault: intent, endangers_public: true, aimed_at_property: true, substance: toxic}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"114.4": "1"}, charges: [投毒罪]}]}
---
id: poison-from-amendment-3
date: 2001-12-29
facts:
  - {actor: 甲, action: release_dangerous_substance, conditions: {fault: intent, endangers_public: true, aimed_at_property: true, substance: toxic}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"114.4": "1"}, charges: [投放危险物质罪]}]}
---
id: poison-kills
date: 2019-05-01
facts:
  - {actor: 甲, action: release_dangerous_substance, conditions: {fault: intent, endangers_public: true, aimed_at_property: true, substance: toxic, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"115.4": "1"}}]}
---
id: poison-at-14
date: 2019-05-01
facts:
  - {actor: 甲, action: release_dangerous_substance, conditions: {fault: intent, endangers_public: true, aimed_at_property: true, substance: toxic, age: 14}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"114.4": "1"}}]}
---
id: radiation-before-amendment-3
date: 2001-12-28
facts:
  - {actor: 甲, action: release_dangerous_substance, conditions: {fault: intent, endangers_public: true, aimed_at_property: true, substance: radioactive}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: radiation-from-amendment-3
date: 2001-12-29
facts:
  - {actor: 甲, action: release_dangerous_substance, conditions: {fault: intent, endangers_public: true, aimed_at_property: true, substance: radioactive}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"114.4": "1"}}]}
---
id: pathogen-at-15-before-amendment-11
date: 2021-02-28
facts:
  - {actor: 甲, action: release_dangerous_substance, conditions: {fault: intent, endangers_public: true, aimed_at_property: true, substance: pathogen, age: 15}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: pathogen-at-15-from-amendment-11
date: 2021-03-01
facts:
  - {actor: 甲, action: release_dangerous_substance, conditions: {fault: intent, endangers_public: true, aimed_at_property: true, substance: pathogen, age: 15}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"114.4": "1"}}]}
---
id: careless-poison-before-amendment-3
date: 2001-12-28
facts:
  - {actor: 甲, action: release_dangerous_substance, conditions: {fault: negligence, endangers_public: true, aimed_at_property: true, substance: toxic, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"115.9": "2"}, charges: [过失投毒罪]}]}
---
id: careless-poison
date: 2019-05-01
facts:
  - {actor: 甲, action: release_dangerous_substance, conditions: {fault: negligence, endangers_public: true, aimed_at_property: true, substance: toxic, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"115.9": "2"}, charges: [过失投放危险物质罪]}]}
---
id: other-means-comparable
date: 2019-05-01
facts:
  - {actor: 甲, action: endanger_public, conditions: {fault: intent, endangers_public: true, comparably_dangerous: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"114.5": "1"}, charges: [以危险方法危害公共安全罪]}]}
---
id: other-means-not-comparable
date: 2019-05-01
facts:
  - {actor: 甲, action: endanger_public, conditions: {fault: intent, endangers_public: true, comparably_dangerous: false}}
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: other-means-awaits-finding
date: 2019-05-01
facts:
  - {actor: 甲, action: endanger_public, conditions: {fault: intent, endangers_public: true}}
expect: {defendants: [{name: 甲, verdict: undetermined}]}
---
id: other-means-kills
date: 2019-05-01
facts:
  - {actor: 甲, action: endanger_public, conditions: {fault: intent, endangers_public: true, comparably_dangerous: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"115.5": "1"}}]}
---
id: spreading-an-epidemic
date: 2019-05-01
facts:
  - {actor: 甲, action: endanger_public, conditions: {fault: intent, endangers_public: true, spread_epidemic: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"114.5": "1"}}]}
---
id: careless-other-means
date: 2019-05-01
facts:
  - {actor: 甲, action: endanger_public, conditions: {fault: negligence, endangers_public: true, comparably_dangerous: true, deaths: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"115.10": "2"}, charges: [过失以危险方法危害公共安全罪]}]}
---
id: refusing-quarantine
date: 2019-05-01
facts:
  - {actor: 甲, action: endanger_public, conditions: {fault: negligence, endangers_public: true, spread_epidemic: true, refused_quarantine: true, negligent_spread_serious: true}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"115.10": "2"}}]}
