acts:
  - action: contract_fraud
    when: >-
      (?:签[订定署]|订立|达成)了?~30(?:合同|协议)|(?:租赁|租用|租得|承租|租[了到])~30车|租车|履行合同|承运|(?:合同|协议)约定|货款|保证金~~40(?:工程|合同)|
      赊[购欠销]|先赊|骗购|以租赁为[名由]|工程保证金|配货|虚构~~20分包|一[房车]二卖|融资租赁|分期付款
    account_has: '骗|虚构|谎称|非法占有|逃匿|失去联系|[抵质]押(?:给|变现|借款)|隐瞒|伪造|不知去向|无法联系|挥霍|二卖'
    account_lacks: 利用职务|拖欠~12工资|劳动报酬|虚开|受贿|索要好处|职责|滥用|注册商标|卖淫|林木|投标|传销|保险理赔|盗[窃走]|信用卡|毒品|拘禁|判决书
    clause_lacks: 和解|调解|赔偿|劳动合同|还款协议
    yields_to: [take_public_deposits, withhold_wages]
    displaces: defraud
    shows: {fault: intent, in_contract: true}
    facts:
      intent_to_appropriate: >-
        {means_to_keep}|诈骗|[抵质]押(?:给|变现|借款)|变卖|典当|销赃|私分|用于~6(?:还|个人)|据为己有|(?:未|没有|拒不|不予)~4[退归返]还|
        无法联系|躲[避藏]|二卖|据为已有|冒领|去向不明|不知去向|关机|拒接|拒不退|转售|转卖|私自~4(?:出售|卖)|骗租|抵[债账顶]|顶账|无法履行|个人(?:开销|消费)|[抵质]押|
        拆除~12(?:GPS|定位)|低价~4(?:[销出]售|卖)|卖给他人|冒充~16(?:发[到往货]|交[付货])|
        (?:谎称|冒充|冒用|虚构|伪造|隐瞒)~~100(?:收[取到]|出售|卖给|借[款得]|转[账入]|支付)
      means: {false_identity: '冒用|冒充|虚构~6(?:单位|公司)', false_security: '(?:伪造|虚假|假)~12(?:产权|房产|证明)', abscond: '逃匿|潜逃|更换~6(?:号码|联系方式)|失去联系|失联|躲[避藏]|去向不明|不知去向|关机|拒接|无法联系|关门', other: '{pretends}|[抵质]押|变卖|典当|为[由名]|转[售卖]|冒领|无法履行|一[房车]二卖|非法占有|卖给'}
      amount:
        - {when: '{swindled}', take: sum, clause_lacks: '查获|扣押|的价格|挥霍|用于|[纳付天日]租金|抵押'}
        - {when: '(?:收取|[交缴]纳|打入|转[账入]|汇[款入]|付给|借[款得])~24{figure}', take: sum, clause_lacks: 租金|押金|利息}
        - '{figure}'
  - action: run_pyramid_scheme
    when: 传销|发展~8(?:下线|会员)~~200层级?
    account_has: 层|级
    account_lacks: 拘禁|看守|看管|赌博|人身自由
    displaces: [defraud, contract_fraud]
    shows: {fault: intent}
    facts:
      organises_or_leads: 组织|领导|发展|管理|宣传
      entry_fee: 缴纳|交纳|购买|申购
      paid_by_recruits: 返利|计酬|提成|奖|收益
      induces_recruiting: 发展
      obtains_by_deceit: 骗|为名|幌子|名义
      members: '{number}(?:人|名|个会员)'
      tiers: ['{number}个?[层级]', '层级~4{number}']
