words:
  cleared_the_place: 疏散|撤离|撤[到至出]|逃散|清场|秩序~4混乱
  stopped_its_work: 停[业课产诊工]|(?:停止|暂停|中断|中止)~2(?:营业|办公|上课|生产|经营)
  called_out: >-
    (?:出动|调集|抽调|调派|组织|派出)~16(?:警力|民警|特警|武警|消防)|[排搜]爆|应急(?:预案|处置|响应|监测)|封[锁控]|(?:特警|消防|警方|民警)~16(?:排查|搜[查索])

actions:
  plant_hoax_substance, spread_false_alarm:
    gravely_disruptive: 严重扰乱了?~8秩序
  plant_hoax_substance:
    gravely_disruptive: '{cleared_the_place}|{stopped_its_work}|{called_out}|恐慌|隔离观察|供水中断|封闭了?~4楼'
  spread_false_alarm:
    fabricated: >-
      编造|捏造|虚构|杜撰|编[写的]|谎[称报]|(?:[声自]称|扬言|高喊|[,并]称)~24(?:[放装有埋带]了?~8(?:炸[弹药]|爆炸物)|要炸|引爆)
    knew_false: 明知~~40(?:虚假|编造|不实|是假|谣言)
    crowded_place_disrupted: '{cleared_the_place}'
    institution_halted: '{stopped_its_work}'
    emergency_response: '{called_out}'
    transport:
      interrupted: 备降|返航|迫降|(?:列车|地铁|客船)~8(?:停运|中断运行)
      affected: (?:航班|飞机|列车|班次)~12(?:延误|晚点|推迟|取消)
    loss: '损失~10{figure}'

acts:
  - action: spread_false_alarm
    when: (?:谎[称报]|编造|虚构|捏造)~~24(?:炸[弹药]|爆炸物|恐怖袭击)
    of: subject
    account_lacks: 索[要取]|勒索|敲诈|抢|劫|[逼胁]迫|威[逼胁]|骗[取得]|[购买运储]~4炸药
    displaces: [cause_explosion, pick_quarrel]
    shows: {fault: intent, subject: terror, spread: true}
