acts:
  - action: impersonate_official
    when: (?:冒充|假冒|[谎自假]称|[扮装][成作]|假[扮装]|说自己是)~16(?:警察|民警|公安|交警|刑警|特警|派出所|纪委|检察|法官|国家机关|政府~4人员|执法人员)
    clause_lacks: 接受|[向到]~10(?:公安|交警)|被他人
    account_lacks: 电信|话务|抢走|抢劫|认识|找关系
    displaces: [defraud, extort]
    shows: {fault: intent}
  # A false civil post is often only the means of a fraud, so the fraud is not displaced.
  - action: impersonate_official
    when: (?:冒充|假冒|[扮装][成作]|假[扮装])~16(?:国家工作人员|监管局|消防|城管|(?:[局厅]|政府|财政部)~6(?:工作人员|干部|[局处科]长|领导))
    clause_lacks: 被他人
    account_lacks: 电信|话务|认识|找关系
    shows: {fault: intent}

actions:
  impersonate_official:
    posed_as: {police: 警|公安|派出所, official: '纪委|检察|法官|机关|政府|执法|消防|财政|国务院|[监管务商保]局|[局委部]~6(?:工作人员|干部|领导)|工作人员|(?:冒充|假冒|自称|[扮装][成作]|介绍)~16(?:局的|[局处科县市厅]长|办副?主任)'}
    sought_benefit:
      sentence_lacks: 与被告人~4(?:交往|恋爱|同居)
      when: >-
        骗|罚款|索[要取]|收[取下缴]|没收|敲诈|推销|销售|售卖|据为[己已]有|获[利取]|[取要交]钱|牟[利取]|红包|恋爱|性关系|
        交往|同居|[收拿送要得领][了得走给款取]?~16{a_number}[多余]?元|[收拿]了~4{a_number}[多来]?块|开罚单|处上?了?对象|吃请|白[吃住]|请其吃|接受~16(?:食宿|宴请|接待)|安排了?工作
  deal_in_police_equipment:
    equipment:
      uniform: 警服|制式~4[服衬裤]|[执作][勤训]服|警[用察]~6(?:服装|[常制]服|大衣|衬[衣衫])|警[帽裤]
      gear: 警械|手铐|脚镣|警棍|催泪|警灯|警报器
      insignia: 警[徽衔号]|[肩臂]章|[胸帽]徽|领花|警[车用]~6(?:[号车]牌|牌照|标[志识])|警[察官]证
    produced: 生产(?!企业|厂家|许可|资质)|制[作造]|加工|[缝压仿]制|组装
    traded: '[出销兜]售|[贩售买转倒]卖|[卖售销][给出往]|出卖|批发|购[买进入得]|收购|进货|网购'
