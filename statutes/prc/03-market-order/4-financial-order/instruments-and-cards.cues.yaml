acts:
  - action: trade_credit_card_data
    when: (?:窃取|收买|购买|非法提供|出售)~16(?:信用卡|银行卡)(?:信息|资料)
    displaces: steal
    shows: {fault: intent}
    facts:
      conduct: {stole: 窃取, bought: 收买|购买, provided: 提供|出售}
      usable_data: 真实|有效|足以|密码|磁条
      cards: '{number}[条张套]'
  - action: obstruct_credit_card_control
    when: >-
      (?:持有|查获|搜出|携带|收购)~~30(?:他人|伪造|非本人)~10(?:信用卡|银行卡)|银行卡~6他人身份|
      (?:虚假|他人|伪造|冒用)~8身份~~30(?:骗领|办理|申领|申办)~30(?:信用卡|银行卡|储蓄卡|借记卡)
    yields_to: [credit_card_fraud, aid_network_crime, defraud, steal]
    shows: {fault: intent}
    facts:
      conduct:
        false_identity: 骗领|(?:虚假|冒用|他人)~8身份~~30(?:办理|申领|申办)|假冒~~30办理|伪造~~80(?:申领|办理)~4银行卡
        held_forged: 伪造的~2(?:信用卡|银行卡)|伪卡
        held_others: 他人|非本人|收[购买]
      cards: '{number}[张套]'
