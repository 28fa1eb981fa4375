acts:
  - action: aid_network_crime
    when: >-
      (?:银行卡|[银对]~4账户|电话卡|手机卡|U盾|支付宝|收款码)~~50(?:提供|出售|出租|出借|卖|交)[给予]|
      (?:提供|出售|出租|出借|收购)~24(?:银行卡|账户|电话卡|手机卡|技术支持)|支付结算|GOIP
    account_has: (?:信息网络|网络|电信)~6(?:犯罪|诈骗|赌博)|跑分
    account_lacks: 虚构|谎称
    shows: {fault: intent}
    facts:
      # To trade in one's own bank cards shows that one knows what they are for.
      knew_of_crime: >-
        明知|应当?知道|(?:知道|得知|知晓|意识到)~20(?:违法|犯罪|骗|赌|黑钱|洗钱)|(?:银行卡|套件)~12(?:出售|贩卖|出租|卖)给|(?:出售|贩卖|出租|收购)~12银行卡|
        跑分|为~12(?:赌博|博彩|色情|诈骗)~4(?:网站|平台|团伙)~4提供
      help: {payment: 银行卡|账户|结算|收款码, technical: 技术|电话卡|手机卡|GOIP|服务器, advertising: 推广|广告}
      crime_verified: >-
        被骗|被~6诈骗|诈骗(?:资金|款|案|被害人|金额|所得)|涉诈|查证|查实|用于~8(?:骗取|诈骗)|(?:骗[取走得]|诈骗)了?~12{a_number}元|被害人~20(?:报案|转入)
      settled_amount:
        - '(?:流水|结算|转入|流入|进账|入账|交易|收款|过账|转账|资金)~~20{figure}'
        - '{figure}'
      illegal_gain: '(?:[获牟]利|违法所得|非法所得|好处费|报酬|佣金|提成|服务费|得款|差价){about}{figure}'
