acts:
  - action: aid_network_crime
    when: >-
      (?:银行卡|[银对]~4账户|电话卡|手机卡|U盾|支付宝|收款码)~~50(?:提供|出售|出租|出借|卖|交)[给予]|
      (?:提供|出售|出租|出借|收购)~24(?:银行卡|账户|电话卡|手机卡|技术支持)|支付结算|GOIP
    account_has: (?:信息网络|网络|电信)~6(?:犯罪|诈骗|赌博)|跑分
    account_lacks: 虚构|谎称
    shows: {fault: intent}
  - action: aid_network_crime
    when: >-
      (?:卡|U盾|账户|收款码)~8(?:卖了|卖掉|[租借]给)|交出~6卡|架[起设]~8(?:设备|多卡宝|络漫宝)|转接电话|[租搭][用建]?服务器|维护网站|为其引流
    of: subject
    account_has: (?:网[络上]|电信|刷单)~4(?:犯罪|诈骗|赌博|洗钱)|赌博[网平]|电诈|境外~4骗|假投资平台
    account_lacks: 虚构|谎称
    shows: {fault: intent}

actions:
  aid_network_crime:
    # To trade in one's own bank cards shows that one knows what they are for.
    knew_of_crime: >-
      明知|应当?知道|(?:知道|得知|知晓|意识到)~20(?:违法|犯罪|骗|赌|黑钱|洗钱)|(?:银行卡|套件)~12(?:出售|贩卖|出租|卖)给|(?:出售|贩卖|出租|收购)~12银行卡|
      跑分|为~12(?:赌博|博彩|色情|诈骗)~4(?:网站|平台|团伙)~4提供|
      (?:清楚|想到|听说|说明|告知)~20(?:犯罪|诈骗|赌博|虚假|涉案)|知道用途|帮~4(?:电诈|诈骗)团伙|卡[租借卖]给~6(?:洗钱|诈骗|赌)
    help:
      payment: 银行卡|储蓄卡|账户|结算|收款|[走过]账|进账|U盾|支付宝|卡连~2密码
      technical: 技术|电话卡|手机卡|GOIP|服务器|多卡宝|络漫宝|插卡|转接|编写|维护|架设~8设备
      advertising: 推广|广告|引流
    crime_verified: >-
      被骗|被~6诈骗|诈骗被害人|骗取~10钱款|诈骗(?:资金|款|案|被害人|金额|所得)|涉诈|查证|查实|用于~8(?:骗取|诈骗)|(?:骗[取走得]|诈骗)了?~12{a_number}元|被害人~20(?:报案|转入)
    settled_amount:
      - when: (?:流水|结算|[转流汇收]入|[进入过走转]账|交易|收款|资金|过了|(?<=元,)[合共总]计)~~20{figure}
      - {when: '{figure}', clause_lacks: '[获得牟]利|挣|收费|报酬|好处费|分到|被骗'}
    illegal_gain:
      - (?:[获牟得]利|[违非]法所得|(?:好处|服务|开发|维护|收)费|报酬|[佣租]金|提成|得款|差价|[挣赚][了取得]|分到|月得|自己分了){about}{figure}
      # Where no money passes through the helper's hands, what the helper receives is pay.
      - {when: '收了{figure}', of: subject, account_lacks: '卡|账|结算|收款|支付|充[值钱]|微信'}
