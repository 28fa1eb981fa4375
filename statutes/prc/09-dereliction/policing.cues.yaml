acts:
  - action: help_offender_evade_punishment
    when: 通风报信|(?:透露|泄露)~16(?:行动|检查|抓捕|案情|信息)
    account_has: 民警|[协辅]警|公安|查禁
    account_lacks: 考试|公民个人
    displaces: harbour_offender
    shows: {fault: intent, tipped_off: true}
    facts:
      duty_to_suppress_crime: 查禁|查处|侦查|负责|职务
      helped_offender: 逃避|犯罪|赌场|卖淫
