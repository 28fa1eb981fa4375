words:
  overpowers: '{beats}|暴力|捆绑|按[倒住在]|捂[住嘴]|蒙住|掐|勒[住脖]|搜身|[踢拉拽拖撞]倒|[绑捆][住在]|松绑'
  menaces: 威胁|胁迫|恐吓|持[刀枪械]|[用拿持]~6(?:(?<!剪)刀(?!片)|匕首)|逼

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
    facts:
      means:
        when: {violence: '{overpowers}', threat: '{menaces}', other: '麻醉|迷药|安眠药|抢劫|劫[取得走]'}
        anywhere: true
      harm: {death: '{dies}', serious_injury: '{gravely_hurt}', minor_injury: '{hurt}', slight_injury: 轻微伤}
      with_gun: {when: '持~2枪', account_lacks: '仿真|玩具|假枪'}
      posed_as_police_or_soldier: 冒充~4(?:警察|民警|军人)
  - action: snatch
    when: 抢夺(?!罪|方向盘)|夺[取走得]|抢[走得]|[拽扯]走|飞车|抢~24项链|[夺拽扯][下断过]~12(?:项链|耳环|手机|[挎提]包)
    each: episode
    sentence_has: 不备|不注意|背后|身后|之[际机]|飞车|抢夺~20(?:元|包|项链|手机|财物)|摩托车
    yields_to: [rob]
    shows: {fault: intent}
    facts:
      from_vehicle: 飞车|[驾骑]~16(?:摩托|电动|助力|踏板)车
      vulnerable_victim: 老年(?:人|妇女)|老[人太]|孕妇|怀抱~4[婴孩]|被害人~8[(,](?:[6-9][0-9]|1[0-7])周?岁
