words:
  for_profit_use: 营利|经营|炒股|股票|理财|投资|基金|生意|注册公司|验资
  unlawful_use: 赌博|赌球|赌债|非法活动|走私
  # The narrative seldom counts the months; these words say that the money stayed out.
  stayed_out: 超过(?:三|3)个月|至今~4未|[尚仍]未~2[归退]还|未~2[归退]还|(?:案发后|发现)~~60(?:归还|退还|退缴|退赃)

acts:
  - action: embezzle_from_employer
    when: >-
      侵占|侵吞|[占据]为己[有用]|截留|私吞|非法占有|私自~20(?:出售|变卖|卖给|收取)|{steals}|[花挥][用霍]|(?:未|没有|不)~2(?:上交|入账|交[回给])|
      套取|虚报|冒领|假的?~6单
    account_has: ['{used_post}', '公司|[厂店]|企业|村|单位']
    account_lacks: 挪用|收受|贿赂|公款
    yields_to: [embezzle_public_property]
    displaces: defraud
    shows: {fault: intent}
    facts:
      employee: '{staff}|劳动合同|本单位|供职|从事~8工作'
      used_position: '{used_post}|负责'
      value: ['{in_all}', {when: '(?:价值|款|现金|人民币|侵占|侵吞)~6{figure}', take: sum}, '{figure}']
  - action: divert_employer_funds
    when: 挪[用作出]|擅自~~40(?:转入|转至|借给)~~80(?:个人|偿还)
    account_has: 公司|企业|村|合作社|资金
    yields_to: [misappropriate_public_funds]
    displaces: embezzle_from_employer
    shows: {fault: intent}
    facts:
      employee: '{staff}|经营管理'
      used_position: '{used_post}|擅自|私自'
      for_personal_use: 个人|自己|借给|用于|挪作
      use: {illegal: '{unlawful_use}', profit: '用于~12{for_profit_use}|营利活动', other: 用于|个人使用|借给}
      outstanding: {when: '{stayed_out}', is: {over: 3 months}}
      value: ['{in_all}', '挪用~30{figure}', '{figure}']
