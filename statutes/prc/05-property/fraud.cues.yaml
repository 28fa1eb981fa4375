words:
  deceives: (?<![被受])(?:骗[取得走]|诈骗(?!罪|案|犯罪|活动|所得|分子|团伙))(?!了?~10信任)
  next_figure: (?:(?<=元[、和及])|(?<=元以及)|(?<=元人民币[、和及])|(?<=元现金[、和及]))~16{figure}
  # A gross sum gives way to the net one that follows it.
  not_gross: (?![^骗\n]{0,70}实际[共诈]?骗)
  swindled: >-
    (?:(?:骗(?![说称])[取得走了]?|价值|价格为|共计|合计|总计|(?:涉案|犯罪|参与~6)[金数]额)~30{figure}|
    (?<=元,)(?:被害人)?{masked}{about}{figure}|{next_figure}){not_gross}
  swindle_told: 骗|价值|[共合总]计|[金数]额|被害人|价格为|(?<=元,){masked}{about}{a_number}
  handed_over: >-
    (?:转[账帐款给入来]|汇[款入给去来出]|支付|[交缴][给付纳了来]|给付|付[给款了]|预付|赔[付给]|收[取受到下了走齐]|借[款得走]|[拿要套]走|索要|
    打[入款来]|打过去|充值|入金|套取|冒领)~24{figure}|{masked}(?:人民币|现金){about}{figure}|{next_figure}
  not_swindled: >-
    查获|扣押|缴获|的价格|挥霍|用于|不等|冻结|每[人月日]|元的?[借欠][据条]|(?:虚构|谎称)[^,;骗]{0,40}价值|
    虚高|需要?支付|[售约]~6价格|{own_team}
  own_team: 其所?(?:带领|负责)?的?(?:小组|团队)
  made_up: >-
    自称|[声宣佯诈]称|吹嘘|假[扮装]|假冒~8(?:领导|熟人|客服|身份|公检法)|伪装|[装扮]成|仿冒|幌子|不存在的|假的?(?:名字|身份|平台|订单|发票|截图)|编[出了]|说成
  pays_up: '[转汇打][来去]|转[账款]|汇[款出]|付给|交给|打过去|入金|收[了下取]|[要借套]走|弄到手'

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
  - action: defraud
    when: '{made_up}'
    each: episode
    of: named
    sentence_has: '{pays_up}|拿到~12彩礼'
    account_has: [元, '信以为真|上当|被骗|拉黑|失联|注销了?账号|[换停][号机]|花光|挥霍|赌债|输在|提不出|无法提现']
    account_lacks: 虚开|职责|商标|存款|集资|信用卡|合同|协议|威胁|要挟|公款|受贿|职务|殴打|持刀|抢
    yields_to: [aid_network_crime, conceal_proceeds, steal, extort, rob]
    shows: {fault: intent}
  - action: defraud
    when: (?:[收转汇][完到来账]|[收付]款后)~~30(?:拉黑|删除好友|注销了?账号)|冒领~4(?:养老金|退休金|低保)
    each: episode
    account_lacks: 职责|职务|合同|威胁|要挟
    yields_to: [aid_network_crime, conceal_proceeds, steal, extort]
    shows: {fault: intent}

actions:
  defraud:
    value:
      - {when: '{own_team}~4(?:骗[取得]|诈骗|涉案)~12{figure}', of: named}
      - when: '{swindled}'
        take: sum
        clause_has: '{swindle_told}'
        clause_lacks: '{not_swindled}'
        sentence_lacks: '{civil_claim}'
      - {when: '{handed_over}', take: sum, clause_lacks: '好处费|利息|酬劳|工资|每[人月日]|不等'}
      - '损失~10{figure}'
      - '{figure}'
    by_telecom: >-
      电信(?:网络)?诈骗|群发~6(?:短信|信息)|(?:网上|网络|网站|平台|[QQ信]群|朋友圈|贴吧)~6发布~2虚假|
      (?:随机|大量|批量)拨打|不特定~8(?:拨打|发送)|拨打不特定
    stage: {when: 识破~4未, is: attempt}
