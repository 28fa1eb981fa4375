words:
  officer: 民警|交警|警察|警官|[协辅]警|执法人员|城管|法警|执行人员|处警人员|执法队员
  manhandles: '{beats}|暴力|推搡|[抓咬撞踢拖拽掐]|袭击|[扇抡泼]|[推按扑]倒|勒[住脖]|投掷|围攻'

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
    facts:
      target: {police: 民警|交警|警察|警官|法警, official: 执法|城管|执行人员|工作人员|干部|法官, auxiliary: '[协辅]警'}
      on_lawful_duty: >-
        执法|执行|[出处接]警|[执值][勤守班]|依法|[检调盘排]查|处[理置罚]|传唤|巡[逻查]|劝[阻导离解]|制止|控制|抓[捕获]|带[至离回]|拘留|设卡|查[处酒扣验缉]|
        表明~4身份|出示~6证|接~6(?:报警|指令|举报)|调[解处]|整治|拆[除违]|疏导|[暂查]扣|维[持护]~4秩序|防控
      violence: '{manhandles}'
      threat: 威胁|恐吓|扬言
      slight_injury: 轻微伤|{hurt}
      minor_injury: '{hurt}'
