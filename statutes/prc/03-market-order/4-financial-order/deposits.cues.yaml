words:
  the_public: 不特定|公众|社会|群众|[0-9十百][余多]?[名人户]|会员|集资参与人
  raises_funds: (?:吸收|吸纳|募集|吸揽)~16(?:存款|资金)|集资|揽储|吸储

acts:
  - action: take_public_deposits
    when: '{raises_funds}'
    account_has: ['{the_public}', '息|回报|返[利还]|分红|收益']
    yields_to: [fundraising_fraud, run_pyramid_scheme]
    displaces: defraud
    shows: {fault: intent}
    facts:
      unlicensed: '{unlicensed}|变相|为名|为由|名义'
      publicised: 宣传|口口相传|公开|传单|广告|介绍|不特定|公众
      promised_return: 息|回报|返[利还]|分红|收益
      from_public: '{the_public}'
      amount: '{figure}'
      depositors: '{number}[名人户]'
      loss: (?:损失|未[能予]?(?:归还|兑付|偿还))~12{figure}
