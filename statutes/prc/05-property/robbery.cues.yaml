words:
  overpowers: >-
    {beats}|暴力|捆绑|按[倒住在]|捂[住嘴]|蒙住|掐|勒[住脖]|搜身|[踢拉拽拖撞]倒|[绑捆][住在]|松绑|
    猛拍|砸倒|辣椒水|电击|手铐|胶带[缠封]|[打踢]~2[拳脚]
  menaces: 威胁|胁迫|恐吓|持[刀枪械]|[用拿持]~6(?:(?<!剪)刀(?!片)|匕首)|逼|[掏亮抽]出~4(?:刀|匕首|枪)|挥着~2刀
  drugs_victim: 麻醉|迷药|迷[晕倒]|安眠药|三唑仑

actions:
  rob:
    means:
      when: {violence: '{overpowers}', threat: '{menaces}', other: '{drugs_victim}|抢劫|劫[取得走]'}
      anywhere: true
    harm: {death: '{dies}', serious_injury: '{gravely_hurt}', minor_injury: '{hurt}', slight_injury: 轻微伤}
    with_gun: {when: '持~2枪|[掏拔]出~2手枪|开枪', account_lacks: '仿真|玩具|假枪|不[是属]~2枪支'}
    posed_as_police_or_soldier: (?:[冒假][充扮装冒]|[自谎]称)~6(?:警察|民警|公安|军人)
    on_public_transport:
      when: (?:[登乘坐]上|乘坐)~16(?:客车|公交车|公共汽车|列车|大巴|中巴车)~~80乘客|(?:客车|公交车|列车|大巴)[上内]~~30乘客
      sentence_has: '[抢劫]|{menaces}'
      sentence_lacks: '{steals}|扒|下车后'
  snatch:
    from_vehicle: 飞车|[驾骑]~16(?:摩托|(?:电动|助力|踏板)车)
    vulnerable_victim: >-
      老年(?:人|妇女)|老[人太汉]|孕妇|怀抱~4[婴孩]|被害人~8[(,](?:[6-9][0-9]|1[0-7])周?岁|[六七八九]十.?岁的|[七八九]旬

acts:
  - action: rob
    when: >-
      抢劫(?!罪|所得)|打劫|劫[取得走]|(?:刀|匕首|枪)~4[抵架顶]~~60(?:交[出给]|转账|拿走)|
      (?:暴力|捆绑|持刀)~~24[拿搬取搜]走~16(?:现金|手机|财物|元)|
      抢[走得去]?了?(?![救险修先购夺])~30(?:元|现金|手机|包|项链|财物|钱|车)|
      (?:元|现金|手机|包|项链|财物|钱)(?:~6|\([^()]{0,24}\))抢走|(?:{beats}|持刀|威胁)~~40(?:[逼迫]~8交出|搜[身出走])
    each: episode
    tally: times
    clause_lacks: 明知|民警
    sentence_lacks: 不备
    account_has: '[抢打]劫|劫[取得走]|{overpowers}|{menaces}'
    shows: {fault: intent}
  - action: rob
    when: >-
      (?:[掏亮抽]出~4(?:刀|匕首)|挥着~2刀|电击器|捂住嘴|胶带[缠封]|[刀首]~2[抵架顶][住在着]|猛[拍击]~6后脑|砸倒)~~50
      (?:[搜翻转揣捞摘拿]走|撸下|抓进|逼~4转账)|{drugs_victim}~~24昏[睡迷]~~16[摘拿取搜]走|
      [打踢]~4[拳脚]~~24[包机链]夺
    each: episode
    tally: times
    account_has: 元
    account_lacks: 欠|债|纠纷|争[执吵]|杀|赎金|盗|{defendant}(?:夫妇)?(?:的住|家|被[打捆绑])
    yields_to: [kidnap]
    shows: {fault: intent}
  - action: snatch
    when: 抢夺(?!罪|方向盘)|夺[取走得]|抢[走得]|[拽扯]走|飞车|抢~24项链|[夺拽扯][下断过]~12(?:项链|耳环|手机|[挎提]包)
    each: episode
    sentence_has: 不备|不注意|背后|身后|之[际机]|飞车|抢夺~20(?:元|包|项链|手机|财物)|摩托车
    yields_to: [rob]
    shows: {fault: intent}
  - action: snatch
    when: >-
      (?:一把|猛地|冷不防|突然|伸手|用力)(?:夺[过下]|扯[下断]|抽走|抓过|拽[下断走]|拉走)~16(?:[包链袋钱元]|手机|耳环)|
      (?:试戴|趁~12)~~30(?:拔腿|抓起|抱起)~12(?:冲出|狂奔|就跑|跑出)
    each: episode
    account_has: [元, '[跑逃奔]|冲出|撒腿']
    account_lacks: 民警~8执|争[执吵]|纠纷|付[完清款]|结完?账
    yields_to: [rob]
    shows: {fault: intent}
