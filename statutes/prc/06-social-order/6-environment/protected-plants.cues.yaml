words:
  protected_plant: >-
    红豆杉|樟[树木]|香樟|楠木|桢楠|闽楠|蚬木|黄[檗菠波][萝椤]?|水曲柳|紫椴|红松|银杏|桫椤|榉[树木]|花榈木|金毛狗|
    古树|珍贵树木|重点保护~4(?:植物|树)
  listed_plant: 重点保护|[一二ⅠⅡ]级~4保护|国家保护|珍贵|珍稀|古树
  takes_plant: '{fells}|砍[死伤]|放倒|采挖|挖[掘出走起得]|移[栽植]'

acts:
  - action: harm_protected_plants
    when: '{takes_plant}|毁坏|环[剥割]|收购|购买|[买收]下|出售|运输'
    account_has: ['{protected_plant}', '{listed_plant}']
    account_lacks: 职责|不(?:属于?|是)~4重点保护
    displaces: [steal, conceal_proceeds]
    shows: {fault: intent}
    facts:
      protected_species:
        - {when: '{listed_plant}', in: [account, argument, evidence], clause_lacks: 不属|不是}
        - {when: '不(?:属于?|是)~4(?:重点保护|珍贵)', is: false}
      is_tree: 树|木|杉|樟|松|柳
      felled: '{takes_plant}'
      destroyed: 毁[坏林损]|剥~4皮|环[剥割]|烧[毁死]
      # Buying a standing tree, and carrying off or selling what one felled, are part of the felling.
      bought: ['(?:收购|购买)~20(?:他人|非法|盗)~4[采砍伐挖]', {when: '收购|购买|[买收]下', account_lacks: '{takes_plant}'}]
      sold: {when: '出售|销售|卖[给掉]', account_lacks: '{takes_plant}'}
      transported: {when: '运[输送至往到]', account_lacks: '{takes_plant}'}
      ancient_tree: 古树
      grade: {first: '[一Ⅰ]级', second: '[二Ⅱ]级'}
      plants:
        - '(?:{protected_plant}|重点保护~8)树?共?{number}[株棵]|{number}[株棵][^,:;、]{0,8}?{protected_plant}'
        - '{number}[株棵]'
      volume: '{figure}'
