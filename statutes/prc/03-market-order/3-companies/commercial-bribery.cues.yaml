acts:
  - action: take_commercial_bribe
    when: '{takes_payment}'
    account_has: 公司|企业|[厂村]|医院|银行|信用社|社区
    account_lacks: 投注|赌场|毒品|卖淫|银行卡~12(?:出售|提供)
    clause_lacks: 向~12行贿
    yields_to: [take_bribe]
    shows: {fault: intent}
    facts:
      employee: '{staff}|村干部|村[支主]|组长|书记|教练|医[生师]'
      used_position: '{used_post}|担任|任~24(?:期间|主任|经理|书记)'
      for_giver_benefit: '{favours}|安排|往来单位|业务|协调|为使|为了|顺利|好处费'
      kickback: 回扣|手续费|返点
      amount: ['{in_all}', {when: '(?:收[受取]|索[取要]|送|给予)~40{figure}', take: sum}, '{figure}']
