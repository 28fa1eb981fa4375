acts:
  - action: destroy_property
    when: '{smashes}|砸[了车]|推倒~6墙|毁掉|[拆推铲]毁|被毁'
    account_has: 价值|损失
    account_lacks: 交通事故
    yields_to: [pick_quarrel, steal, rob, obstruct_official]
    shows: {fault: intent}
    facts:
      anothers_property: 被害人|他人|{masked}~4[的家]|公司
      value: (?:价[值格]|损失|修复)~12{figure}
      large: 数额较大
  - action: sabotage_production
    when: >-
      破坏~8生产|(?:毁坏|损毁|铲[除毁]|拔[掉除]|砍[毁倒])~12(?:庄稼|玉米|秧苗|青苗|农作物|果树|机器)|
      阻[挠止碍拦]~6(?:施工|生产)~~40停[工产]|(?:破坏|剪断|拉闸)~~80(?:停[工产]|[无不][法能]正常(?:生产|经营))
    displaces: destroy_property
    shows: {fault: intent}
    facts:
      method: {machinery: 机器|设备, other: '破坏|毁|铲|拔|砍|阻[挠止碍拦]|剪断|拉闸'}
      personal_motive: 泄愤|报复|不满|纠纷|矛盾|怀恨|补偿
