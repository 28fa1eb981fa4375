# Art. 151: the first column of the table of head counts.
id: smuggled-frogs-2019-count-99
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, value: 0, species: rana_tigrina, animals: 99}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}}]}
---
id: smuggled-frogs-2019-count-100
date: 2019-06-01
facts: [{actor: 甲, action: smuggle_rare_animals, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, value: 0, species: rana_tigrina, animals: 100}}]
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
