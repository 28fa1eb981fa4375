acts:
  - action: deal_in_counterfeit_currency
    when: (?:购[买得进]|出售|贩卖|运[输送])~24(?:假币|假人民币|假钞|伪造的?~2人民币)|携带~4(?:假币|伪造的?人民币)~~24(?:运[送往输]|列车)
    clause_lacks: 用~16假币
    account_lacks: 打印机|模板|版样|印制
    displaces: [defraud, hold_or_use_counterfeit_currency]
    shows: {fault: intent, knew_counterfeit: true}
    facts:
      bought: 购[买得进]~24(?:假币|假人民币|假钞|伪造)
      sold: 出售|贩卖|卖给
      transported: 运[送往输]|列车
      used_after_buying: 使用
      face_value: [{when: '面[额值](?:共计|合计|总计)~4{figure}', take: sum}, '{figure}']
      pieces: '{number}张'
  - action: hold_or_use_counterfeit_currency
    when: (?:持有|使用|查获|搜出|携带)~~30(?:假币|假人民币|假钞|伪造的~2人民币)
    displaces: defraud
    shows: {fault: intent}
    facts:
      conduct: {used: 使用, held: 持有|查获|搜出|携带}
      knew_counterfeit: 明知|购买|使用~12假|藏
      face_value: '{figure}'
      pieces: '{number}张'
