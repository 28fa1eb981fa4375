words:
  serving_time: 服刑|监狱|劳改|罪犯|管教所|监[区舍]|改造|余刑

acts:
  - action: escape_custody
    when: 脱逃|越狱|(?:服刑|羁押)期间~~60(?:逃[跑走离]|翻墙)
    of: subject
    account_has: 看守所|监狱|羁押|押解|劳改|服刑|刑事拘留
    account_lacks: 职责|玩忽
    shows: {fault: intent, broke_out: true}
    facts:
      held_as: {when: {convict: '{serving_time}', suspect: 刑事拘留|逮捕|羁押|涉嫌}, in: [account, history]}
      lawfully_held: {when: '{serving_time}|[羁关在]押|刑事?拘|逮捕|押[解送回往]|看守所|监室', in: [account, history]}
