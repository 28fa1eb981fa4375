words:
  fugitive: 犯罪|涉嫌|在逃|逃犯|通缉|追逃|抓捕|追捕|肇事|杀|[伤捅砍打]|作案|盗|抢|罪

acts:
  - action: harbour_offender
    when: >-
      窝藏(?!赃|毒)|包庇|顶[替包罪]|(?:明知|得知|知道)~~40{fugitive}~~100(?:提供~12(?:住[所处宿]|食宿|资金|现金|路费|处所|车辆)|[藏隐][匿在]|躲藏|逃[匿跑离避往]|资助|收留|居住|送[至到往]|虚假|假证)|
      帮助~12(?:逃[匿跑离避]|躲[藏避])|谎称~12(?:自己|其|本人)~8(?:驾驶|司机|肇事)|作假证|
      告[知诉]被告人{defendant}~~60(?:躲藏|藏匿|逃[跑匿])|得知(?:此事|情况)后~~40提供了?~6(?:住|处所|食宿|资金)
    of: subject
    clause_lacks: (?:让|指使|找人|要求)~12顶|由~6顶
    yields_to: tamper_with_witness
    account_lacks: 赃[物车]|职责|林木|信用卡|通风报信~~40卖淫
    displaces: [injure, kill, steal, rob, drive, pick_quarrel, affray, defraud, sell_drugs, rape]
    shows: {fault: intent}
    facts:
      person_offended: '{fugitive}|事故|法律[责追制]|刑事|判刑|判处'
      # To hide someone from the police, or to lie for them, shows that one knows why they are sought.
      knew_offender: >-
        明知|得知|知道|获[悉知]|知[晓悉]|目睹|告[知诉]|顶[替包罪]|[谎伪]称|包庇|窝藏|(?:为|意[图欲]|使)~20(?:不被~8抓|逃避|开脱|掩盖|减轻罪责)|帮助~16(?:逃[匿跑离避脱]|躲[藏避]|藏匿)|
        [作做]假证|虚假的?(?:证[明言]|供述|陈述)|冒充~6(?:司机|驾驶)|[自亦]称~12驾驶|通风报信|[隐藏][藏匿][于在住]|提供~4(?:隐藏|藏匿|藏身)|指使~8逃
      sheltered: 窝藏|提供|藏[匿在]|躲[藏避]|资助|收留|居住|送[至到往]|帮助~12[逃躲]|转[账帐]|汇款|租[房住]|开房|接[走到]|留宿|隐藏|藏身|路费|生活费|给~12(?:现金|元|手机)|通风报信|指使~8逃
      gave_false_account: 包庇|顶[替包罪]|虚假|假证|[谎伪]称|伪证|冒充|隐瞒|谎报|[自亦]称~12驾驶|掩盖
