acts:
  - action: impersonate_official
    when: (?:冒充|假冒|谎称|自称)~16(?:警察|民警|公安|交警|刑警|派出所|纪委|检察|法官|国家机关|政府~4人员|执法人员)
    clause_lacks: 接受|[向到]~4公安
    account_lacks: 电信|话务|抢走|抢劫|认识|找关系
    displaces: [defraud, extort]
    shows: {fault: intent}
    facts:
      posed_as: {police: 警|公安|派出所, official: '纪委|检察|法官|机关|政府|执法|消防|财政|[局委部]~6(?:工作人员|干部|领导)|工作人员'}
      sought_benefit: 骗|罚款|索要|收取
