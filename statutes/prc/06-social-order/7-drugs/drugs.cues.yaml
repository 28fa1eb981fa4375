words:
  drug: 毒品|海洛因|甲基苯丙胺|冰毒|麻[古果谷]|氯胺酮|[Kk]粉|大麻|鸦片|摇头丸|MDMA|可卡因|吗啡|甲卡西酮|美沙酮|杜冷丁|芬太尼|咖啡因|曲马多|可待因|白粉
  # The code's own bands, and what others dealt in, are no weight of the defendant's.
  not_weighed: 不满[一二五十百千]{1,2}克|[十百千]克以上不满|侦破|破获他人|检举|揭发|每[袋包粒颗]
  # Not the gram of a price, nor the weight of each packet.
  weighed: (?<!元){figure}(?!/)
  drug_goods: '{drug}|晶体|粉末|片剂|药丸|可疑物|疑似物'
  drug_money: 毒赃|(?:贩毒|卖{drug})(?:所得|得来|的[钱款])
  drug_offence: (?:贩卖|运输|制造|走私|非法持有)[、贩卖运输制造]{0,9}毒品罪|贩毒罪|因(?:贩毒|毒品犯罪|(?:贩卖|运输|制造|走私|非法持有){drug})~~24判|(?:毒品犯罪|贩毒|贩卖毒品)的?前科

actor:
  prior_drug_conviction:
    - {when: '{drug_offence}', in: history, of: subject, clause_lacks: 涉嫌}
    - {when: '毒品(?:犯罪的?)?再犯', in: [account, argument, history]}

actions:
  smuggle_drugs, sell_drugs, transport_drugs, manufacture_drugs, possess_drugs, hide_drugs_or_proceeds:
    weight:
      - {when: '{weighed}', take: sum, clause_lacks: '毛重|每克|/克|[欲想要]~4购买|向~16购[买得]|求购|约定|商定|含量|{not_weighed}'}
      - {when: '{weighed}', take: sum, clause_lacks: '每克|/克|含量|{not_weighed}'}
    drug:
      take: nearest
      anywhere: true
      when:
        mdma: MDMA|摇头丸|亚甲基?二氧基?甲基苯丙胺
        heroin: 海洛因|二乙酰吗啡|白粉
        methamphetamine: (?<!二氧)(?<!二氧基)甲基苯丙胺|冰毒|麻[古果谷]|甲基安非他明
        ketamine: 氯胺酮|[Kk]粉
        cannabis_oil: 大麻油
        cannabis_resin: 大麻树?脂
        cannabis_leaf: 大麻(?![油脂树])
        opium: 鸦片
        cocaine: 可卡因
        morphine: (?<!乙酰)吗啡
        methcathinone: 甲卡西酮
        methadone: 美沙酮
        pethidine: '[杜度]冷丁|哌替啶'
        fentanyl: 芬太尼
        tramadol: 曲马多
        codeine: (?<!乙酰)可待因
        caffeine: (?<![胺和、及])咖啡因
  smuggle_drugs, sell_drugs, transport_drugs, manufacture_drugs:
    times:
      - '(?:先后|共计?|分){number}次|{number}次(?:向|贩卖|出售|将)|(?:贩卖|卖给)~10{number}次'
      - {when: '多次~16(?:贩卖|出售|卖给|运输)', is: {min: 3}}
  hide_drugs_or_proceeds:
    harboured: 窝藏|藏[匿放在到于入进]|保[管存]|[寄存]放|寄存|[埋塞][进入在到]
    moved: 转移|取[出走]|[拿带挪搬]走|带[出离]
    concealed: 隐瞒|谎称|拒不(?:说出|交[出代待])
    hid_drugs: {when: '{drug}~~40(?:藏|转移|保管|[寄存]放|寄存|[拿带取挪][走出])|(?:藏|转移|保管)~20{drug}', clause_lacks: '{drug_money}'}
    hid_proceeds: '{drug_money}'
    proceeds_value: {when: '{figure}', sentence_has: '{drug_money}'}

acts:
  - action: sell_drugs
    when: >-
      贩卖|贩毒(?!人员)|出售|[售转贩]卖|卖[给予与了出]|售给|抛售|销售|介绍~~40购买|(?:取得|收到|收了)~4毒资|
      收取~8毒资|代购~~40(?:好处费|获利)|(?:辛苦|好处|跑腿)费|交易(?:完[成毕]|成功|时)|(?:毒品|进行|完成)交易
    each: episode
    tally: times
    clause_lacks: 涉嫌|举报|揭发|检举|准备贩卖|其贩卖的|贩卖的|用于贩卖
    sentence_has: '{drug_goods}|毒资|克|交易'
    account_has: '{drug}'
    account_lacks: 罂粟壳|食品
    split: weight
    further: {times: 0}
    shows: {fault: intent}
    facts:
      to_minor: (?:卖给|出售给|向)~8(?:未成年|\(1[0-7]周?岁)
  - action: sell_drugs
    when: '{drug}~~30(?:交[给付予与]|递给|送给|送至)|交给~12{drug}'
    each: episode
    account_has: 毒资|收取~12元|购毒|[购求]买~12{drug}|向{defendant}~6购买
    account_lacks: 容留|运输
    split: weight
    further: {times: 0}
    shows: {fault: intent}
  - action: sell_drugs
    when: (?:(?<=向)|(?<=向被告人)){defendant}购[买得]~12{drug}
    of: named
    account_has: 毒资
    account_lacks: 贩卖|出售|卖[给予与]|交[给付]
    split: weight
    further: {times: 0}
    shows: {fault: intent}
  - action: manufacture_drugs
    when: (?:制造|制作|熬制|提炼|合成)出?~6{drug}|(?<![自易])制毒(?!物品|原料|药)
    split: weight
    further: {times: 0}
    yields_to: [sell_drugs]
    shows: {fault: intent}
  - action: smuggle_drugs
    when: 走私~8{drug}|{drug}~~30(?:走私|偷运|携带)~2[入出进]境
    split: weight
    further: {times: 0}
    yields_to: [sell_drugs]
    shows: {fault: intent}
  - action: transport_drugs
    when: (?:运输|运送|托运|邮寄)~12{drug}|{drug}~~24(?:运[往至到输送回]|带[往回至]~8[省市县])|(?:携带|体内藏|藏匿)~~16(?:{drug}|于)~~30(?:乘坐|驾|前往)|体内排出|乘坐~~30(?:火车|列车|航班|大巴|客车|长途)|(?:收费|检查)站
    account_has: ['{drug}', '[0-9十百]余?[克g]']
    split: weight
    further: {times: 0}
    yields_to: [sell_drugs, smuggle_drugs, manufacture_drugs]
    shows: {fault: intent}
  - action: possess_drugs
    when: (?:持有|查获|搜出|缴获|查扣|扣押|搜查出|起获|藏[有匿放]|携带)~~40{drug_goods}|{drug}~12持有
    account_has: ['{drug}', '[0-9十百]余?[克g]']
    account_lacks: 罂粟壳|食品
    split: weight
    yields_to: [sell_drugs, smuggle_drugs, manufacture_drugs, transport_drugs]
    shows: {fault: intent}
  - action: hide_drugs_or_proceeds
    when: 为了?[使帮]?~12逃避~~80{drug}~~40(?:藏匿|转移)|明知~24(?:毒赃|贩毒所得)~~30(?:保[管存]|藏匿|转移)
    of: named
    account_has: 贩[卖毒]
    displaces: possess_drugs
    shows: {fault: intent, helped_trafficker: true}
  - action: host_drug_use
    when: >-
      (?:容留|提供~6场所|邀[约请]|允许|留宿)~~70(?:吸食|吸毒|注射|烫吸)|
      在~4(?:其|自己)~30(?:家中|住处|租住|房间|出租[屋房]|车[内上]|店内|居住地)~~50(?:共同|一起|一同|与)~20吸食|开了?~8房~~60吸食
    each: episode
    account_has: '{drug}|吸毒'
    shows: {fault: intent}
    facts:
      users:
        - '容留~40{number}[人名]'
        - '容留了?{list}(?:吸食|吸毒|注射|[在以用]|一起|共同)'
        - {when: 容留~20多人, is: {min: 3}}
        - '容留了?吸毒人员{list}(?:吸食|吸毒|注射|[在以用]|一起|共同)'
      times:
        - '(?:先后|共计?|分){number}次|{number}次(?:容留|在|与)'
        - {when: '(?:容留|吸食)~30{number}次', take: sum}
        - {when: 多次~40容留|容留~20多次, is: {min: 3}}
        - {when: '容留(?!他人吸毒(?:被告|[,:;]))~40吸', take: count}
      user_is_minor: 未成年|[未不]满(?:十八|18)周?岁|[(、]1[0-7]周?岁
      for_profit: 牟利|收取~6(?:费用|场地费|包厢费)
