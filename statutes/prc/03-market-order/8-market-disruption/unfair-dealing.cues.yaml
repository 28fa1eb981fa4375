acts:
  - action: rig_bids
    when: 串通~12(?:投标|报价)|[围串陪]标
    shows: {fault: intent}
    facts:
      collusion: {with_tenderer: 与~8招标人, among_bidders: '串通|[围串陪]标'}
      harms_interests: 中标|损害
      contract_value: '{figure}'
      gains: '{gained}'
  - action: force_trade
    when: >-
      (?:强迫|迫使|逼迫)~40(?:购买|交易|接受~6服务|退[出标]|放弃~4标|转[让租包]|出售|签订~8(?:运输|供[货应]|承包))|强[买卖揽]|
      强行~6(?:销售|推销|承包|承揽|供应|收购|搬运|装卸)|阻止~16(?:载客|营运|竞标|投标)
    displaces: [extort, pick_quarrel]
    shows: {fault: intent}
    facts:
      by_force_or_threat: '{forces}|围堵|堵[路门在]|阻[挠拦挡]|滋扰'
      dealing: {bidding: '[投竞退招]标|拍卖|竞拍', services: 服务|运输|搬运|施工|工程|装卸, goods: '购买|出售|销售|收购|供应|[买卖]', business: 退出|经营|营运}
      # No text held sets a standard, so these grounds stand as a claim that the court may reject.
      serious: 情节严重|多次|轻微?伤|持~4{weapon}|垄断|恶劣|先后~~60强迫|[三四五六七八九十3-9]余?次|十余?名|[停误]工|(?:交易|涉案)金额~12(?:万|[0-9]{5})
