words:
  military_cable: (?:军用|国防|军事|部队|军区|解放军)~12(?:[光电线]缆|通[信讯]线路)|军缆

actions:
  damage_military_asset:
    target:
      communications: '{military_cable}|[光线]缆|通[信讯]'
      installation: 军事设施|军用~4(?:机场|码头|管[线道]|铁路)|营房|哨所|靶场|阵地|测量标志
      weaponry: 武器|装备|战[机车]|军舰|火炮
    command_or_mission_line: 战备|作战|指挥(?:通[信讯]|所|中心|系统)|首[脑长]|军委|演习|飞行训练|抢险救灾|重要的?(?:军事)?通[信讯]
    communications_cut: '[中阻]断|全阻|[挖铲钻挂钩割剪砍烧]断|瘫痪'
    mission_delayed: (?:演习|抢险|救灾|处突)~8(?:推迟|延误|中止|取消)|[贻延]误~8(?:演习|抢险|救灾|处突)

acts:
  - action: damage_military_asset
    when: (?:军用|国防)~8光缆~6[挖铲钻挂]断|[挖铲钻挂]断~12(?:军用|国防)~8光缆
    account_lacks: 故意|盗|窃
    displaces: damage_telecom_facility
    shows: {fault: negligence}
