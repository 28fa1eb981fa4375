acts:
  - action: pollute
    when: 排放|排[入至到]|直排|外排|倾倒|处置|填埋|渗[入坑]
    account_has: 废[水液酸物油渣]|污[水泥]|电镀
    account_lacks: 职责
    displaces: [deal_in_food, run_illegal_business]
    shows: {fault: intent}
    facts:
      broke_regulations: '{unlicensed}|未经~8处理|直[接排]|超[标过出]|渗[坑井]|暗管|未(?:办理|设置|采取)~24环保|厂外|倾倒|防渗'
      substance: {hazardous_waste: 危险废物, toxic: '有毒|重金属|[铬镍铜锌铅镉汞砷氰]'}
      evaded_supervision: 暗管|渗[坑井]|裂隙|溶洞|(?:无|未[做作经]?)防渗|[土大水]坑
      hazardous_waste_weight: {when: '{figure}', account_has: 危险废物}
      lead_group_excess: '[铬铅镉汞砷]~~60{number}倍'
      nickel_group_excess: '[镍铜锌银锰]~~60{number}倍'
      grave_pollution: 严重污染环境
