words:
  live: 正在(?:使用|运行|供电)|使用中|(?:投入|交付)(?:使用|运行)|[停断通带]电|运行中|供电中断
  railway_gear: 贯通地线|信号电缆|铁路电缆|轨道电路|钢轨|道岔|鱼尾板

actions:
  sabotage_power_equipment:
    endangers_public: >-
      {live}|正常(?:使用|运行|供电)|在用|运行状态|并网|跳闸|短路|[供送用]电~6(?:中断|受|影响)|(?:无法|不能|影响)~10(?:[供送用]电|灌溉|排灌|浇地|照明)|
      路灯~8(?:熄灭|不亮|无法)|拉[下开]~4(?:令克|电?闸)|(?:切断|断开)~4(?:电源|开关)|触电
  sabotage_flammable_equipment:
    endangers_public: >-
      正在(?:使用|运行|生产|营业|供气)|(?:使用|运行|生产)中|[输集][油气]|外输|长输|[泄渗]漏|外[泄溢]|[漏喷][油气出]|停[输气产井]|带压|
      (?:[盗窃]|放出?)[得取放]?~4(?:[原柴汽石]油|天然气)|爆炸
  sabotage_power_equipment, sabotage_flammable_equipment, sabotage_vehicle, sabotage_transport_facility:
    grave_result: {when: '{person_dies}', clause_lacks: '{not_a_person}|同伙|同案|另案', sentence_has: '[致造触]'}
  sabotage_vehicle:
    vehicle:
      motor_vehicle: '[汽轿客货校]车|[中大]巴|公交车|出租车|面包车|越野车|半挂车'
      train: 列车|火车
      vessel: '[渔货客渡]船|[货客]轮|船舶'
      aircraft: 飞机
  hijack_vehicle:
    vehicle:
      motor_vehicle: '[汽轿客货校]车|[中大]巴|公交车|出租车|面包车|越野车|私家车'
      vessel: '[渔货客渡]船|[货客]轮|船舶|快艇'
    means: {violence: '殴打|捆绑|勒住|[砍捅刺打]伤', threat: '[威胁][胁迫]|逼迫|喝令|强令|[持用拿掏]~6(?:刀|匕首|枪)'}

acts:
  - action: sabotage_power_equipment
    when: (?:盗|剪|割|拆|破坏)~~30(?:变压器|电缆|电线|铝线|输电|高压线)|(?:变压器|电缆|电线)~~20(?:盗|剪|割|拆)
    account_has: '{live}'
    account_lacks: 通信|通讯|电信|{railway_gear}|工作票
    displaces: [steal, destroy_property]
    shows: {fault: intent}
  - action: sabotage_transport_facility
    when: '{railway_gear}'
    account_has: ['盗割|割盗|[剪割锯][断走]|拆[卸走下]', '正在使用|使用中|中断行车|行车安全']
    account_lacks: 废弃|报废|停用|备用
    displaces: [steal, destroy_property]
    shows: {fault: intent}
  - action: sabotage_flammable_equipment
    when: >-
      (?:[输集]油|输气|天然气|石油|原油|成品油)管[道线]~~30(?:[打钻][孔眼]|开孔|[栽装]阀|阀门|打卡|破坏)|打[孔眼]盗油
    displaces: steal
    shows: {fault: intent}
