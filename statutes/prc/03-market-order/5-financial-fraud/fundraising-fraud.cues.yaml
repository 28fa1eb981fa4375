words:
  # What a borrower does that shows that the money was never to go back.
  means_to_keep: 非法占有|占为己有|挥霍|逃匿|潜逃|逃跑|失去联系|失联|更换~6(?:号码|联系方式)|逃避|(?:无|没有)~8(?:偿还|还款|履行|履约)~4能力|骗[取得走]|赌博|拆东|明知无力偿还

acts:
  - action: fundraising_fraud
    when: '{raises_funds}|骗取~8公众|高额?~4(?:利?息|回报|分红)~4为诱饵'
    account_has: ['{the_public}', '非法占有|挥霍|携款|骗[取得]|拆东']
    displaces: [defraud, contract_fraud]
    shows: {fault: intent}
    facts:
      intent_to_appropriate: '{means_to_keep}'
      by_deception: '{pretends}|诱饵'
      unlawful_public_raising: '{the_public}'
      amount: ['(?:损失|骗[取得]|未[能予]?(?:归还|兑付))~16{figure}', '{figure}']
