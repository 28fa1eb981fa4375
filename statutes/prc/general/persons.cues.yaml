# Age, capacity, office, and how far and with whom an act went.

words:
  at_the_time: (?:作案|案发|犯罪|行为|事发|实施~8)(?:[之当]?时|[那当][天日年])
  short_of: '[未不]满|未年满|不[到足]|未达到?'
  a_child: 被害人|幼女|[女男儿幼]童|[女男小]孩|女儿|儿子|(?<!一名)(?<!的)(?<!的[小中])(?<!在校)学生|少女|卖淫|容留|同案|岁的(?:[弟妹哥姐侄孙父母妻朋同]|外甥|[表堂])
  of_age: (?:年龄|的|一[名个]|[为系是已年满仅只有经刚才届达]){0,5}

actor:
  born:
    - when: '{defendant}(?:\([^()]{0,40}\))?[,(]?(?:[^,;\n]{1,12}[,、]){0,3}?(?:[于系]?{date}出?生(?![产意效活])|出?生于{date})'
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
      sentence_has: '{at_the_time}|{defendant}[,(]?{of_age}[尚均还]?(?:时年|{short_of})?(?:{a_number}周?岁|未成年)'
    - when: '已?满(?:十四|14)周?岁?[,、但而]{0,2}尚?(?:{short_of})(?:十六|16)周?岁|(?:{short_of})(?:十六|16)周?岁'
      is: {min: 14, max: 15}
      of: mentioned
      in: [account, argument, evidence, history]
      clause_lacks: '{a_child}'
      sentence_has: '{at_the_time}|{defendant}[,(]?{of_age}[尚均还]?(?:时年|{short_of})?(?:{a_number}周?岁|未成年)'
    - when: '(?:{short_of})(?:十八|18)周?岁|[系是属为]未成年|[尚均还]未成年'
      is: {min: 16, max: 17}
      of: mentioned
      in: [account, argument, evidence, history]
      clause_lacks: '{a_child}'
      sentence_has: '{at_the_time}|{defendant}[,(]?{of_age}[尚均还]?(?:时年|{short_of})?(?:{a_number}周?岁|未成年)'
    - when: '(?:{at_the_time}[,]?{defendant}?|{defendant}){of_age}{number}周?岁|(?:时年|年仅|年满|已满|已经|只有){number}周?岁'
      of: mentioned
      in: [account, argument, evidence, history]
      clause_lacks: '{a_child}'
      sentence_has: '{at_the_time}|{defendant}[,(]?{of_age}[尚均还]?(?:时年|{short_of})?(?:{a_number}周?岁|未成年)'
    - {when: '年[逾过](?:[八九]十|[八九]旬)', is: {min: 75}, of: mentioned, clause_lacks: '{a_child}|的'}
  capacity:
    when:
      diminished: (?:限制|限定|部分)(?:刑事)?(?:责任|行为)能力|(?:责任|行为)能力~6[为属系](?:限制|限定|部分)|尚未完全丧失~4(?:辨认|控制)|(?:辨认|控制)~8能力~2(?:削弱|减弱)
      none: 无刑事责任能力
    of: mentioned
    in: [account, argument, evidence, history]
    clause_lacks: 被害人
  deaf_and_mute: {when: '[系是为属]~4聋哑人?|又聋又哑|聋哑残疾', of: mentioned, in: [account, argument, evidence, history], clause_lacks: 被害人|冒充|假装}
  is_blind: {when: '[系是为属]~2盲人(?!按摩)|双目失明', of: mentioned, in: [account, argument, evidence, history], clause_lacks: 被害人|致|造成}
  state_organ_staff: {when: '(?:担任|身为|作为|时任|[系任])~24{public_post}', of: subject, clause_lacks: '冒充|谎称|自称|村民?委|居民?委'}
  in_public_service:
    when: (?:担任|身为|作为|时任|[系任])~24(?:国有|国营|事业单位|卫生院|人民医院|[中小大]学)|协助~8政府|受~10政府~4委托
    clause_lacks: 冒充|谎称|自称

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
