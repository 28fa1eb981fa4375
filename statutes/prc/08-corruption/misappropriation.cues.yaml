acts:
  - action: misappropriate_public_funds
    when: 挪用|挪作
    account_has: 公款|{public_post}|国有|补[助贴偿]款
    shows: {fault: intent}
    facts:
      uses_office: '{used_post}|保管|私自|擅自'
      public_funds: 款|资金|费
      recipient: {individual: 个人|自己|借给|用于|私人}
      use: {unlawful: '{unlawful_use}', profit: '(?:用于|购买|进行)~12{for_profit_use}|营利活动', other: 用于|个人使用|借给}
      unreturned_for: {when: '{stayed_out}', is: {over: 3 months}}
      amount: ['{in_all}', '挪用~30{figure}', '{figure}']
