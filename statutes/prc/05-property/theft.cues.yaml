words:
  steals: (?<![被防失])(?:盗[走得取窃割出去]|窃[得取走]|行窃|顺走|偷[走得窃取出了盗拿开]|扒[窃得走])(?!罪|案|所得|来的|得来|的(?:赃|[^,;]{0,6}车))
  worth: (?:价值|价格|估价|总值|现金|人民币|[骗窃盗抢][得取走]~20|内有|共计|合计){about}{figure}|{figure}(?:现金|人民币)|(?<=元[、和及]){figure}|取[款现走出]{about}{figure}

actions:
  steal, rob, snatch:
    value:
      - {when: '{worth}', take: sum, clause_lacks: '{resold}|查获|扣押|缴获|存入|剩余|损毁|每[公斤克吨米件箱条瓶]|单价'}
      - {when: '{worth}|(?:所得|赃)款{figure}', take: sum, clause_lacks: '{resold}'}
    times:
      - '(?:盗窃|作案|抢劫|抢夺|扒窃){number}[次起]|先后{number}次'
      - {when: '多次~20(?:盗|窃|抢)', is: {min: 3}}
    in_home: 入户|入室|(?:进入|潜入|翻入|溜入|闯入|窜入|撬开|窜至|钻入)~24(?:家|住宅|住处|卧室|出租[屋房]|住房|屋内)(?![属具电禽])
  steal:
    pickpocketing: 扒[窃得走]|(?:口袋|衣兜|裤兜|[衣裤]袋|挎包|背包|随身)~3[内里中]~24{steals}(?<!室)
    carried_weapon: 携带~6(?:凶器|匕首|管制刀具|砍刀|弹簧刀)
    from_patient: 医院~~30(?:病房|病人|患者)
    violence_on_the_spot: 为~2(?:抗拒抓捕|逃脱|逃跑|脱身|挣脱|窝藏赃物|摆脱)~~30(?:{beats}|威胁|暴力|冲撞)|(?:暴力|持刀)~4(?:抗拒抓捕|拒捕)
    to_keep_loot_or_escape: 为~2(?:抗拒抓捕|逃脱|逃跑|脱身|挣脱|窝藏赃物|摆脱)|抗拒抓捕|拒捕
    stage: {when: '未能?(?:盗|窃|偷)[得到取]', is: attempt}

acts:
  - action: steal
    when: '{steals}|未能?(?:盗|窃|偷)[得到取]'
    each: episode
    tally: times
    clause_lacks: 明知|怀疑|系~8{steals}|他人{steals}的|涉嫌
    yields_to: [embezzle_from_employer]
    shows: {fault: intent}
