actions:
  help_offender_evade_punishment:
    tipped_off:
      - 报信|示警|(?:透[露漏]|泄[露漏]|告[知诉]|通知)~16(?:行动|检查|抓捕|案情|信息|消息)
      - >-
        (?:行动|[检清搜]查|抓捕|案情|举报|布控|追逃|通缉|设卡|笔录|取证)~~40(?:透[露漏]|泄[露漏]|告[知诉]|[发传说]给)|
        (?:通知|提醒|[让叫]其?)~10(?:关门|停业|转移|躲[避藏]|逃[跑走离避]|外逃)
    gave_facilities: >-
      串供|(?:传递|转递|捎带?|带[进入]|提供)~12(?:信件|书信|纸条|口信|手机|通讯|便利|材料)|(?:纸条|信件|手机)~6(?:带[进入给]|借给|[传转]给)|
      [假虚]~4(?:立功|检举)|(?:教|指使|授意)~8(?:销毁|翻供|作伪证)|送到~12躲藏
    duty_to_suppress_crime: 查[禁处办缉]|侦查|稽查|[刑经]侦|禁毒|负责|职[务责]|看守所|派出所|管教|[民协辅干]警|警务|抓捕|专案组
    helped_offender: >-
      逃[避脱往]|犯罪|赌场|卖淫|在押|[在潜外追]逃|涉嫌|嫌疑人|羁押|被?判[处刑]|贩[毒卖]|制售|团伙|立案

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
