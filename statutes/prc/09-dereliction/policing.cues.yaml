actions:
  help_offender_evade_punishment:
    tipped_off: 通风报信|(?:透露|泄露|告知|通知)~16(?:行动|检查|抓捕|案情|信息|消息)
    gave_facilities: 串供|(?:传递|捎带|带进|提供)~12(?:信件|书信|纸条|口信|手机|通讯|便利)
    duty_to_suppress_crime: 查禁|查处|侦查|负责|职[务责]|看守所|管教|[民协辅]警|警务|抓捕
    helped_offender: 逃避|犯罪|赌场|卖淫|在押|在逃|潜逃|涉嫌

acts:
  - action: help_offender_evade_punishment
    when: 通风报信|(?:透露|泄露)~16(?:行动|检查|抓捕|案情|信息)
    account_has: 民警|[协辅]警|公安|查禁
    account_lacks: 考试|公民个人
    displaces: harbour_offender
    shows: {fault: intent, tipped_off: true}
  - action: help_offender_evade_punishment
    when: 串供|(?:传递|捎带|带进|提供)~12(?:信件|书信|纸条|口信|手机|通讯)
    account_has: ['看守所~10(?:所长|[民协辅干]警|管教|工作)|负责管教', 在押|羁押|监室]
    displaces: [harbour_offender, escape_custody, let_prisoner_escape]
    shows: {fault: intent, gave_facilities: true}
