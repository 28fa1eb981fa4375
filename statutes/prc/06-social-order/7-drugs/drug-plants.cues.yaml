words:
  poppy: 罂粟|大烟|鸦片
  drug_seed: (?:{poppy}|大麻)的?(?:种子|籽)|种子

actions:
  grow_drug_plants, handle_drug_seeds:
    plant: {poppy: '{poppy}', cannabis: 大麻}
  handle_drug_seeds:
    traded: 购[买得进]|收购|买[来下进]|出售|[销贩叫]卖|销售|卖[给出]
    transported: 运[输送至往到]|托运|邮寄|快递|拉到
    carried: 携带|带[往至到]|随身
    held: 持有|存放|藏[有匿放于在]|[留保]存|(?:家中|住处)~12(?:查获|搜出|扣押)
    seed_weight:
      - '{drug_seed}[^,:;、壳]{0,8}?{figure}|{figure}[^,:;、壳及和]{0,8}?{drug_seed}'
      - {when: '{figure}', account_has: '{drug_seed}', clause_lacks: 壳}
    seedlings: {when: '{number}[株棵]', account_has: 苗}

acts:
  - action: grow_drug_plants
    when: (?:种植|[栽播套]种|撒[播种]|种[下了])~24(?:罂粟|大麻|大烟)|(?:罂粟|大麻|大烟)~12(?:种植|播种|撒|种[在于])
    displaces: possess_drugs
    shows: {fault: intent}
    facts:
      plants: '{number}[株棵颗]'
      after_police_action:
        when: 因~6(?:种植|栽种)~~24(?:行政拘留|行政处罚|罚款|处理)
        in: [account, history]
        account_has: 又|再次|仍
      resisted_eradication: (?:抗拒|阻[挠拦止碍])~10铲除
