words:
  loot: >-
    赃[物车款]|(?:犯罪|敲诈|勒索)的?所得|[是系为]~2[违非]法所得|(?:盗窃|偷|盗|抢劫?|抢夺|诈?骗|盗抢)(?:所得|得?来的?|得?的)|被盗|非法(?:捕捞|狩猎|猎捕|开采|采[矿砂])|盗采|
    来[路历源](?:不[明正合]|非法)|黑钱|[无没]有?~6(?:合法|任何)~4(?:手续|凭证|来源)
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
    facts:
      method:
        buy: 收购|购买|买[下入]
        sell: 销[售赃往]|出售|卖
        transfer: 转[移账帐]|[取提套][现款]|取出|支取|运|过驳
        hide: 窝藏|藏匿|收[下取]|保管
      goods: {motor_vehicle: 摩托车|轿车|汽车|面包车|机动车|货车|越野车|皮卡}
      price: '以{about}{figure}的?价格?~12(?:收购|购买|买[下入])'
      illegal_gain: '{gained}'
      value:
        - {when: '价值{about}{figure}', take: sum}
        - '{figure}'
