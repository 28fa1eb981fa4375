words:
  # Works that cannot be done without stripping or burying the soil and what grows on it.
  earthworks: >-
    开垦|垦[荒种]|翻耕|开挖|挖[掘沙砂土塘坑]|[采釆][石砂沙矿土]|开[采釆]|取土|推[平土]|平整|剥离|硬化|填[埋土平]|倾倒|堆[放积填]|压占|
    尾矿|排[土渣]|建[厂房设成造筑窑]|[修搭兴扩]建|修[路筑]|盖房|清林
  arable: 耕地|农田|水田|旱地|水浇地|责任田
  shelter_forest: 防护林|公益林|特种?用途?林|水源涵养林|水土保持林|防风固沙林
  mines: 开[采釆](?!许可|证|权|手续)|采[砂沙矿挖](?!许可|证|权|手续)|[盗偷]采|挖[砂沙]|抽[砂沙]|私挖

acts:
  - action: occupy_farmland
    when: >-
      (?:占用|开垦|毁坏|毁林|推毁|破坏)~~24(?:[林耕草]地|农用地|农田|草原)|
      (?:[林耕]地|草原)~~24(?:开垦|采[石砂矿]|取土|建[厂房设])|毁林开[垦荒]
    account_has: 亩|公顷|平方米
    account_lacks: 职责|火灾|过火
    shows: {fault: intent}
    facts:
      changed_use: '改变~8用途|用途~4改变|{earthworks}|[栽耕改播]种|种[植上]|栽[上植]|挖|铺设|养殖|鱼塘|用[作于]|[建作]为'
      land_ruined: 毁|破坏|损[坏害]|丧失|灭失|(?:无法|难以|不能)~4(?:恢复|耕种|复[垦耕])|{earthworks}
      basic_farmland:
        - 基本农田~12{figure}|{figure}[的为系属是均于永久]{0,4}基本农田
        - {when: '{figure}', sentence_has: '{arable}', account_has: '(?:均|全部|地类|性质)[为系属是]~2基本农田'}
      other_arable:
        - {when: '{figure}', sentence_has: '{arable}', sentence_lacks: 林地|草原|基本农田}
        - (?:一般(?:耕地|农田)|耕地)(?:面积)?{about}{figure}
        - {when: '{figure}', account_has: '{arable}', account_lacks: '林地|草[原地]|基本农田'}
      public_forest: {when: '{figure}', sentence_has: '{shelter_forest}', clause_lacks: 商品林|用材林|经济林}
      other_forest:
        when: '{figure}'
        account_has: 林地|林班|[用材商品经济]{2}林
        sentence_lacks: '{shelter_forest}'
      grassland: {when: '{figure}', account_has: '草[原地场]', account_lacks: 林地}
  - action: mine
    when: '{mines}'
    account_has: (?:未|无|没有)~16采[矿砂]~2(?:许可|证|权)|(?:非法|无证|擅自)(?:开采|采[矿砂])|[盗偷]采|越界
    account_lacks: 职责|炸药|事故
    displaces: steal
    shows: {fault: intent, without_licence: true}
    facts:
      value:
        - (?:价值|货值|估价)~~16{figure}
        - (?:销售|销赃|出售|卖)~4[额款得]~8{figure}|得款~6{figure}|{gained}
        - '{worth_of}'
      closed_area_or_season: 禁采[区期]|禁止(?:开采|采[砂矿])的?(?:区|期|水域|河段)
      protected_deposit: 保护性开采|国家规划矿区
      penalised_twice: {when: '[两二2三3]次~12行政处罚|行政处罚~2[两二2三3]次', in: [account, history]}
      defied_order_to_stop: {when: '(?:责令|通知)~12停[止工采产]', account_has: 仍|继续|拒不}
