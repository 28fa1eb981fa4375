acts:
  - action: withhold_wages
    when: (?:拖欠|拒不支付|未支付|欠)~40(?:工资|劳动报酬)
    account_has: 责令|整改|劳动(?:保障)?监察|人力资源
    shows: {fault: intent}
    facts:
      evaded: 逃匿|逃避|潜逃|躲避|失去联系|关机|转移财产|逃[跑离至]
      able_to_pay: 有~4能力|领取~10款
      ignored_order_to_pay: 责令|指令书|限期
      arrears: ['{in_all}', '{figure}']
      workers: '{number}[名位个人]'
