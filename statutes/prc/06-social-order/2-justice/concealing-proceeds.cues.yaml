words:
  loot: 赃[物车款]|犯罪所得|(?:盗窃|偷|盗|抢劫|抢夺|诈骗|盗抢)(?:所得|得?来的?|的)|被盗|非法(?:捕捞|狩猎|开采)|来[路历源]不[明正]|无~6(?:合法|任何)~4(?:手续|凭证|来源)

acts:
  - action: conceal_proceeds
    when: (?:明知|知道)~~40{loot}|{loot}~~12仍|明显低于市场价~~30(?:购买|收购)|明知~~30犯罪~~80(?:取现|提现|转移)|(?:未|无|没有)~8(?:合法|任何)~4(?:手续|凭证)~~50(?:购买|收购)
    of: subject
    account_lacks: 林木|野生|卷烟|柴油
    account_has: 收购|购买|买[下入]|销售|出售|转移|窝藏|转账|[取提][现款]|卖|收下|运
    shows: {fault: intent, knew_proceeds: true, criminal_proceeds: true}
    facts:
      method: {buy: '收购|购买|买[下入]', sell: 销售|出售|卖, transfer: '转移|转账|[取提][现款]|取出|运', hide: 窝藏|藏匿|收下}
      goods: {motor_vehicle: 摩托车|轿车|汽车|面包车|机动车}
      price: '以{about}{figure}的?价格?~12(?:收购|购买|买[下入])'
      illegal_gain: '{gained}'
      value:
        - {when: '价值{about}{figure}', take: sum}
        - '{figure}'
