actions:
  disparage_business:
    loss_caused: 损失~12{figure}

acts:
  - action: rig_bids
    when: 串通~12(?:投标|报价)|[围串陪]标
    shows: {fault: intent}
    facts:
      collusion:
        with_tenderer: 与~8招标[人方]|内定|[透泄]露~8标底|标底~4[透泄]露
        among_bidders: 串[通联]|[围串陪买]标|借用~~40资质|(?:统一|控制|约定|商定|互通)~12报价
      harms_interests: 中标|中得|竞得|损害|损失|(?:取得|获得|拿下|承[揽接建])~10(?:项目|工程|承包权|标段)
      contract_value: '{figure}'
      loss_caused: 损失~12{figure}
      unlawful_means:
        when: 威胁|恐吓|贿赂|行贿|(?:支付|付给|给予|分给)~20(?:好处费|[买陪围]标费|补偿[费款])
        account_has: 串通|[围串陪]标
      gains: '{gained}'
  - action: force_trade
    when: >-
      (?:强迫|迫使|逼迫)~40(?:购买|交易|接受~6服务|退[出标]|放弃~4标|转[让租包]|出售|签订~8(?:运输|供[货应]|承包))|强[买卖揽]|
      强行~6(?:销售|推销|承包|承揽|供应|收购|搬运|装卸)|阻止~16(?:载客|营运|竞标|投标)
    displaces: [extort, pick_quarrel]
    shows: {fault: intent}
    facts:
      by_force_or_threat: '{forces}|围堵|堵[路门在住]|阻[挠拦挡工扰]|拦[车截]|滋扰|纠缠|辱骂|驱赶|扬言|放话|施压|打砸|迫使'
      dealing:
        bidding: '[投竞退招]标|拍卖|竞拍'
        lending: (?:强迫|迫使|逼迫)~30(?:借[钱款贷]|贷款)
        assets: (?:转让|收购)~8(?:股[份权]|资产|厂|矿)|(?:股[份权]|资产|厂|矿)~12转让
        services: 服务|运输|搬运|施工|工程|装卸|消费|车费
        goods: 购买|出售|销售|收购|供应|进货|[买卖]
        business: 退出|经营|营运|承包|转租
      # No text held sets a standard, so these grounds stand as a claim that the court may reject.
      serious: >-
        情节严重|多次|轻微?伤|持~4{weapon}|垄断|独占|霸占|恶劣|先后~~60强迫|[停误]工|十余?名|
        (?:[三四五六七八九十3-9]|[1-9][0-9])余?(?:[次起]|[名户家位]~4(?:[业店车]主|[商客住农]户|[顾游乘]客|被害人|司机))|
        (?:[金数]额|[价货程]款|[共合]计|获利|损失)~12(?:万|[0-9]{5}|[0-9]{2}_[0-9]{3})
