words:
  deceives: (?<![被受])(?:骗[取得走]|诈骗(?!罪|案|犯罪|活动|所得|分子|团伙))(?!了?~10信任)
  swindled: >-
    (?:骗(?![说称])[取得走了]?|价值|共计|合计|总计|(?:涉案|犯罪|参与~6)[金数]额)~30{figure}|(?<=元、)~16{figure}|
    (?<=元,)(?:被害人)?{masked}{about}{figure}
  handed_over: (?:转[账款给入]|汇[款入给]|支付|交[给付纳]|给付|付给|收[取受]|借[款得走]|拿走)~24{figure}|{masked}(?:人民币|现金){about}{figure}

acts:
  # One who knows that a fraud is going on, and serves it, shares in the fraud itself.
  - action: defraud
    when: 明知~24(?:实施|从事|进行)~6诈骗~~24(?:提供~12(?:卡|账户|收款码)|取[款现])
    each: episode
    of: named
    yields_to: [aid_network_crime]
    displaces: conceal_proceeds
    shows: {fault: intent}
  - action: defraud
    when: >-
      {deceives}|被骗~16元|[诱哄]骗~30(?:投资|充值|转账|购买)|
      (?:谎称|虚构|冒充|编造|假借|假称)~~100(?:转账|汇[款入]|支付|交给|收取|借[款得走]|费用|元|[开骑拿]走)
    each: episode
    clause_lacks: 明知
    account_lacks: 虚开|职责
    yields_to: [aid_network_crime, conceal_proceeds]
    shows: {fault: intent}

actions:
  defraud:
    value:
      - when: '{swindled}'
        take: sum
        clause_lacks: '查获|扣押|缴获|的价格|挥霍|用于|不等|冻结|每[人月日]|元的?[借欠][据条]|(?:虚构|谎称)[^,;骗]{0,40}价值'
        sentence_lacks: '{civil_claim}'
      - {when: '{handed_over}', take: sum}
      - '损失~10{figure}'
      - '{figure}'
    by_telecom: 电信(?:网络)?诈骗|群发~6(?:短信|信息)|(?:网上|网络|网站)~6发布虚假
    stage: {when: 识破~4未, is: attempt}
