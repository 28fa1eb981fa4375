acts:
  - action: occupy_farmland
    when: (?:占用|开垦|毁坏|毁林|推毁|破坏)~~24(?:[林耕草]地|农用地|农田|草原)|(?:[林耕]地|草原)~~24(?:开垦|采[石砂矿]|取土|建[厂房设])|毁林开[垦荒]
    account_has: 亩|公顷|平方米
    account_lacks: 职责|火灾|过火
    shows: {fault: intent}
    facts:
      changed_use: 改变~8用途|开垦|建[厂房设]|修[建路]|采[石砂矿]|取土|堆放|种植|挖|尾矿|铺设|硬化|养殖场|鱼塘
      land_ruined: 毁|破坏|硬化|丧失|无法~4(?:恢复|耕种)|开垦
      basic_farmland: 基本农田~12{figure}
      other_arable: {when: '{figure}', sentence_has: 耕地, sentence_lacks: 林地|草原|基本农田}
      public_forest: {when: '{figure}', sentence_has: 防护林|公益林|特种用途林}
      other_forest: {when: '{figure}', account_has: 林地, sentence_lacks: 防护林|公益林|特种用途林}
      grassland: {when: '{figure}', account_has: '草[原地]', account_lacks: 林地}
  - action: mine
    when: 开采|采[砂矿挖]|盗采|挖[砂沙]
    account_has: (?:未|无|没有)~16采[矿砂]许可|非法(?:开采|采[矿砂])|盗采|越界
    account_lacks: 职责|炸药|事故
    displaces: steal
    shows: {fault: intent, without_licence: true}
    facts:
      value: '{worth_of}'
