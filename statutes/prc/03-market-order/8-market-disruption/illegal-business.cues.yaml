words:
  # What was sold and what was seized unsold both count towards the turnover.
  sold_or_seized: (?:已经?[销售卖]|销售总?金?额|价值|货值)~12{figure}
  whole_turnover: 经营总?[数金]?额|涉案总?[价金数][值额]
  no_papers: >-
    (?:许可证|烟草证|批文|手续|牌照|资质)[也都]?没(?:有|办|批)|没有?(?:批文|牌照|证(?![据人明实券]))|没经~8批准

acts:
  - action: run_illegal_business
    when: (?:销售|出售|贩卖|收购|购[进买]|经营|运输|倒卖|查获|缴获|批发)~~40(?:卷烟|香烟|烟草|烟叶|烟丝)
    account_has: 专卖|准运证|假烟|伪劣卷烟|烟草证
    account_lacks: 卷烟机|制假
    yields_to: [steal, conceal_proceeds]
    displaces: [sell_counterfeit_goods, counterfeit_trademark]
    shows: {fault: intent, trade: tobacco}
  - action: run_illegal_business
    when: >-
      非法经营|非法从事|(?:未~4取得|未经|无|没有)~30(?:许可|批准|资质)~~60(?:经营|销售|从事|屠宰|出售|售卖|批发)|
      (?:POS|pos)机~~60套[现取]|买卖外汇|外币~~30(?:兑换|汇兑)|[兑汇][换兑]外[币汇]|(?:销售|出售)~2六合彩
    account_has: 食用?盐|工业盐|药品|证券|期货|外[汇币]|套现|套取现金|结算|柴油|汽油|成品油|烟花|生猪|出版物|彩票|六合彩|危险化学品
    yields_to: [take_public_deposits, fundraising_fraud, defraud]
    shows: {fault: intent}
    facts:
      trade:
        card_cashing: 套现|套取现金
        forex: 外[汇币]
        securities: 证券|期货
        salt: 食用?盐|工业盐
        medicine: 药品
        lottery: 彩票|六合彩
        illegal_publications: 出版物
        food_inputs: 生猪
        restricted_goods: 柴油|汽油|成品油|烟花|危险化学品
        payment_settlement: 结算
  - action: run_illegal_business
    when: >-
      没办烟草证~~30[卖批销]|空刷信用卡|私下替~2人兑?换~2(?:港币|美元|外[币汇])|私宰生猪|有偿荐股|
      (?:证照~2没有|无证)~~40卖[汽柴]油
    of: named
    account_lacks: 职责
    yields_to: [take_public_deposits, fundraising_fraud, defraud]
    shows: {fault: intent}
  - action: run_illegal_business
    when: 有偿删帖|删除~6(?:负面|帖)~~16(?:收[取费]|获利)
    shows: {fault: intent, trade: paid_posting}

actions:
  run_illegal_business:
    trade:
      tobacco: 卷烟|香烟|烟草|烟叶|烟丝|[真假]烟|烟弹
      forex: 外[币汇]|汇兑|换汇|(?:换|买卖)~2(?:港币|美元)
      paid_posting: 删帖|删除~6(?:负面|帖)
      restricted_goods: 笑气|一氧化二氮|燃气|液化气|[汽柴]油
      card_cashing: 空刷|刷信用卡~2[套换]
      securities: 荐股|配资
      food_inputs: 私宰
    against_state_rules: >-
      {unlicensed}|虚构交易|假冒|假烟|伪劣|走私|地下|私[彩设宰下]|六合彩|删[除帖]~8(?:负面|帖|文章)|
      查获~~40(?:卷烟|香烟|烟[叶丝草弹])|(?:卷烟|香烟|烟[叶丝草弹])~~60查获|
      没[有办]~10(?:许可证|烟草证|资质|牌照)|证照~2没有|(?:没有|无)真实~2交易|空刷|{no_papers}|虚构买卖|假装消费
    turnover:
      - when: '{sold_or_seized}'
        take: sum
        account_has: ['已经?[销售卖]', '查[获扣]']
        account_lacks: '{whole_turnover}'
        clause_lacks: 购[进买]
      - (?:{whole_turnover}|销售总?[金总]?额|价值|货值|共计|合计|总额)~14{figure}
      - '{figure}'
    gains: '{gained}'
    salt_weight: '{figure}~4食用?盐|[食工][用业]?盐~8{figure}'
    serious: 情节严重
    disruptive_trade: 严重扰乱~6市场秩序
