words:
  loot: >-
    赃[物车款]|(?:犯罪|敲诈|勒索)的?所得|[是系为]~2[违非]法所得|(?:盗窃|偷|盗|抢劫?|抢夺|诈?骗|盗抢)(?:所得|得?来的?|得?的)|被盗|非法(?:捕捞|狩猎|猎捕|开采|采[矿砂])|盗采|
    来[路历源](?:不[明正合]|非法)|黑钱|(?:扒窃|电诈)(?:所得|得?来的)|[无没]有?~6(?:合法|任何)~4(?:手续|凭证|来源)
  handles_loot: 收购|购买|买[下入]|销[售赃往]|出售|转[移账帐]|窝藏|藏匿|[取提套][现款]|取出|支取|收[下取押]|卖|运|保管|过驳

acts:
  - action: conceal_proceeds
    when: >-
      (?:明知|知道)~~40{loot}|{loot}~~12仍|明显低于市场价~~30(?:购买|收购)|明知~~30犯罪~~80(?:取[现出]|提现|套现|转移)|
      (?:未|无|没有)~8(?:合法|任何)~4(?:手续|凭证)~~50(?:购买|收购)|(?:帮助?|[为替]~12)~20(?:转移|提取|支取|套现)~8(?:赃款|犯罪所得|诈骗(?:所得|款))|
      帮[助忙]~12(?:销赃|洗钱)|收购~24(?:盗窃|[偷抢骗]来|盗采)|明知~12(?:没有|无)~12(?:行驶证|手续)~16(?:收购|购买)
    of: subject
    account_lacks: 林木|重点保护野生|卷烟|柴油|假冒注册|食品|检疫|卖淫
    account_has: '{handles_loot}'
    displaces: [steal, contract_fraud, extort, mine, hunt_unlawfully]
    shows: {fault: intent, knew_proceeds: true, criminal_proceeds: true}
  - action: conceal_proceeds
    when: >-
      (?:明?说是|告诉~6|得知~4)~8[偷盗抢骗](?:来?的|了)|(?:清楚|问清|知道)来[路历]|
      (?:事后|得手后)告[诉知]~~60(?:藏在|联系买主|帮忙?卖)
    of: named
    account_has: ['{handles_loot}|买了|藏在|埋在', 元]
    account_lacks: 林木|重点保护野生|拒绝|回绝|报[警案]|共谋|预谋|望风
    displaces: steal
    shows: {fault: intent, knew_proceeds: true, criminal_proceeds: true}

actions:
  conceal_proceeds:
    method:
      buy: 收购|购买|买[下入了]|回收|价格?收下|低价拿货
      sell: 销[售赃往]|出售|卖
      transfer: 转[移账帐交出]|[取提套][现款]|取出|支取|运|过驳
      hide: 窝藏|藏[匿在]|埋在|收[下取]|保管
    goods:
      # A vehicle that is driven to carry the goods is not among them.
      when: {motor_vehicle: '摩托|轿车|汽车(?![配零电])|面包车|机动车|货车|越野车|皮卡'}
      clause_lacks: (?:驾驶|[租雇]用)~16车~6(?:[拉装转]?运|载)
    price: '以{about}{figure}的?价格?~12(?:收购|购买|买[下入])'
    illegal_gain: '{gained}'
    times: 先后{number}次~16(?:收购|回收|收下|购买|转移|销售)|(?:收购|收赃|销赃){number}[次起]
    value:
      - {when: '价?值{about}{figure}', take: sum}
      - {when: '被诈?骗的~4{figure}', take: sum, sentence_has: 查实|核实|查证|经查}
      - {when: '{figure}', clause_lacks: 获利|好处费|流水|罚}
      - '{figure}'
