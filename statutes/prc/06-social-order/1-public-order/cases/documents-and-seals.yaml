id: official-paper-forged-certificate
date: 2019-05-01
facts: [{actor: 甲, action: forge_official_document, conditions: {fault: intent, of_state_organ: true, forged: true, certificate: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.1": "1"}, charges: [伪造国家机关证件罪]}]}
---
id: official-paper-forged-and-sold-with-seals
date: 2019-05-01
facts: [{actor: 甲, action: forge_official_document, conditions: {fault: intent, of_state_organ: true, forged: true, certificate: true, traded: true, seal: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.1": "1"}, charges: [伪造、买卖国家机关证件、印章罪]}]}
---
id: official-paper-serious
date: 2019-05-01
facts: [{actor: 甲, action: forge_official_document, conditions: {fault: intent, of_state_organ: true, forged: true, certificate: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.1": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: official-paper-private-paper
date: 2019-05-01
facts: [{actor: 甲, action: forge_official_document, conditions: {fault: intent, of_state_organ: false, forged: true, certificate: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: official-paper-fakes-traded-before-decision
date: 1998-08-31
facts: [{actor: 甲, action: forge_official_document, conditions: {fault: intent, of_state_organ: true, forged: false, certificate: true, traded: true, traded_fakes: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: official-paper-fakes-traded-under-decision
date: 1998-12-29
facts: [{actor: 甲, action: forge_official_document, conditions: {fault: intent, of_state_organ: true, forged: false, certificate: true, traded: true, traded_fakes: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.1": "1"}}]}
---
id: official-paper-two-vehicle-papers
date: 2019-05-01
facts: [{actor: 甲, action: forge_official_document, conditions: {fault: intent, of_state_organ: true, forged: true, certificate: true, vehicle_papers: 2}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: official-paper-three-vehicle-papers
date: 2019-05-01
facts: [{actor: 甲, action: forge_official_document, conditions: {fault: intent, of_state_organ: true, forged: true, certificate: true, vehicle_papers: 3}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.1": "1"}}]}
---
id: official-paper-vehicle-papers-added-up
date: 2019-05-01
facts:
  - {actor: 甲, action: forge_official_document, act: a1, conditions: {fault: intent, of_state_organ: true, forged: true, certificate: true, vehicle_papers: 2}}
  - {actor: 甲, action: forge_official_document, act: a2, conditions: {fault: intent, of_state_organ: true, forged: true, certificate: true, vehicle_papers: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.1": "1"}}]}
---
id: official-paper-fourteen-vehicle-papers
date: 2019-05-01
facts: [{actor: 甲, action: forge_official_document, conditions: {fault: intent, of_state_organ: true, forged: true, certificate: true, vehicle_papers: 14}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.1": "1"}}]}
---
id: official-paper-fifteen-vehicle-papers
date: 2019-05-01
facts: [{actor: 甲, action: forge_official_document, conditions: {fault: intent, of_state_organ: true, forged: true, certificate: true, vehicle_papers: 15}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.1": "2"}}]}
---
id: taken-paper-stolen-seal
date: 2019-05-01
facts: [{actor: 甲, action: take_official_document, conditions: {fault: intent, of_state_organ: true, stole: true, seal: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.2": "1"}, charges: [盗窃国家机关印章罪]}]}
---
id: taken-paper-serious
date: 2010-01-01
facts: [{actor: 甲, action: take_official_document, conditions: {fault: intent, of_state_organ: true, stole: true, seal: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.2": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: taken-paper-by-negligence
date: 2019-05-01
facts: [{actor: 甲, action: take_official_document, conditions: {fault: negligence, of_state_organ: true, stole: false, seal: true, destroyed: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: seal-of-company
date: 2019-05-01
facts: [{actor: 甲, action: forge_company_seal, conditions: {fault: intent, forged: true, company_seal: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.3": "1"}, charges: [伪造公司印章罪]}]}
---
id: seal-of-person
date: 2019-05-01
facts: [{actor: 甲, action: forge_company_seal, conditions: {fault: intent, forged: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: seal-diplomas-sold
date: 2019-05-01
facts: [{actor: 甲, action: forge_company_seal, conditions: {fault: intent, forged: false, sold_forged_diplomas: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.3": "1"}, charges: [伪造事业单位印章罪]}]}
---
id: identity-paper-card-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: forge_identity_document, conditions: {fault: intent, identity_paper: resident_card, forged: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.4": "1"}, charges: [伪造居民身份证罪]}]}
---
id: identity-paper-card-from-amendment-9
date: 2015-11-01
facts: [{actor: 甲, action: forge_identity_document, conditions: {fault: intent, identity_paper: resident_card, forged: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.4": "1"}, charges: [伪造身份证件罪]}]}
---
id: identity-paper-card-bought-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: forge_identity_document, conditions: {fault: intent, identity_paper: resident_card, forged: false, traded: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: identity-paper-card-bought-from-amendment-9
date: 2015-11-01
facts: [{actor: 甲, action: forge_identity_document, conditions: {fault: intent, identity_paper: resident_card, forged: false, traded: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.4": "1"}, charges: [买卖身份证件罪]}]}
---
id: identity-paper-licences-before-amendment-9
date: 2015-10-31
facts: [{actor: 甲, action: forge_identity_document, conditions: {fault: intent, identity_paper: driving_licence, forged: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.1": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 120}]}]}
---
id: identity-paper-licences-from-amendment-9
date: 2015-11-01
facts: [{actor: 甲, action: forge_identity_document, conditions: {fault: intent, identity_paper: driving_licence, forged: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.4": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
---
id: identity-paper-licences-judged-under-milder-law
date: 2015-10-31
judged: 2016-06-01
facts: [{actor: 甲, action: forge_identity_document, conditions: {fault: intent, identity_paper: driving_licence, forged: true, serious: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"280.4": "2"}, range: [{sanction: fixed_term, min_months: 36, max_months: 84}]}]}
