acts:
  - action: impersonate_official
    when: (?:冒充|假冒|谎称|自称)~16(?:警察|民警|公安|交警|刑警|特警|派出所|纪委|检察|法官|国家机关|政府~4人员|执法人员)
    clause_lacks: 接受|[向到]~10(?:公安|交警)|被他人
    account_lacks: 电信|话务|抢走|抢劫|认识|找关系
    displaces: [defraud, extort]
    shows: {fault: intent}
  # A false civil post is often only the means of a fraud, so the fraud is not displaced.
  - action: impersonate_official
    when: (?:冒充|假冒)~16(?:国家工作人员|消防|城管|(?:[局厅]|政府|财政部)~6(?:工作人员|干部|[局处科]长|领导))
    clause_lacks: 被他人
    account_lacks: 电信|话务|认识|找关系
    shows: {fault: intent}

actions:
  impersonate_official:
    posed_as: {police: 警|公安|派出所, official: '纪委|检察|法官|机关|政府|执法|消防|财政|[局委部]~6(?:工作人员|干部|领导)|工作人员'}
    sought_benefit: 骗|罚款|索[要取]|收[取下缴]|没收|敲诈|推销|销售|售卖|据为[己已]有|获[利取]|[取要交]钱|牟[利取]|红包|恋爱|性关系
