# Age, capacity, office, and how far and with whom an act went.

actor:
  born:
    when: '{defendant}(?:\([^()]{0,40}\))?[,(](?:[^,;\n]{1,12}[,、]){0,3}?(?:{date}出?生|出?生于{date})'
    in: [account, history]
  age:
    - '{defendant}[,(]?(?:[男女][,、])?(?:作案时|案发时|犯罪时|时年|年仅|年满|已满){1,2}{number}周?岁'
    - {when: '(?:作案|案发|犯罪)时~2[未不]满(?:十八|18)周?岁', is: {min: 16, max: 17}, of: subject}
  capacity:
    when:
      diminished: (?:限制|限定|部分)(?:刑事)?(?:责任|行为)能力
      none: 无刑事责任能力
    in: [account, argument, evidence]
    clause_lacks: 被害人
  deaf_and_mute: {when: 系~4聋哑人|又聋又哑, of: subject}
  is_blind: {when: 系盲人, of: subject}
  state_organ_staff: {when: '(?:担任|身为|作为|时任|[系任])~24{public_post}', of: subject, clause_lacks: '冒充|谎称|自称|村民?委|居民?委'}
  in_public_service:
    when: (?:担任|身为|作为|时任|[系任])~24(?:国有|国营|事业单位|卫生院|人民医院|[中小大]学)|协助~8政府|受~10政府~4委托
    clause_lacks: 冒充|谎称|自称

actions:
  any:
    role:
      - when:
          ringleader: 首要分子
          accessory: '[系是属为]从犯|起~3(?:次要|辅助)~3作用'
          principal: '[系是属为]主犯|起~2主要作用'
          coerced: 胁从犯
        of: named
        anywhere: true
      - {when: '伙同|结伙|合伙|合谋|共谋|共同(?:预谋|商议|实施|犯罪|故意)|经~4(?:预谋|商量|商议)后|同案[犯人]|受雇|望风|教唆|纠集', is: joint, anywhere: true, clause_lacks: 吸食|吸毒}
      - {when: '{defendant}(?:[、与和及]|纠集|邀约|邀集|指使)~20\([^()]{0,8}(?:另案|已判|在逃)', is: joint, clause_lacks: 吸食|吸毒|购买|容留}
    is_instigator: {when: '在(?:被告人)?{defendant}的?教唆下|{defendant}~4教唆', anywhere: true, clause_lacks: 吸食|吸毒}
    stage:
      - when:
          desistance: '[系是属]犯罪中止|(?:自动|主动|自行)(?:放弃|停止|中止)'
          preparation: '[系是属]犯罪预备'
          attempt: '[系是属](?:犯罪)?未遂|未能?得逞|未能?得手'
