words:
  hazardous: 危险废弃?物|危废|HW[0-9]{2}|医疗废弃?物

acts:
  - action: pollute
    when: 排放|排[入至到进]|[直外偷渗]排|倾倒|偷倒|倒[入进]~6(?:河|沟|渠|下水道)|处置|填埋|渗[入坑]
    account_has: 废[水液酸物油渣]|污[水泥]|电镀|危废
    account_lacks: 职责
    displaces: [deal_in_food, run_illegal_business]
    shows: {fault: intent}
    facts:
      broke_regulations:
        - '{unlicensed}|(?:未|没有)[经作做]?~8处理|(?:未|没有|无)~24(?:环保|环评|资质|处理设[施备])|直[接排]|超[标过出]'
        - 渗[坑井]|暗管|厂外|倾倒|防渗|偷[排倒]|随[意地]|就地|[填掩]埋|[埋倒][进到入]了?~4(?:河|荒|山沟|农田)|露天|土法|失[真实]|篡改
      substance:
        hazardous_waste: '{hazardous}'
        toxic: 有毒|剧?毒性|重金属|[铬镍铜锌铅镉汞砷氰锑铊锰]|废(?:机油|酸)
      evaded_supervision: >-
        暗[管道沟渠]|渗[坑井]|裂隙|溶洞|(?:无|未|没有)~8防渗|[土大水沙]坑|私[设埋]~6管|逃避监管
      hazardous_waste_weight: {when: '{figure}', account_has: '{hazardous}'}
      lead_group_excess: '[铬铅镉汞砷铊锑]~~60{number}倍'
      nickel_group_excess:
        - '[镍铜锌银锰钒钴]~~60{number}倍'
        # The higher of the two limits applies where the metal is not named beside the multiple.
        - {when: '超[标过出]~30{number}倍', account_has: '重金属|[铬镍铜锌铅镉汞砷]', sentence_lacks: 需氧|COD|氨氮|磷}
      falsified_monitoring:
        when: (?:篡改|伪造|干扰)~8(?:自动|在线)监[测控]|(?:自动|在线)监[测控]~8(?:失[真实]|造假|作假)
      loss: (?:财产|经济)损失~~12{figure}|应急处置费用?~8{figure}
      treatment_costs_saved: (?:减少|节省)~16(?:支出|费用)~6{figure}
      illegal_gain: '{gained}'
      grave_pollution: 严重污染了?(?:周[边围]|当地)?环境
