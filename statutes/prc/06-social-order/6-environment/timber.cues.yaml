words:
  fells: 采伐(?!许可|证)|砍伐|[滥盗]伐|伐[掉倒除]|砍[倒掉了]|锯[倒断]
  permit_lacking: (?:未|没有|无)~24采伐(?:许可)?(?:证|手续)|(?:未|没有)办理~8手续|未经~16(?:批准|许可|审批)|擅自|私自|[滥盗]伐|无证

acts:
  - action: fell_trees
    when: '{fells}'
    account_has: ['林木|树|蓄积|[松杉]', '{permit_lacking}|超[出过量]']
    account_lacks: 职责
    yields_to: [harm_protected_plants, occupy_farmland]
    displaces: [steal, destroy_property, contract_fraud]
    shows: {fault: intent}
    facts:
      owner:
        - {when: '盗[伐砍]|偷[伐砍]|非法占有', is: another}
        - {when: '滥伐|购[买得]|买[下了]|承包|自[家己留]|其所有|责任[田山]', is: own}
        - {when: '集体|国有|他人', is: another}
      to_appropriate: 盗[伐砍]|偷[伐砍]|非法占有|出售|卖|[运拉拖]回|追回
      permit: {over_quantity: '超[出过量]~12(?:采伐|数量)', none: '{permit_lacking}'}
      volume: ['蓄积~~16{figure}', '{figure}']
      saplings: 幼树~4{number}[株棵]
