words:
  money_from_drugs: 毒[资赃品]|贩毒|贩卖~4(?:冰毒|海洛因|甲基苯丙胺|大麻)
  graft_money: 受贿|贿赂|贪污|贿款|挪用公款|侵吞的?公款
  raised_by_fraud: 集资诈骗|(?:贷款|票据|信用卡|保险)诈骗
  raised_unlawfully: 非法集资|非法吸收|非吸|吸收公众|骗取贷款|内幕交易
  listed_crime: '{money_from_drugs}|{graft_money}|{raised_by_fraud}|{raised_unlawfully}|走私|黑社会'

actions:
  launder_money:
    predicate:
      drugs: '{money_from_drugs}'
      corruption: '{graft_money}'
      mafia: 黑社会
      financial_fraud: '{raised_by_fraud}'
      financial_order: '{raised_unlawfully}'
      smuggling: 走私
    knew_source: >-
      (?:明知|知道|得知|知晓|获悉|意识到)~~50(?:{listed_crime}|(?:犯罪|违法|非法)所得|赃款)|
      为了?(?:将|掩饰|隐瞒|转移)~16(?:{listed_crime})
    means:
      account: 提供~16(?:账[户号]|银行卡|收款码)|(?:账户|银行卡|收款码)~8(?:提供|[交借]给|供)
      cross_border: 地下钱庄|[汇转][往至到入]~8(?:境外|香港|澳门)
      transfer: 转[账入出移至]|划转
      conversion: 取现|提现|兑换|变卖
      other: 购[买置]|投资|代持|入股
    amount: ['洗钱~8{figure}', '(?:转[移账入出]|[取提]现|经手|兑换)~12{figure}', '{in_all}']
