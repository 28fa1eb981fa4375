words:
  armed_service: 武警|民警|警察|哨兵|战士|民兵

actions:
  steal_arms:
    means: {snatching: '抢夺|夺[取走下]|[抢拽][走出]', theft: '盗|窃|偷|顺走'}
    from_authorities: >-
      (?:执勤|公务)用枪|警用手?枪|{armed_service}~~14(?:佩[带戴挂]|腰间|配枪|枪套)|[抢夺盗窃偷][夺取走]?了?{armed_service}~8[枪弹]|
      (?:部队|武装部|派出所|公安局)的?(?:枪[库柜]|弹药库|军械库)
    dangerous_substance: 氰化|剧毒|放射[源性]|砒霜|毒鼠强
    endangers_public: {when: '公共安全|居民|人[群员]密集|丢弃|流[入散]', account_has: '氰化|剧毒|放射[源性]'}
  steal_arms, rob_arms, carry_dangerous_item:
    military_guns:
      when: 军用~4枪|(?<![非仿])制式[手步]枪|自动步枪|冲锋枪|(?<!仿)(?<!仿制)(?:[56]4|77|92|[五六]四|七七)式手枪
      is: {min: 1}
      clause_lacks: 非军用
    powder_guns:
      - {when: '{number}[支把]~~24火药为', account_lacks: 气体}
      - {when: '火药~8(?:动力|能源|动能|发射)|猎枪(?!弹)|火药枪|[火鸟土]铳|[土火]枪|防暴枪|小口径~4枪(?!子?弹)', is: {min: 1}}
    air_guns:
      - {when: '枪支?{number}[支把]|{number}[支把]~6枪', account_has: '气体|气[步手]?枪|铅弹'}
      - {when: '气体~4动力|气[步手]?枪(?![子铅]?弹)', is: {min: 1}}
    military_rounds: {when: '{number}[发枚颗]', clause_has: '(?<!非)军用|[手步]枪子?弹', clause_lacks: 小口径|气|运动}
    air_pellets: {when: '{number}[发枚颗粒]', clause_has: 铅弹}
    other_rounds: {when: '{number}[发枚颗]', clause_has: 猎枪~2弹|霰弹|非军用|运动|小口径}
    explosive: {when: '{figure}', sentence_has: 炸药|黑火药|发射药}
    firework_powder: {when: '{figure}', sentence_has: 烟火药}
    detonators: 雷管~4{number}[枚发个]|{number}[枚发个]~2雷管
    fuse: 导[火爆]索~4{figure}|{figure}~2导[火爆]索
    explosive_devices: {when: '爆炸装置|炸药包|自制炸弹', is: {min: 1}}
    grenades: {when: '手榴弹|手雷', is: {min: 1}}
  carry_dangerous_item:
    controlled_knife: 管制刀具
    other_dangerous_goods: 汽油|酒精(?!含量)|液化气|煤气罐|[硫盐硝]酸(?![钾铵])|剧毒|易燃
    refused_to_hand_over: 拒[不绝]交出
    handed_over_all: 主动交出~6全部|全部~6主动交出
    # The interpretation's list leaves knives and fuel to the court.
    serious:
      - {when: '拒[不绝]交出|[洒泄]漏|泼洒|疏散', account_has: 汽油|液化气|煤气罐|管制刀具}
      - {when: '(?<![0-9])(?:[2-9][0-9]|[1-9][0-9]{2,3})余?把', sentence_has: 管制刀具}

acts:
  - action: steal_arms
    when: (?:抢夺|盗[窃走得]|窃[取得走]|偷[走出])~24(?:[猎手步]枪|枪支|炸药|雷管)
    clause_lacks: '[持用带]~8(?:枪|炸药)|仿真|玩具'
    displaces: snatch
    shows: {fault: intent}
