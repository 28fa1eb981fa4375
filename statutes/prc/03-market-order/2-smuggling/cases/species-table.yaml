id: smuggles-2-nycticebus
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: nycticebus, animals: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}}]}
---
id: smuggles-3-nycticebus
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: nycticebus, animals: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-4-nycticebus
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: nycticebus, animals: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "3"}}]}
---
id: smuggles-1-macaca-assamensis
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: macaca_assamensis, animals: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}}]}
---
id: smuggles-2-macaca-assamensis
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: macaca_assamensis, animals: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-3-macaca-assamensis
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: macaca_assamensis, animals: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "3"}}]}
---
id: smuggles-1-macaca-cyclopis
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: macaca_cyclopis, animals: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-2-macaca-cyclopis
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: macaca_cyclopis, animals: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "3"}}]}
---
id: smuggles-1-ailuropoda-melanoleuca
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: ailuropoda_melanoleuca, animals: 1}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "3"}}]}
---
id: smuggles-2-equus-kiang
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: equus_kiang, animals: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}}]}
---
id: smuggles-3-equus-kiang
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: equus_kiang, animals: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-4-equus-kiang
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: equus_kiang, animals: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-5-equus-kiang
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: equus_kiang, animals: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "3"}}]}
---
id: smuggles-3-testudo-horsfieldi
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: testudo_horsfieldi, animals: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}}]}
---
id: smuggles-4-testudo-horsfieldi
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: testudo_horsfieldi, animals: 4}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-7-testudo-horsfieldi
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: testudo_horsfieldi, animals: 7}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-8-testudo-horsfieldi
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: testudo_horsfieldi, animals: 8}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "3"}}]}
---
id: smuggles-2-galloisiana-sinensis
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: galloisiana_sinensis, animals: 2}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}}]}
---
id: smuggles-3-galloisiana-sinensis
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: galloisiana_sinensis, animals: 3}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-5-galloisiana-sinensis
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: galloisiana_sinensis, animals: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-6-galloisiana-sinensis
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: galloisiana_sinensis, animals: 6}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "3"}}]}
---
id: smuggles-5-macaca-arctoides
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: macaca_arctoides, animals: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}}]}
---
id: smuggles-6-macaca-arctoides
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: macaca_arctoides, animals: 6}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-9-macaca-arctoides
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: macaca_arctoides, animals: 9}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-10-macaca-arctoides
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: macaca_arctoides, animals: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "3"}}]}
---
id: smuggles-7-manis-pentadactyla
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: manis_pentadactyla, animals: 7}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}}]}
---
id: smuggles-8-manis-pentadactyla
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: manis_pentadactyla, animals: 8}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-15-manis-pentadactyla
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: manis_pentadactyla, animals: 15}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-16-manis-pentadactyla
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: manis_pentadactyla, animals: 16}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "3"}}]}
---
id: smuggles-7-procapra-gutturosa
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: procapra_gutturosa, animals: 7}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}}]}
---
id: smuggles-8-procapra-gutturosa
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: procapra_gutturosa, animals: 8}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-14-procapra-gutturosa
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: procapra_gutturosa, animals: 14}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-15-procapra-gutturosa
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: procapra_gutturosa, animals: 15}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "3"}}]}
---
id: smuggles-19-lepus-yarkandensis
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: lepus_yarkandensis, animals: 19}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}}]}
---
id: smuggles-20-lepus-yarkandensis
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: lepus_yarkandensis, animals: 20}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-39-lepus-yarkandensis
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: lepus_yarkandensis, animals: 39}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-40-lepus-yarkandensis
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: lepus_yarkandensis, animals: 40}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "3"}}]}
---
id: smuggles-5-egretta-sacra
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: egretta_sacra, animals: 5}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}}]}
---
id: smuggles-6-egretta-sacra
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: egretta_sacra, animals: 6}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-19-egretta-sacra
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: egretta_sacra, animals: 19}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-20-egretta-sacra
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: egretta_sacra, animals: 20}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "3"}}]}
---
id: smuggles-9-tetrastes-bonasia
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: tetrastes_bonasia, animals: 9}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}}]}
---
id: smuggles-10-tetrastes-bonasia
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: tetrastes_bonasia, animals: 10}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-19-tetrastes-bonasia
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: tetrastes_bonasia, animals: 19}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-20-tetrastes-bonasia
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: tetrastes_bonasia, animals: 20}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "3"}}]}
---
id: smuggles-99-rana-tigrina
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: rana_tigrina, animals: 99}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "1"}}]}
---
id: smuggles-100-rana-tigrina
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: rana_tigrina, animals: 100}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-199-rana-tigrina
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: rana_tigrina, animals: 199}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "2"}}]}
---
id: smuggles-200-rana-tigrina
date: 2020-06-01
facts:
  - {actor: 甲, action: smuggle_rare_animals, act: a1, conditions: {fault: intent, evaded_customs: true, protected_species: true, form: animal, species: rana_tigrina, animals: 200}}
expect: {defendants: [{name: 甲, verdict: guilty, governing: {"151.6": "3"}}]}
