# Age, capacity, office, and how far and with whom an act went.

words:
  at_the_time: (?:作案|犯下?本?案|案发|犯罪|行为|事发|[下动]手|肇事|案件?发生|实施~8)(?:[之当]?时|[那当][天日年晚]|期间)|[当其彼那]时
  short_of: '[未不]满|未年满|不[到足够]|未[达到]到?|没有?[满到]|差~6才?满'
  a_child: 被害人|幼女|[女男儿幼]童|[女男小]孩|女儿|儿子|(?<!一名)(?<!的)(?<!的[小中大])(?<!在校)学生|少女|卖淫|容留|同案|证人|子女|[弟妹哥姐侄][弟妹哥姐子女]|岁[起时那]|岁的(?:[弟妹哥姐侄孙父母妻朋同]|外甥|[表堂])
  of_age: (?:年[龄纪]|实际|[现今]年|一[名个]|[的为系是属已年满仅只有经刚才届达还过在时]){0,6}
  own_age: '{at_the_time}|{defendant}[,(]?{of_age}[尚均还]?(?:{short_of}|超过)?(?:{a_number}周?岁|未成年)'
  serves_as: 担任|身为|作为|(?:{defendant}|其)[,(]?[时原现]任|(?<![时原现主责信])任(?![何务])|(?<![联关])系
  is_the_defendant: ~12(?:的|即|被告人){1,2}{defendant}
  no_official: 冒充|[谎自冒]称|虚构|非国家|司机|(?:公司|[厂矿]长)~16党委
  village_post: 村(?:民?委|两委|党?[总支]|的?村?支部|主任|书记|文书|会计|干部|民?小?组)|居民?委|社区~6(?:书记|主任|[组队]长|委员)
  # 西安市长安区 names no mayor.
  organ_post: >-
    (?:{public_post}(?!(?<=[市县区镇乡]长)(?:[沙春治江宁乐葛岭兴丰寿清垣]|安[区镇县]))|
    (?:文明|综治|计生|扶贫|信访|民政|党政)办~8(?:主任|[科人]员)|(?:人社|民政|司法|工商|税务)所~4所长)
  service_post: >-
    (?:国有(?![^,;]{0,4}土地|控股|参股)|国营|事业单位|卫生院|(?:人民|中心|[县市区]中)医院|储备库|
    (?:[中小大]学|[一二三四五]中)~14(?:[校院处科]长|主任|书记|会计|出纳)|(?:农技|农机|畜牧|兽医|水[利管]|土肥|防疫)~4站~4(?:站长|会计|出纳))
  village_officer: '{defendant}[^;受找向]{0,12}(?:任|系|[作身]为)~24{village_post}|{village_post}~4(?:被告人)?{defendant}'

actor:
  born:
    - when: '{defendant}(?:\([^()]{0,40}\))?[,(]?(?:[^,;\n]{1,12}[,、]){0,3}?(?:(?:[于系]|公历)?{date}出?生(?![产意效活])|出?生于{date}|生日[为是]?{date})'
      in: [account, history]
      clause_lacks: '{a_child}'
    - {when: '(?:出生(?:日期|时间|年月日?)[为是系:]{0,2}|出生于){date}', of: mentioned, in: [account, argument, evidence, history], clause_lacks: '{a_child}'}
  age:
    - {when: '{defendant}[,(]?(?:[男女][,、])?(?:{at_the_time}|时年|年仅|年满|已满){1,2}{number}周?岁(?![,、]?{short_of}|的)', in: [account, argument, evidence, history]}
    - when: '(?:{short_of})(?:十四|14)周?岁'
      is: {max: 13}
      of: mentioned
      in: [account, argument, evidence, history]
      clause_lacks: '{a_child}'
      sentence_has: '{own_age}'
    - when: '已?满(?:十四|14)周?岁?[,、但而]{0,2}尚?(?:{short_of})(?:十六|16)周?岁|(?:{short_of})(?:十六|16)周?岁'
      is: {min: 14, max: 15}
      of: mentioned
      in: [account, argument, evidence, history]
      clause_lacks: '{a_child}'
      sentence_has: '{own_age}'
    - when: '(?:{short_of})(?:十八|18)周?岁|[系是属为]于?未成年|[尚均还并](?:未|没有?)成年'
      is: {min: 16, max: 17}
      of: mentioned
      in: [account, argument, evidence, history]
      clause_lacks: '{a_child}'
      sentence_has: '{own_age}'
    - when: '(?:{at_the_time}[,]?{defendant}?|{defendant}){of_age}{number}周?岁|(?:时年|年仅|年满|已满|已经|只有){number}周?岁'
      of: mentioned
      in: [account, argument, evidence, history]
      clause_lacks: '{a_child}'
      sentence_has: '{own_age}'
    - {when: '年[逾过](?:[八九]十|[八九]旬)|年近九[十旬]|[八九]旬(?:老|高龄)|超过(?:七十五|75)周?岁', is: {min: 75}, of: mentioned, clause_lacks: '{a_child}|的'}
  capacity:
    when:
      diminished: (?:限制|限定|部分)(?:刑事)?(?:责任|行为)能力|(?:责任|行为)能力~6(?:[为属系](?:限制|限定|部分)|受限|不完[全整])|尚?未完全丧失~4(?:辨认|控制)|(?:辨认|控制)~8能力~4(?:[削减]弱|下降|降低|受损|不完[全整])|负(?:部分|限定)刑事责任
      none: 无刑事责任能力
    of: mentioned
    in: [account, argument, evidence, history]
    clause_lacks: 被害人
  deaf_and_mute: {when: '聋哑(?!学校)|[又既]聋[又且]哑|不能听~3不能[言说]|听力[、和及]?言语~4残疾', of: mentioned, in: [account, argument, evidence, history], clause_lacks: 被害人|冒充|假装|组织|利用|母亲|父亲|妻子}
  is_blind: {when: '[系是为属(]~2盲人(?!按摩)|(?:双目|[双两]眼|自幼|天生|先天性?)均?(?:失明|全盲)|全盲', of: mentioned, in: [account, argument, evidence, history], clause_lacks: 被害人|致|造成}
  state_organ_staff:
    - {when: '{serves_as}~30{organ_post}', of: subject, clause_lacks: '{no_official}|{village_post}'}
    - {when: '{defendant}在~24(?:[^书邮药]局|政府|法院|检察院|管委会)~8(?:工作|任职)期间', clause_lacks: '{no_official}'}
    - {when: '(?:时任|身为|担任|作为)~30{organ_post}{is_the_defendant}', clause_lacks: '{no_official}|{village_post}'}
  in_public_service:
    - {when: '{serves_as}~30{service_post}', of: subject, clause_lacks: '{no_official}|民办|私立'}
    - {when: '(?:时任|身为|担任|作为)~30{service_post}{is_the_defendant}', clause_lacks: '{no_official}|民办|私立'}
    - {when: '协助~12政府|受~12(?:政府|国家机关)~4委[托派]', clause_lacks: '{no_official}'}
    # A village officer is in public service only while handling the state's money.
    - when: (?:虚报|套取|截留|冒领|骗取|挪用)~20(?:国家|政府|财政|扶贫|救灾|退耕还林|危房改造|低保)
      account_has: ['{village_post}', '{used_post}']

actions:
  any:
    role:
      - when:
          ringleader: 首要分子
          accessory: '(?:[系是属为]于?|构成)从犯|起~3(?:次要|辅助)~3作用'
          principal: '[系是属为]于?主犯|起~2主要作用'
          coerced: 胁从犯
        of: named
        anywhere: true
        in: [account, argument, evidence]
      # One who only works for another in the offence may or may not be found an accessory.
      - when: 受雇|受~24(?:雇佣|雇请|指使|聘)|被~8雇[佣请]|[担任做当]~6(?:打工|小工|搬运工)
        is: [joint, accessory]
        of: subject
        anywhere: true
        account_lacks: 交通事故
      - {when: '伙同|结伙|合伙(?!经营|做|人|投资|企业)|合谋|共谋|共同(?:预谋|商议|实施|犯罪|故意)|经~4(?:预谋|商量|商议)后|同案[犯人]|受雇|望风|教唆|纠集', is: joint, anywhere: true, clause_lacks: 吸食|吸毒}
      - {when: '{defendant}(?:[、与和及]|纠集|邀约|邀集|指使)~20\([^()]{0,8}(?:另案|已判|在逃)', is: joint, clause_lacks: 吸食|吸毒|购买|容留}
      - {when: 从犯|次要~3作用|辅助作用, is: accessory, of: named, in: defence, anywhere: true}
    harm_done_before_desisting: {when: '轻微?伤|重伤', account_has: '中止|放弃|停止'}
    in_criminal_group: {when: 犯罪集团, anywhere: true}
    is_instigator: {when: '在(?:被告人)?{defendant}的?教唆下|{defendant}~4教唆', anywhere: true, clause_lacks: 吸食|吸毒}
    stage:
      - when:
          desistance: '[系是属]犯罪中止|(?:自动|主动|自行)(?:放弃|停止|中止)'
          preparation: '[系是属]犯罪预备'
          attempt: '[系是属](?:犯罪)?未遂|未能?得逞|未能?得手|[因而]未遂|意志以外的?原因'
      - {when: 未遂, is: attempt, in: defence, anywhere: true}
