words:
  the_public: 不特定|公众|社会|群众|[0-9十百][余多]?[名人户]|会员|集资参与人|投资[人者]|储户|[十百千][余多]?[名位个户]?(?:人|网友|老人|老头|村民)|陌生人
  raises_funds: (?:吸收|吸纳|募集|吸揽)~16(?:存款|资金)(?!(?:业务)?的?资[质格])|集资|揽储|吸储

acts:
  - action: take_public_deposits
    when: '{raises_funds}|(?:许诺|承诺|推销|广告说)~8(?:月息|保本|还本|返利)'
    account_has: ['{the_public}', '息|回报|返[利还]|分红|收益|年化']
    yields_to: [fundraising_fraud, run_pyramid_scheme]
    displaces: defraud
    shows: {fault: intent}
    facts:
      unlicensed: >-
        {unlicensed}|{no_papers}|变相|为名|为由|名义|幌子|(?:不具[有备]|没有|无)~16(?:资[质格]|许可|牌照)|
        P2P|网贷|资金池|合作社|互助|[标倒]会|会头|担保公司|理财|众筹|返利|高额?利?息|借条|借据|自印|自制~2[存凭]|股金
      publicised: >-
        宣[传称讲扬]|口口?相传|口[头碑]|公开|传单|彩页|广告|介绍|不特定|公众|向社会|推[介广销荐]|发布|讲座|[讲听授]课|招[揽商]|
        吸引|揽储|业务员|代办[员点]|网站|互联网|放出~8(?:消息|风)|放话|一传十|喇叭|挨[村家户]
      promised_return: 息|回报|返[利还本现]|分红|红利|收益|利率|回购|[保退还]本|年化|福利|回馈|利润|奖励|每?[年月]~2[给返]~6[成分利]|存~6[年月]给
      from_public: '{the_public}'
      amount:
        - {when: '(?:{own_team}|经手|参与|个人)~2(?:吸收|募集)~16{figure}', of: named}
        - '{figure}'
      depositors: '{number}[名人户位]'
      loss: (?:损失|尚欠|未[能予]?(?:归还|兑付|偿还))~12{figure}|{figure}~4(?:未能?|无法|不能)(?:[归偿退返]还|兑付)
