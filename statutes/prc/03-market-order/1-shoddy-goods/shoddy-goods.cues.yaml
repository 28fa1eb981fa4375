words:
  banned_additive: >-
    有毒|有害|非食品原料|非食用|罂粟|甲醛|工业[盐碱用松明]|硼[砂酸]|吊白块|瘦肉精|克伦特罗|西地那非|他达拉非|西布曲明|酚酞|格列|二甲双胍|苏丹红|
    孔雀石绿|苄基腺嘌呤|氯苯氧乙酸|无根|松香|双氧水|地沟油|口水油|罗丹明|非法添加|(?:禁止|不得)~8(?:添加|使用)
  food: >-
    食品|食用|[肉汤面粉]|酒(?![店后])|[蔬韭芹]菜|鸡?蛋|(?<![柴汽机燃原])油(?![品库罐站])|豆芽|包子|馒头|油条|保健|胶囊|火锅|卤|凉皮|猪|牛|鸭|鸡|调料|水产|海鲜|减肥

actions:
  deal_in_food, deal_in_medicine, deal_in_shoddy_goods, deal_in_unsafe_products, deal_in_farm_inputs:
    trade:
      produce_and_sell: (?:生产|加工|制作|[炸配熬]制|勾兑|灌装|[组拼]装)(?![日厂企许损])~~60(?:销售|出售|卖|销往|售出)
      sell: 销售|出售|卖|销[往给]|售[出给]|[批兜推赊][发售销]|供应
      produce: 生产|加工|制[作假]
    sales_amount:
      - 销售总?[金总]?额~8{figure}|共销售~~30价值~4{figure}
      - when: (?:[得收药]款|收取~2款|销售(?:收入|所得|得款|价款)|[经营][营业]额|[已累共]计?(?:销售|售出)|[售卖]得|,货款){about}{figure}
        clause_lacks: 每[天日月]|支付
  deal_in_food, deal_in_medicine, deal_in_shoddy_goods:
    unsold_value: {when: '(?:未及?销售|未售出?|库存|待售)~~40(?:货值|价值)~8{figure}', clause_lacks: 已销}
  deal_in_food, deal_in_medicine:
    deaths: {when: '(?:[食服饮使]用|注射)~~40(?:抢救无效|中毒)死亡', is: 1, clause_lacks: '{not_a_person}'}
  deal_in_food:
    diseased_meat: 病死|因病死亡|死[猪牛羊鸡狗鸭]|死因不明|原因不明|检疫不合格
    excess_contaminants:
      - 超标|超[出过]~12(?:标准|限[量值])|(?:残留量?|含量)~~30不[符合]|超限?量(?:添加|使用)|(?:标准|限量)值?的~6倍
      # Several times any limit for aluminium or nitrite.
      - (?:铝|亚硝酸)~~20(?<![0-9._])(?:[3-9][0-9]{2}|[1-9][0-9_]{3,5})(?:\.[0-9]{1,3})?(?:(?i:mg)|毫克)
    banned_for_disease_control: 疫区|(?:明令|国家)禁[止售]~8(?:销售|输入|进口|进境)|织纹螺|河[豚鲀]
    infant_food: 婴幼?儿~4(?:奶粉|食品|米粉|配方)
    people_poisoned: '{number}[人名]~6(?:食物)?中毒'
    risks_food_poisoning:
      - 足以(?:造成|引[起发]|导致)~8(?:食物中毒|食源性疾[病患])|致~~40食物中毒
      - {when: '(?:未检出|不含有?|无)碘|碘含量~2(?:为零|为0(?![.0-9])|不)|不符合~4加碘', account_has: 碘缺乏|缺碘|工业用?盐}
  deal_in_medicine:
    injection_or_first_aid: {when: '注射[液剂]|针剂|急救药', account_has: 假药}
    high_risk_class: 疫苗|血液制品|白蛋白|胰岛素
  deal_in_shoddy_goods:
    deception:
      adulterated: 掺[杂假有入]|勾兑|注水
      inferior: 以次充好|翻新
      fake: 假冒|以假充真|冒充|假烟
      unqualified: 不合格|伪劣|劣质|不符合~8标准|不达标
    tobacco: 卷烟|烟草|[香假]烟|烟丝
    unsold_value: {when: '{worth_of}', clause_lacks: '已销|销售[金总]?额|的价格'}
  deal_in_unsafe_products:
    serious_consequence: ['{person_dies}|{gravely_hurt}', '{loss_told}{half_a_million}']
  deal_in_farm_inputs:
    input:
      seed: 种子|[稻麦豆薯][种籽]|种[薯苗]|杂交种
      pesticide: 农药|除草剂|杀[虫菌]剂
      veterinary_drug: 兽[药用]|禽用
      fertiliser: 化肥|肥料|复[合混]肥|尿素|二铵
    flaw:
      fake: 假[冒种农兽化]|冒充|充[作当]
      expired: 过期|失效
      unqualified: 不合格|劣[质种]|伪劣|不符合|不达标
    production_loss: {when: '损失~12{figure}', clause_lacks: 赔|补偿}

acts:
  - action: deal_in_food
    when: >-
      病死|死因不明|死[猪牛羊鸡]|未经~8检[疫验]|超[标出过]~12(?:标准|限量)|(?:残留量?|含量)~~30(?:(?<![未不有])超标|不符合|不合格)|
      超量添加|未检出碘|加碘食?用?盐
    account_has: ['{food}', 销售|出售|卖]
    account_lacks: 有毒|非食品原料|罂粟|职责|排放|废水|[醉酒]~2驾|血液|[柴汽]油
    shows: {fault: intent, defect: unsafe}
  - action: deal_in_food
    when: '{banned_additive}|(?:添加|加入|使用)~~30(?:泡打粉|明矾|亚硝酸)'
    account_has: ['{food}', 销售|出售|卖|经营|顾客|客人|食用|加工|生意]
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
