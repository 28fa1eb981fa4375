actions:
  handle_drug_precursors:
    produced: 生产|提[炼取]|加工|合成
    traded: 购[买进]|销售|出售|卖给|交易|倒卖
    transported: 运输|运[至往]
    weight: {when: '{figure}', take: sum}
