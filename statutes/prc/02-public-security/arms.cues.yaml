words:
  gun: 枪支|[猎气手步火鸟土长短钉砂]枪|火铳|鸟铳|土铳|枪[形状]物|气步枪|仿真枪
  munition: '{gun}|子弹|铅弹|弹药|炸药|雷管|黑火药|爆炸物|导火索|烟火药'
  powder_gun: 猎枪|火药枪|[火鸟土]铳|[土火砂鸟]枪
  # The gas of burning powder does not make an air gun.
  by_air: (?<!火药)(?<!燃烧)(?<!产生的)气体|气[步手]?枪|气动|压缩空气

actions:
  deal_in_dangerous_substance:
    substance: {banned_rodenticide: 毒鼠强|氟乙酰胺|氟乙酸钠|毒鼠硅|甘氟, toxic: 氰化|剧毒|琥珀胆碱}
    traded: 购[买得进]|买卖|出售|贩卖|销售|卖给
    stored: 储存|存放
    unauthorised: '{unlicensed}'
  deal_in_arms, possess_arms:
    unauthorised: '{unlicensed}|查[获处]|[收缴起][缴获]|扣押|搜出|[藏购捡]|留着防身|自制|改[制装]|仿制|挡获|上交|存放|借[给用]|质押|认定为枪支|元的价格|查[扣出]|追缴|没[经有]~6(?:审批|手续|[枪可]证)|私[开造制]|网购|通过(?:QQ|微信)|花~8元~12买'
    military_guns:
      - {when: '{number}[支把]~10(?<!非)军用~5枪(?![弹子])|(?<!非)军用~5枪支?{number}[支把]', clause_lacks: 非军用}
      - {when: '军用~5枪(?!子?弹)|(?<![非仿])制式[手步]枪(?!子?弹)', is: {min: 1}, clause_lacks: 非军用}
    powder_guns:
      # The total of the guns seized is not what each of several hunters kept.
      - {when: '各自?(?:携带|持有?|拥有|带)了?[一1][支把]', is: {min: 1}, account_has: 火药, account_lacks: 制造|买卖|出售}
      - 其中~2{number}[支把]~12火药
      - (?![一1][支把]){number}[支把][^,;、支把和及]{0,14}以火药
      - {when: '{number}[支把]~~24火药', account_lacks: '{by_air}'}
      - (?![一1][支把]){number}[支把](?:[单双]管|自制)?{powder_gun}|{powder_gun}(?![一1][支把]){number}[支把]
      - {when: '火药~8(?:动力|能源|动能|发射)|猎枪|火药枪|[火鸟土]铳|射钉[枪器]|小口径|[土火]枪|左轮|仿~6式|仿[五六56][四4]|[自改]制~4手枪', is: {min: 1}}
    air_guns:
      - 其中~2{number}[支把]~12(?:{by_air})
      - when: (?![一1][支把])(?<![0-9管]){number}[支把](?!枪管)
        clause_lacks: 火药|{powder_gun}|射钉|不能|[零配部散]件
        account_has: '{by_air}|仿真枪'
      - {when: '均~24(?:枪支|气体)|各[一1][支把]|[一1][支把]~16[和及与、]~2[一1][支把]', is: {min: 2}, account_has: '{by_air}|仿真枪', account_lacks: 火药}
      - {when: '{by_air}', is: {min: 1}}
    military_rounds: {when: '{number}[发枚颗]', sentence_has: '(?<!非)(?:军用|制式)|[步手机]枪子?弹', clause_lacks: 猎枪弹|气枪|射钉}
    air_pellets: {when: '{number}[发枚颗粒]', sentence_has: 铅弹}
    other_rounds: {when: '{number}[发枚颗]', sentence_has: 猎枪弹|非军用|运动}

acts:
  - action: deal_in_arms
    when: >-
      (?:制造|制作|改[装制造][成了为]|将~20改装|组装(?!的)|拼装成|改出|卖出|买[下来得]|购[买得进](?!的|~8射钉)|买卖|出售|售卖|贩卖|销售|卖给|运输|邮寄|储存|存放)~30{munition}|
      {munition}~~24(?:出售|贩卖|卖给|卖与|运[至往到输]|邮寄)|(?:炸药|雷管)~8藏[于在匿]
    account_has: 鉴定|检验|炸药|雷管|击发|威力|[买卖][下出]~8枪
    account_lacks: 濒危|猎捕|赌博|凭~16许可证
    clause_lacks: 枪~20存放|存放~20枪
    shows: {fault: intent}
    facts:
      manufactured: 制造|制作|改[装制造出]|[组拼]装|[配焊制做]成|[配研]制|加工
      traded: 购[买得进入]|买卖|出售|售卖|贩卖|销售|卖[给出与]|买[下了来得到]|转手|元~10换得
      transported: 运输|运[至往到回送]|从~12带到
      mailed: 邮寄
      stored: 储存|存放|堆[放在]|囤|(?:炸药|雷管|火药)~20藏|藏~20(?:炸药|雷管|火药)
      explosive:
        - {when: '{figure}', sentence_has: 炸药|黑火药}
        - {when: '(?:成品|总?药量|净重)~4{figure}', account_has: 炸药|黑火药}
      firework_powder:
        - {when: '总药量~4{figure}', account_has: 烟火药}
        - {when: '{figure}', sentence_has: 烟火药}
      fuse: 导[火爆]索~4{figure}|{figure}的?导[火爆]索
      detonators: 雷管~4{number}[枚发个]|{number}[枚发个]~2雷管
  - action: possess_arms
    when: (?:持有|私藏|藏[匿有放于在]|捡[到得]|查获|搜出|扣押|收缴|缴获|查扣|起获|发现|携带|存放|保管)~~40(?:{gun}|子弹|铅弹)|{gun}~~24(?:藏|[存寄]放|放[在于置]|押在)|放着~10{gun}|私自带回~10子弹
    account_has: 鉴定|检验|动力|非法持有|枪支|击发|枪证|上交
    yields_to: [deal_in_arms]
    until: 查[获处]|搜出|扣押|[收上起]缴|[缴起]获|上交
    shows: {fault: intent}
