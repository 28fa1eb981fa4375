actions:
  counterfeit_tickets:
    conduct:
      make_and_sell: (?:伪造|[印仿复]制|制作)(?!的)~~80(?:[销出]售|卖)
      make: (?:伪造|[印仿复]制|制作)(?![的,;])
      sell: '[销出]售|卖'
    face_amount: ['(?:票面|面[额值])~4[共合总累]~8{figure}', '(?:票面|面[额值]|价值)~12{of_the_lot}']
    # No text held sets a standard, so this stands as a claim that the court may reject.
    large: {when: '(?:[0-9]{3}|[百千万])余?[张枚]', clause_lacks: 空白|票板}
  transfer_land_unlawfully:
    conduct: {resell: '倒卖|转卖|加价', transfer: '转让|出[售让租]|卖'}
    land: {basic_farmland: '基本农田~8{a_number}亩|[为系属]基本农田', other_farmland: '耕地|[水农]田|旱地', other: 地}
    area: ['基本农田~8{figure}', '(?:耕地|[水农]田)~8{figure}', '{figure}']
    price: (?:转让[价费款]|销售额|[得收地]款|作价|总价)~8{figure}|{figure}的价格~16(?:转让|卖|出售)
    gains: '{gained}'

acts:
  - action: counterfeit_tickets
    when: (?:伪造(?!的)|制作假|倒卖~2假)~8(?:火车票|门票|邮票)
    account_lacks: 发票
    shows: {fault: intent, tickets_of_value: true}
  - action: transfer_land_unlawfully
    when: (?:非法|擅自|私自)~20(?:转让|倒卖)~12(?:土地(?!使用权罪)|耕地|宅基地)|(?:土地|耕地)~12非法(?:转让|倒卖)
    account_lacks: 骗|职[责权]
    shows: {fault: intent, against_land_law: true}
