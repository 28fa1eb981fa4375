words:
  # What only one who holds the post could do.
  decides_at_work: >-
    权限|[掌负][握责管]|审[核批]|验[收货]|结算|订单|拍板|采购|决定|受理|派[给单]|评[标委审]|打了?~2分|发包|招标|出租|
    任~12[组所站科部院厂店]长

acts:
  - action: take_commercial_bribe
    when: '{takes_payment}|拿~2回扣|(?:收了|拿到)~12(?:感谢|好处|茶水)费|给~6{defendant}送了~6元~~6收下'
    account_has: 公司|企业|[厂村]|医院|银行|信用社|社区|学[院校]|驾校|评[标审]|平台
    account_lacks: 投注|赌场|毒品|卖淫|银行卡~12(?:出售|提供)
    clause_lacks: 向~12行贿
    sentence_lacks: '{defendant_gives}'
    yields_to: [take_bribe]
    shows: {fault: intent}
    facts:
      employee: '{staff}|村干部|村[支主]|组长|书记|教练|医[生师]|董事|评[标审]专家|评委|工程师|{at_work}|总监|[质验][检货]员'
      used_position: '{used_post}|担任|任~24(?:期间|主任|经理|书记|董事)|评标过程|{decides_at_work}'
      for_giver_benefit: '{favours}|安排|往来单位|业务|协调|为使|为了|顺利|好处费|放水|拍板|留给|订单|答应|优先|获批|中标|压低|承诺|约定~6提成'
      kickback: 回扣|手续费|返点|按~6提成
      amount:
        - (?:收受|索取)~~20[款金物费赂]计~4{figure}
        - '{in_all}'
        - {when: '(?:收[受取]|索[取要]|送|给予)~40{figure}|{figure}的?(?:好处|回扣|感谢费)|{next_figure}', take: sum}
        - {when: '{figure}', clause_lacks: 损失|罚}
  - action: give_commercial_bribe
    when: '{gives_payment}|好处费~12(?:转账|支付|转)给(?!(?:被告人)?{defendant})'
    of: named
    account_has: '(?:公司|[厂部科])~12(?:经理|主管|主任|[售购务]人?员)|{village_post}'
    account_lacks: '{public_post}|{service_post}|部队|投注|赌场|毒品|卖淫|骗|发票'
    yields_to: [take_commercial_bribe, take_bribe]
    displaces: bribe_functionary
    shows: {fault: intent, recipient_is_employee: true}
    facts:
      for_improper_benefit: >-
        不正当|竞争优势|违规|关照|照顾|承[揽接]|中标|低于~16[价格]|销量|低价|标底|排[挤除]|独家|不符合~6(?:条件|要求)|虚[增报]|回扣|返点|
        为了?~24(?:业务|订单|工程|项目|供[货应]|贷款|合同|采购|生意|验收|结算|货款|过关|胜出|承[包租运])|感谢~30(?:帮助|支持|便利)
      amount:
        - '{in_all}'
        - {when: '(?:行贿|贿送|送[给予去]|给予|塞给|酬谢|好处费|感谢费|回扣)~30{figure}', take: sum}
