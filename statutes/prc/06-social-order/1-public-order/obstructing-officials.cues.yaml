words:
  officer: 民警|交警|警察|警官|[协辅]警|执法人员|城管|法警|执行人员|处警人员|执法队员|执行[员法]官?|路政~2员|协管员
  manhandles: '{beats}|暴力|推搡|[抓咬撞踢拖拽掐]|袭击|[扇抡泼]|[推按扑]倒|勒[住脖]|投掷|围攻|{deals_a_blow}|闯卡|冲卡|顶[出开]|[扔砸挠]|[抢撕][夺毁碎]'

acts:
  - action: obstruct_official
    when: >-
      (?:阻[碍挠扰]|妨碍|妨害|抗拒)~16(?:执法|执行职务|(?<!妨害)公务|依法调查)|[持拿]~~20(?:威胁{officer}|对{officer}~4威胁)|
      (?:殴打|踢[打踹]|撞击|推搡|撕扯|袭击|辱骂|拳打|脚踢|[咬抓打踢撞]伤?)了?~4{officer}|
      [将对朝向]~6{officer}~20(?:{beats}|[抓咬撞致]伤|拖行|[推拉拽撞]倒)|{officer}~16被~8(?:打|咬|抓|踢|撞)伤|反抗抓捕|
      {officer}~40遭到?~2{defendant}~12(?:殴打|暴力)
    clause_lacks: 冒充|拨打|打电话|被~4{officer}
    account_has: '{manhandles}|威胁'
    shows: {fault: intent}
  - action: obstruct_official
    when: '[推拽摔踹]倒{officer}|[把将]~4{officer}~8(?:咬|挠|摔|顶)|又抓又咬|[挥抡]着~4(?:刀|棍)|耳光|掐着|泼过去|[闯冲]卡'
    of: subject
    account_has: ['{officer}|[值执][守勤]', '依法|执法|传唤|查[证封]|卡点|检查']
    account_lacks: 冒充|假冒
    shows: {fault: intent}

actions:
  obstruct_official:
    target:
      police: 民警|交警|警察|警官|法警
      official: 执法|城管|执行人?员|工作人员|干部|法官|路政|稽查|监督员|(?:环保|税务|工商|监管|林业|国土|消防)[局所队]?的(?:.个)?[人来]
      auxiliary: '[协辅]警'
    on_lawful_duty: >-
      执法|执行|[出处接]警|[执值][勤守班]|依法|[检调盘排]查|处[理置罚]|传唤|巡[逻查]|劝[阻导离解]|制止|控制|抓[捕获]|带[至离回]|拘留|设卡|查[处酒扣验缉]|
      表明~4身份|出示~6证|亮[了明出]~2(?:证|身份)|民警(?:到场|赶到现场)|路政~12过磅|接~6(?:报警|指令|举报)|调[解处]|整治|拆[除违]|疏导|[暂查]扣|抽检|扣押|查封|治超|维[持护]~4秩序|防控
    violence: '{manhandles}'
    threat: 威胁|恐吓|扬言|相逼|刀~8(?:比划|指着|挥舞)|挥[着舞]~4刀|声称~6就
    slight_injury: 轻微伤|{hurt}
    minor_injury: '{hurt}'
