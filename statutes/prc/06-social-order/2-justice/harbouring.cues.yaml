words:
  fugitive: 犯罪|涉嫌|在逃|逃犯|通缉|追逃|抓捕|追捕|肇事|杀|[伤捅砍打]|作案|盗|抢|罪
  learns: 明知|得知|知道|获[悉知]|知[晓悉]|听说|心知肚明|在清楚
  owns_up: (?:[说称]|讲[了述])~8(?:[捅砍杀撞打][了死伤成]|把人[捅砍杀撞打]|犯了?事|出事|警察~4[找抓])|经过~2[讲告]
  gives_refuge: >-
    提供~12(?:住[所处宿]|食宿|饮食|处所|[隐藏][藏匿身]|生活[费用]|路费)|[藏隐][匿藏][于在]|躲藏|藏身|收留|留宿|住处|租[房住]|生活[费使用]|
    逃[匿跑离往]|[逃躲]避~8(?:[抓追]捕|侦查|处罚|追究|制裁|打击)|潜逃|外逃
  turns_in: 送[至到往]~6(?:派出所|公安)|陪同~12(?:投案|自首)
  takes_the_blame: >-
    顶[替包罪]|[谎伪自]称~12(?:自己|其|本人|是)~10(?:驾驶|司机|肇事|所为|[打砍捅]伤)|(?:冒充|假冒)~6(?:肇事|司机|驾驶[员人]|作案|嫌疑人)|
    (?<!制)[作做]了?假证(?![件人])|车是自己[开驾]|[顶扛揽]下来

acts:
  - action: harbour_offender
    when: >-
      窝藏(?![赃毒、])|包庇|{takes_the_blame}|
      {learns}~~40{fugitive}~~100(?:{gives_refuge}|提供~12(?:资金|现金|车辆)|[藏隐][匿在]|逃避|资助|居住|送[至到往]|虚假|假证|谎言)|
      {learns}~~60仍~~50(?:[藏隐][匿藏][于在]|躲藏|留宿|逃[匿跑]|带[至到]~8住)|
      {learns}~30(?:在逃|逃犯|通缉|[抓追]捕|追逃|犯罪嫌疑人)~~80(?:提供|转[账帐]|汇款|购买|安排)|
      帮助?~12(?:逃[匿跑离]|躲藏|[逃躲]避~8(?:[抓追]捕|侦查|法律|刑事))|为了?[使让帮]~16(?:[逃躲]避|不[被受]~8(?:抓|追究))~~60(?:虚假|假证|谎称|提供)|
      为~12提供~4[隐藏][藏匿身]|收留~6(?:在逃|逃犯)|得知(?:此事|情况)后~~40提供了?~6(?:住|处所|食宿|资金)
    of: subject
    clause_lacks: (?:[让找叫请]|指使|安排|(?<!的)要求)(?!被告人)~12[顶扛]|(?:让|指使|(?<!的)要求)~12顶|由(?!被告人)~6顶
    sentence_lacks: 赃[物车款]|犯罪所得|二维码|走账|户口|{turns_in}
    yields_to: tamper_with_witness
    account_lacks: 赃[物车]|职责|通风报信~~40卖淫
    displaces:
      [injure, kill, steal, rob, drive, pick_quarrel, affray, defraud, sell_drugs, rape, contract_fraud, extort,
       confine, set_fire, fell_trees, run_illegal_business]
    shows: {fault: intent}
  # The clause that tells of the news has the offender for its subject.
  - action: harbour_offender
    when: (?<=告[知诉])了?(?:被告人)?{defendant}~~70(?:躲[藏避]|[藏隐]匿|逃[跑匿离]|送[至到往走])|(?<=由被告人){defendant}(?:顶[替包罪]|接应逃)
    of: named
    sentence_lacks: '{turns_in}'
    account_has: '{fugitive}'
    account_lacks: 赃[物车]|职责
    yields_to: tamper_with_witness
    displaces: [injure, kill, steal, rob, drive, pick_quarrel, affray, defraud]
    shows: {fault: intent}
  # The offender tells of the crime, or comes straight from it, and is then hidden or sent away.
  - action: harbour_offender
    when: '[把将][他她其]~2(?:藏[在到进]|送[到往]外[省地])|绕开~2(?:卡[口点]|检查站)|安排[他她其]~2[住躲][进到在]|送[他她其]~10躲'
    of: subject
    account_has: '{owns_up}|[捅砍杀撞打]死|[捅砍打]成重伤|通缉|追逃'
    account_lacks: 尸|赃
    displaces: [injure, kill]
    shows: {fault: intent}

actions:
  harbour_offender:
    person_offended:
      when: '{fugitive}|事故|法律[责追制]|刑事|判[刑处决]|立案|醉酒驾|骗|撞死|偷|贩毒|赌场'
      in: [account, argument, history]
    # To hide someone from the police, or to lie for them, shows that one knows why they are sought.
    knew_offender: >-
      {learns}|目睹|告[知诉]|{takes_the_blame}|[谎伪]称|包庇|窝藏|(?:为|意[图欲]|使|以)~20(?:不被~8抓|[逃躲]避|开脱|掩盖|减轻罪责)|
      帮助?~16(?:逃[匿跑离避脱]|躲[藏避]|藏匿)|虚假的?(?:证[明言]|供述|陈述)|[自亦]称~12驾驶|通风报信|[隐藏][藏匿][于在住]|
      提供~4[隐藏][藏匿身]|指使~8逃|收留~6(?:在逃|逃犯)|接应~4逃|
      {owns_up}|劝~4(?:自首|投案)|绕开~2(?:卡[口点]|检查站)|为了?不让~6(?:坐牢|被抓)|[死伤]人?后~4(?:求助|投奔)|编瞎话
    sheltered: >-
      窝藏|提供(?!了?~6(?:虚假|假证))|藏[匿在]|躲[藏避]|资助|收留|居住|送[至到往走]|帮助?~12[逃躲]|转[账帐]|汇款|租[房住]|开房|接[走到应]|留宿|隐[藏匿]|
      藏身|路费|生活费|给~12(?:现金|元|手机)|通风报信|指使~8逃|(?:驾[车驶]|开车)~30[载带送搭]~16逃|带[至到]~12(?:住|家中)|
      安排~6[住躲]|吃住|躲进|送去?饭|拿出~8元
    gave_false_account: 包庇|{takes_the_blame}|虚假|假证|[谎伪]称|伪证|冒充|隐瞒|谎[报言]|[自亦]称~12驾驶|掩盖|一口咬定|编造|瞎话
