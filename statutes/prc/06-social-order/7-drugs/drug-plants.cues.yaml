acts:
  - action: grow_drug_plants
    when: 种植~24(?:罂粟|大麻)|(?:罂粟|大麻)~12(?:种植|播种|撒)
    displaces: possess_drugs
    shows: {fault: intent}
    facts:
      plant: {poppy: 罂粟, cannabis: 大麻}
      plants: '{number}[株棵]'
