words:
  live: 正在使用|使用中|(?:投入|交付)使用|[停断通带]电|运行中|供电中断

acts:
  - action: sabotage_power_equipment
    when: (?:盗|剪|割|拆|破坏)~~30(?:变压器|电缆|电线|铝线|输电|高压线)|(?:变压器|电缆|电线)~~20(?:盗|剪|割|拆)
    account_has: '{live}'
    account_lacks: 通信|通讯|电信
    displaces: [steal, destroy_property]
    shows: {fault: intent}
    facts:
      endangers_public: '{live}'
  - action: sabotage_flammable_equipment
    when: (?:输油|输气|天然气|石油|原油)管[道线]~~30(?:打孔|钻孔|开孔|[栽装]阀|阀门|打卡|破坏)|打孔盗油
    displaces: steal
    shows: {fault: intent}
    facts:
      endangers_public: 正在使用|输[油气]|外输|泄漏
