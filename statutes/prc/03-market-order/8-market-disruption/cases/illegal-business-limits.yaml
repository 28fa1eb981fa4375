# Art. 225: each side of the figures. "Near" a figure is 80% of it.
id: business-2023-agency-499999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 499999, is_unit: true, trade: forex_agency, dollars: 0 usd}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: business-2023-agency-500000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 500000, is_unit: true, trade: forex_agency, dollars: 0 usd}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: business-2023-brokering-99999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 99999, trade: forex_brokering, dollars: 0 usd}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: business-2023-brokering-100000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 100000, trade: forex_brokering, dollars: 0 usd}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: business-2023-unit-again-turnover-399999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 399999, gains: 0, is_unit: true, trade: restricted_goods, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: business-2023-unit-again-turnover-400000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 400000, gains: 0, is_unit: true, trade: restricted_goods, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: business-2023-unit-again-gains-79999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 79999, is_unit: true, trade: restricted_goods, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: business-2023-unit-again-gains-80000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 80000, is_unit: true, trade: restricted_goods, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: business-2023-again-gains-7999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 7999, trade: restricted_goods, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: business-2023-again-gains-8000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, turnover: 0, gains: 8000, trade: restricted_goods, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: lending-2023-rate-at-the-cap-turnover-2000000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: usury, lends_to_public: true, annual_rate: 0.36, turnover: 2000000, gains: 0, disruptive_trade: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: lending-2023-rate-at-the-cap-is-unit
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: usury, lends_to_public: true, annual_rate: 0.36, turnover: 10000000, gains: 0, is_unit: true, disruptive_trade: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: lending-2023-rate-over-the-cap
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: usury, lends_to_public: true, annual_rate: 0.361, turnover: 2000000, gains: 0}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: lending-2023-unit-rate-over-the-cap
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: usury, lends_to_public: true, annual_rate: 0.361, turnover: 10000000, gains: 0, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: lending-2023-at-the-cap-and-found-serious
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: usury, lends_to_public: true, annual_rate: 0.36, turnover: 0, gains: 0, serious: true, disruptive_trade: false}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: lending-2023-extreme-loans-9
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: usury, lends_to_public: true, annual_rate: 0.5, turnover: 1600000, gains: 0, extreme_loans: 9}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: lending-2023-extreme-loans-10
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: usury, lends_to_public: true, annual_rate: 0.5, turnover: 1600000, gains: 0, extreme_loans: 10}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: lending-2023-unit-gains-3999999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: usury, lends_to_public: true, annual_rate: 0.5, turnover: 0, gains: 3999999, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: lending-2023-unit-gains-4000000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: usury, lends_to_public: true, annual_rate: 0.5, turnover: 0, gains: 4000000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: lending-2023-unit-borrowers-149
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: usury, lends_to_public: true, annual_rate: 0.5, turnover: 0, gains: 0, is_unit: true, borrowers: 149}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: lending-2023-unit-borrowers-150
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: usury, lends_to_public: true, annual_rate: 0.5, turnover: 0, gains: 0, is_unit: true, borrowers: 150}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: publications-2019-gains-at-the-top
date: 2019-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 30000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-2019-staff-turnover-at-the-top
date: 2019-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 300000, gains: 0, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-2019-staff-gains-under-the-band
date: 2019-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 49999, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publications-2019-staff-gains-at-the-top
date: 2019-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 100000, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-2019-staff-graver-gains-in-the-band
date: 2019-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 299999, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-2019-staff-graver-gains-at-the-top
date: 2019-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 300000, for_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: publications-2019-staff-periodicals-14999
date: 2019-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 0, for_unit: true, periodicals: 14999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publications-2019-staff-periodicals-15000
date: 2019-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 0, for_unit: true, periodicals: 15000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-2019-staff-periodicals-49999
date: 2019-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 0, for_unit: true, periodicals: 49999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-2019-staff-periodicals-50000
date: 2019-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 0, for_unit: true, periodicals: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: publications-2019-staff-discs-1499
date: 2019-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 0, for_unit: true, discs: 1499}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publications-2019-staff-discs-1500
date: 2019-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 0, for_unit: true, discs: 1500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-2019-staff-discs-4999
date: 2019-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 0, for_unit: true, discs: 4999}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-2019-staff-discs-5000
date: 2019-06-01
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 0, for_unit: true, discs: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "2"}}]}
---
id: publications-2023-unit-gains-49999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 49999, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publications-2023-unit-gains-50000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 50000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: publications-2023-unit-again-turnover-119999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 119999, gains: 0, is_unit: true, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publications-2023-unit-again-turnover-120000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 120000, gains: 0, is_unit: true, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: publications-2023-unit-again-gains-39999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 39999, is_unit: true, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publications-2023-unit-again-gains-40000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 40000, is_unit: true, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: publications-2023-again-turnover-39999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 39999, gains: 0, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publications-2023-again-turnover-40000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 40000, gains: 0, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publications-2023-again-gains-15999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 15999, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publications-2023-again-gains-16000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: illegal_publications, turnover: 0, gains: 16000, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publishing-2023-unit-gains-149999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 0, gains: 149999, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publishing-2023-unit-gains-150000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 0, gains: 150000, is_unit: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: publishing-2023-unit-periodicals-49999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 0, gains: 0, is_unit: true, periodicals: 49999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publishing-2023-unit-periodicals-50000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 0, gains: 0, is_unit: true, periodicals: 50000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: publishing-2023-unit-books-14999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 0, gains: 0, is_unit: true, books: 14999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publishing-2023-unit-books-15000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 0, gains: 0, is_unit: true, books: 15000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: publishing-2023-unit-discs-4999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 0, gains: 0, is_unit: true, discs: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publishing-2023-unit-discs-5000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 0, gains: 0, is_unit: true, discs: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: publishing-2023-unit-again-turnover-399999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 399999, gains: 0, is_unit: true, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publishing-2023-unit-again-turnover-400000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 400000, gains: 0, is_unit: true, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: publishing-2023-unit-again-gains-119999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 0, gains: 119999, is_unit: true, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publishing-2023-unit-again-gains-120000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 0, gains: 120000, is_unit: true, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "unit"}}]}
---
id: publishing-2023-periodicals-14999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 0, gains: 0, periodicals: 14999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publishing-2023-periodicals-15000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 0, gains: 0, periodicals: 15000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publishing-2023-books-4999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 0, gains: 0, books: 4999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publishing-2023-books-5000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 0, gains: 0, books: 5000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publishing-2023-discs-1499
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 0, gains: 0, discs: 1499}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publishing-2023-discs-1500
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 0, gains: 0, discs: 1500}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publishing-2023-again-turnover-119999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 119999, gains: 0, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publishing-2023-again-turnover-120000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 120000, gains: 0, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: publishing-2023-again-gains-39999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 0, gains: 39999, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: publishing-2023-again-gains-40000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: unlicensed_publishing, turnover: 0, gains: 40000, twice_penalised: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
---
id: radio-2023-again-39999
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: radio_equipment, gains: 0, twice_penalised: true, turnover: 39999}}]
expect: {defendants: [{name: 甲, verdict: not_guilty}]}
---
id: radio-2023-again-40000
date: 2023-01-10
facts: [{actor: 甲, action: run_illegal_business, conditions: {fault: intent, against_state_rules: true, trade: radio_equipment, gains: 0, twice_penalised: true, turnover: 40000}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"225": "1"}}]}
