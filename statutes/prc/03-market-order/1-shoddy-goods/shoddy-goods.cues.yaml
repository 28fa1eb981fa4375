words:
  banned_additive: >-
    有毒|有害|非食品原料|非食用|罂粟|甲醛|工业[盐碱用松明]|硼[砂酸]|吊白块|瘦肉精|克伦特罗|西地那非|他达拉非|西布曲明|酚酞|格列|二甲双胍|苏丹红|
    孔雀石绿|苄基腺嘌呤|氯苯氧乙酸|无根|松香|双氧水|地沟油|罗丹明|非法添加|(?:禁止|不得)~8(?:添加|使用)
  food: 食品|食用|[肉汤面粉酒]|(?<![柴汽机燃原])油(?![品库罐站])|豆芽|包子|馒头|油条|保健|胶囊|火锅|卤|凉皮|猪|牛|鸭|鸡|调料|水产|海鲜|减肥

actions:
  deal_in_food, deal_in_medicine, deal_in_shoddy_goods:
    trade: {produce_and_sell: '(?:生产|加工|制作)~~60(?:销售|出售|卖)', sell: 销售|出售|卖, produce: '生产|加工|制[作假]'}
    sales_amount: 销售总?[金总]?额~8{figure}|共销售~~30价值~4{figure}

acts:
  - action: deal_in_food
    when: 病死|死因不明|死[猪牛羊鸡]|未经~8检[疫验]|超[标出过]~12(?:标准|限量)|(?:残留量?|含量)~~30(?:(?<![未不有])超标|不符合|不合格)
    account_has: ['{food}', 销售|出售|卖]
    account_lacks: 有毒|非食品原料|罂粟|职责|排放|废水|驾驶
    shows: {fault: intent, defect: unsafe}
    facts:
      diseased_meat: 病死|死[猪牛羊鸡]|死因不明|原因不明|检疫不合格
      excess_contaminants: 超标|超[出过]~12(?:标准|限量)|(?:残留量?|含量)~~30不[符合]|超量(?:添加|使用)
  - action: deal_in_food
    when: '{banned_additive}|(?:添加|加入|使用)~~30(?:泡打粉|明矾|亚硝酸)'
    account_has: ['{food}', 销售|出售|卖|经营|顾客|食用|加工|生意]
    account_lacks: 假药|排放|废水|职责|毒资|贩卖毒品|危险废物
    displaces: [defraud, run_illegal_business, grow_drug_plants]
    shows: {fault: intent, defect: toxic}
  - action: deal_in_medicine
    when: 假药
    account_has: 销售|出售|卖|生产
    account_lacks: 职责
    displaces: run_illegal_business
    shows: {fault: intent, quality: fake}
  - action: deal_in_shoddy_goods
    when: 伪劣|以次充好|以假充真|掺[杂假]|不合格产品|劣质|[混掺勾][合入兑]~8冒充
    account_has: 生产|销售
    account_lacks: 职责
    yields_to: [deal_in_food, deal_in_medicine, run_illegal_business, counterfeit_trademark, sell_counterfeit_goods]
    shows: {fault: intent}
    facts:
      deception: {adulterated: '掺[杂假有入]', inferior: 以次充好, fake: 假冒|以假充真, unqualified: 不合格|伪劣|劣质}
      tobacco: 卷烟|烟草
      unsold_value: '{worth_of}'
