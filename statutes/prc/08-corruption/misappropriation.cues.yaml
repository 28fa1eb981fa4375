acts:
  - action: misappropriate_public_funds
    when: 挪[用作归]
    account_has: 公款|{organ_post}|{service_post}|国有|补[助贴偿]款|扶贫
    shows: {fault: intent}
    facts:
      uses_office: '{used_post}|保管|私自|擅自|任~40期间|负责'
      public_funds: 款|资金|费
      recipient: {individual: 个人|自己|借给|用于|私人|给~6使用}
      use: {unlawful: '{unlawful_use}', profit: '(?:用于|购买|进行)~12{for_profit_use}|[营盈]利性?活动', other: 用于|个人使用|借给}
      unreturned_for: {when: '{stayed_out}', is: {over: 3 months}}
      amount: ['{in_all}', {when: '挪用~30{figure}', take: sum}, '{figure}']
