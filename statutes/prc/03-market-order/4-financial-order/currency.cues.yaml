acts:
  - action: hold_or_use_counterfeit_currency
    when: (?:持有|使用|查获|搜出|携带)~~30(?:假币|假人民币|假钞|伪造的~2人民币)
    displaces: defraud
    shows: {fault: intent}
    facts:
      conduct: {used: 使用, held: 持有|查获|搜出|携带}
      knew_counterfeit: 明知|购买|使用~12假|藏
      face_value: '{figure}'
      pieces: '{number}张'
