# Art. 118: heavier only where the deed is a theft too.
id: power-2019-no-theft
date: 2019-06-01
facts: [{actor: 甲, action: sabotage_power_equipment, conditions: {fault: intent, endangers_public: true}}]
expect: {defendants: [{name: 甲, verdict: guilty, statuses: {"118.3": excluded}}]}
