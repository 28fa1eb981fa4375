words:
  drug: 毒品|海洛因|甲基苯丙胺|冰毒|麻[古果谷]|氯胺酮|[Kk]粉|大麻|鸦片|摇头丸|MDMA|可卡因|吗啡|甲卡西酮|美沙酮|杜冷丁|芬太尼|咖啡因|曲马多|可待因|白粉|哌替啶|三唑仑|安钠咖
  # The code's own bands, and what others dealt in, are no weight of the defendant's.
  not_weighed: 不满[一二五十百千]{1,2}克|[十百千]克以上不满|侦破|破获他人|检举|揭发|每[袋包粒颗]
  # Not the gram of a price or of a purity, the weight of each packet, or one with its wrapping.
  weighed: (?<![元每/])(?<!含量|毛重)(?<!(?:含量|毛重)[为约达计共]){figure}(?!/)
  only_bargained: >-
    [欲想要]~4购买|向~16购[买得]|求购|约定|商[定议]|[谈说讲][好妥定]|议定|承诺|联系~8购买|要求~8买|
    毛重(?!~20净重)|(?:[连含]|(?<!携)带)(?:包装|袋|皮)
  has_weight: '[0-9十百两][余多]?(?:[克g]|千克|公斤|kg)'
  sale_word: 贩卖|出售|卖[给予与]
  drug_goods: '{drug}|晶体|粉末|片剂|药丸|可疑物|疑似物'
  takes_drug: 吸食|吸毒|烫吸|注射|溜冰|[吸抽](?:两?口)?{drug}
  drug_money: 毒赃|(?:贩毒|卖{drug})(?:所得|得来|的[钱款])
  drug_offence: (?:贩卖|运输|制造|走私|非法持有)[、贩卖运输制造]{0,9}毒品罪|贩毒罪|因(?:贩毒|毒品犯罪|(?:贩卖|运输|制造|走私|非法持有){drug})~~24判|(?:毒品犯罪|贩毒|贩卖毒品)的?前科

actor:
  prior_drug_conviction:
    - {when: '{drug_offence}', in: history, of: subject, clause_lacks: 涉嫌}
    - {when: '毒品(?:犯罪的?)?再犯', in: [account, argument, history]}

actions:
  smuggle_drugs, sell_drugs, transport_drugs, manufacture_drugs, hide_drugs_or_proceeds:
    weight:
      - {when: '{weighed}', take: sum, clause_lacks: '{only_bargained}|{not_weighed}'}
      - {when: '{weighed}', take: sum, clause_lacks: '{not_weighed}'}
  possess_drugs:
    weight:
      # What is found is what is left of what was bought, which is told in a round figure.
      - when: '{weighed}'
        take: sum
        clause_lacks: '{only_bargained}|{not_weighed}|(?:购[买得进入]|买[了进来回])~12(?<![0-9.])[0-9]{1,4}[余多]?[克g]'
      - {when: '{weighed}', take: sum, clause_lacks: '{not_weighed}'}
  smuggle_drugs, sell_drugs, transport_drugs, manufacture_drugs, possess_drugs, hide_drugs_or_proceeds:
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
        triazolam: 三唑仑
        alprazolam: 阿普唑仑
        buprenorphine: 丁丙诺啡
        nimetazepam: 尼美西泮
        ghb: 羟基?丁酸
        khat: 恰特草
        caffeine_sodium_benzoate: 安钠咖
        caffeine: (?<![胺和、及])咖啡因
  smuggle_drugs, sell_drugs, transport_drugs, manufacture_drugs:
    times:
      - when: >-
          (?:先后|[共合累]计?|分)约?{number}次|(?<!第){number}次(?:向|贩卖|出售|将|卖|把|以~10元|在~24{sale_word})|
          {sale_word}~16(?<!第){number}次
        clause_lacks: 排出|容留|吸食~4次
      - {when: '[多数]次~24(?:{sale_word}|运输|销售|贩毒)|{sale_word}~16多次', is: {min: 3}}
  sell_drugs:
    to_minor: (?:卖给|出售给|向)~8(?:未成年|\(1[0-7]周?岁)
    buyers:
      - when: >-
          向(?:吸毒人员)?(?:{masked}、{masked}[、和及]{masked}~30|多[人名]~8){sale_word}|
          [卖售]给(?:吸毒人员)?(?:{masked}、{masked}[、和及]{masked}|多[人名])
        is: {min: 3}
  host_drug_use:
    users:
      - '容留~40{number}[人名]'
      - '容留了?{list}(?:吸食|吸毒|注射|[在以用]|一起|共同)'
      - {when: 容留~20多人, is: {min: 3}}
      - '容留了?吸毒人员{list}(?:吸食|吸毒|注射|[在以用]|一起|共同)'
      - {when: '(?:[让供给]|由着|叫来|招呼|邀[约请]?)(?:上述)?{number}[个名位人]', sentence_has: '{takes_drug}'}
      - when: (?:[与让供]|邀[约请]|叫来)(?:吸毒人员|朋友)?(?={masked}){list}(?:一[起同]|共同|吸食|[在到等])
        sentence_has: '{takes_drug}'
      - {when: '(?:三四|四五|五六|六七|七八|八九|十[来几])个?人~6吸|吸[毒食]的~4(?:三四|四五|五六|六七|七八|八九|十[来几])个?人', is: {min: 3}}
    times:
      - {when: '(?:三四|四五|五六|六七|七八|八九|十[来几])[次回]', is: {min: 3}}
      - '(?:先后|共计?|分){number}次|(?<!第){number}次(?:容留|[在与把让叫邀留]|提供|将自己|安排)'
      - {when: '(?:容留|吸食)~30{number}次', take: sum}
      - {when: '多次~40(?:容留|提供场所|[让供]~16吸食)|容留~20多次', is: {min: 3}}
      - {when: '(?:[吸聚]了|(?:[月周年]|星期)[里内]?就?(?:有|[来去]了)){number}[次回](?=[,;])', sentence_lacks: '{sale_word}|买|戒毒'}
      - {when: '日、~10日[、和及]~10日', is: {min: 3}, sentence_has: '{takes_drug}', sentence_lacks: '{sale_word}'}
      - {when: '容留(?!他人吸毒(?:被告|[,:;]))~40吸', take: count}
    user_is_minor: 未成年|[未不]满(?:十[六八]|1[68])周?岁|(?:[(、才仅]|时年|一[个名])(?:1[0-7]|十[一二三四五六七])周?岁
    for_profit: 牟利|收取~6(?:费用|场地费|包[厢间房]费|台费)|每人收取~4元
    penalised_within_two_years:
      when: '[二两]年内~12(?:容留|提供场所)~16(?:行政|拘留)'
      in: [account, argument, history]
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
    account_lacks: 罂粟壳|食品|工业大麻~~40(?:许可|合格)
    split: weight
    further: {times: 0}
    shows: {fault: intent}
  # Money taken and drugs handed over, with no word for a sale.
  - action: sell_drugs
    when: >-
      收(?![取了到]?车费)[了下到取款]~14[元后]~~40(?:递给|给了|塞给|交给|去取|自取)|
      元~4价[格钱]~~24(?:成交|转[手让]|出手|[给递]~8{drug})|转账~8元~~60(?:去取|自取)|
      {defendant}~20与~6交易~4{drug}
    each: episode
    sentence_has: '{drug}|成交'
    sentence_lacks: 购[买得进]|{sale_word}
    account_has: '{drug}'
    split: weight
    further: {times: 0}
    shows: {fault: intent}
  - action: sell_drugs
    when: >-
      联系好?(?:被告人)?{defendant}~4(?:购买|求购|要货)|向(?:被告人)?{defendant}求购|买家~~30(?:出手|成交)|
      帮忙?~6[弄拿买]~~80(?:差价|余款~8归)
    of: named
    each: episode
    account_has: ['{drug}', 交易|毒资|转账|差价|点钱]
    account_lacks: '{sale_word}|交易(?:完|成功|时)|(?:进行|完成)交易|拒绝'
    split: weight
    further: {times: 0}
    shows: {fault: intent}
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
    when: (?:制造|制作|熬[制出成]|提炼|合成|炼制|加工成)出?~6{drug}|(?<![自易])制毒(?!物品|原料|药)
    split: weight
    further: {times: 0}
    yields_to: [sell_drugs]
    shows: {fault: intent}
  - action: smuggle_drugs
    when: >-
      走私~8{drug}|{drug}~~30(?:(?:走私|偷运|携带|夹带|邮寄)~2[入出进]境|[寄带运][进入回到]~2(?:国内|境内|我国|中国))|
      (?:境外|国外)~~24(?:订购|下单|购买)~6{drug}~~60(?:收件|签收|邮[寄包件])
    sentence_lacks: 拒绝
    split: weight
    further: {times: 0}
    yields_to: [sell_drugs]
    shows: {fault: intent}
  - action: transport_drugs
    when: >-
      (?:运输|运送|托运|邮寄)~12{drug}|
      {drug}~~24(?:运[往至到输送回]|带[往回至]~8[省市县]|从~12(?:带[往到]|开[往到])|[寄发]往)|
      (?:携带|体内藏|藏匿)~~16(?:{drug}|于)~~30(?:乘坐|驾|前往)|体内排出|乘坐~~30(?:火车|列车|航班|大巴|客车|长途)|(?:收费|检查)站
    account_has: ['{drug}', '{has_weight}']
    split: weight
    further: {times: 0}
    yields_to: [sell_drugs, smuggle_drugs, manufacture_drugs]
    shows: {fault: intent}
  - action: possess_drugs
    when: >-
      (?:持有|查[获扣出到]|搜[出获]|缴获|收缴|扣押|起获|翻出|藏[有匿放着]|携带|[装放]着)~~40{drug_goods}|
      {drug}~12持有|{drug}~~24(?:[藏塞揣埋][在进入于](?!{masked}的)|替~4(?:存|保管))
    account_has: ['{drug}', '{has_weight}']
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
  - action: host_drug_use
    when: >-
      (?:[让供]|由着|招呼|默许|放任|腾出|叫[到来]|带[到回])~~40{takes_drug}|
      在(?:其|自己)~16[屋房车家店][内里中上]?~24{takes_drug}|吸食~~12[未不没]~2(?:制止|阻止)|
      自己的身份证~12开~6房~~24{takes_drug}
    each: episode
    sentence_has: (?:自己|其|{defendant})~16(?:家|住|[屋房车店]|公寓|包[厢间])|[订开]了?~6(?:房|包[厢间])|腾出|到家里
    sentence_lacks: 报警|举报|不知|趁(?:被告人)?{defendant}|供(?:其|自己|本人)?吸食|{sale_word}
    clause_has: '[让供与给抽]|由着|默许|放任|一[起同]|[制阻]止|叫到'
    account_has: '{drug}'
    account_lacks: 容留
    shows: {fault: intent}
