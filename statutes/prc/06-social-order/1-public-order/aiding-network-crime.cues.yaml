acts:
  - action: aid_network_crime
    when: (?:银行卡|[银对]~4账户|电话卡|手机卡|U盾|支付宝|收款码)~~50(?:提供|出售|出租|出借|卖|交)[给予]|(?:提供|出售|出租|出借|收购)~24(?:银行卡|账户|电话卡|手机卡|技术支持)|支付结算|GOIP
    account_has: (?:信息网络|网络|电信)~6(?:犯罪|诈骗|赌博)|跑分
    account_lacks: 虚构|谎称
    shows: {fault: intent}
    facts:
      knew_of_crime: 明知|应当?知道|知道~20(?:违法|犯罪)
      help: {payment: 银行卡|账户|结算|收款码, technical: 技术|电话卡|手机卡|GOIP|服务器, advertising: 推广|广告}
      crime_verified: 被骗|被诈骗|诈骗(?:资金|款|案)|涉诈|查证|查实
      settled_amount:
        - {when: '(?:流水|结算|转入|流入|进账|入账|交易|收款|过账|转账|资金)~~20{figure}', take: largest}
        - {when: '{figure}', take: largest}
      illegal_gain: {when: '(?:获利|违法所得|非法所得|好处费|报酬){about}{figure}', take: largest}
