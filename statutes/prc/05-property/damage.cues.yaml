words:
  grievance: >-
    泄[私]?愤|发泄|报复|不满|纠纷|矛盾|[怀记怨愤]恨|结怨|积怨|过节|出气|气愤|争[议执吵]|闹翻|补偿|赔偿款|私利|个人目的|
    为~2(?:索要|讨要|索取|承揽|争夺|逼|迫使|阻止|达到|打压|排挤|垄断)|遭到?拒|未果|为由|认为~20(?:属于|占|影响|侵)|
    辞退|开除|[被克]扣~2工资|拖欠|未获|竞争对手
  crops: 庄稼|玉米|[秧青麦禾]苗|农作物|果树|水稻|小麦|稻田|大棚|烟[株苗]|[瓜菜][秧苗地]

acts:
  - action: destroy_property
    when: '{smashes}|砸[了车]|推倒~6墙|墙推倒|毁掉|[拆推铲]毁|被毁'
    account_has: 价值|损失|[毁损]~10价格
    account_lacks: 交通事故
    yields_to: [pick_quarrel, steal, rob, obstruct_official]
    shows: {fault: intent}
  - action: destroy_property
    when: 砸了|锯断|推平|扎破|划了|致其?破裂|连根[挖拔]|灌沙|泼[满洒]|倒[进入]~6农药
    of: named
    account_has: ['{grievance}|气不过|分手|复合|谈不拢|争~4地|被~4扣', '(?:价值|损失|[估定]损|修理费|修复费?用?|修了)~8元']
    account_lacks: 事故|殴打|轻伤|重伤|死亡
    yields_to: [pick_quarrel, steal, rob, obstruct_official]
    shows: {fault: intent}
  - action: sabotage_production
    when: >-
      破坏~8生产|(?:毁坏|损毁|铲[除毁]|拔[掉除]|砍[毁倒])~12(?:{crops}|机器)|{crops}~8[旋翻犁耙铲拔][毁掉除]|
      阻[挠止碍拦]~6(?:施工|生产)~~40停[工产]|(?:破坏|剪断|拉闸)~~80(?:停[工产]|[无不][法能]正常(?:生产|经营))|
      (?:除草剂|草甘膦|百草枯)~~40{crops}
    clause_lacks: 被他?人
    displaces: destroy_property
    shows: {fault: intent}
  - action: sabotage_production
    when: 阻[挠止碍拦]~6施工|堵[住塞]~16(?:大门|厂门)|拉下~2电闸|(?:电线|线路|电缆)剪断
    account_has: ['停[工产业]|[无不][法能]正常(?:生产|经营|施工|发电)', 损失]
    account_lacks: 聚众|聚集|秩序|盗|事故
    yields_to: [pick_quarrel, steal, obstruct_official]
    displaces: destroy_property
    shows: {fault: intent}

actions:
  destroy_property:
    anothers_property:
      - {when: '[将把]其?自[己家]的~10(?:{smashes}|推倒|烧毁)', is: false, account_lacks: 被害|他人|赔偿}
      # A loss is appraised, or made good, only for an owner who is not the doer.
      - 被害|受害|他人|{masked}~4[的家]|公司|单位|[店厂]|银行|项目部|邻居|[车业户店]主|损失|赔偿|价格认[定证]|物价|鉴定|评估
      - 人家|对方|小区~2车|[路街]边~8车|{a_number}辆|房主|[她他]的~2车|老板|房东|同事|亲家
    value:
      - when: (?:共计?|合计|总计|总价值|总损失)~10{figure}
        sentence_has: 鉴[定证]|认定|评估|损失
        sentence_lacks: '赔|医疗|{steals}'
      - (?:价[值格]|损失|修复|维修|修理|车损|物损|[估定]损|修了)~12{figure}
    large: 数额较大
    huge: 数额巨大
    serious: >-
      (?:[三四五六七八九3-9]次|多次)~12(?:{smashes})|
      (?:纠集|邀[约集]|叫来|带领)~12(?:[三四五六七八九十]|[3-9]|多|十余)[人名]~~40(?:打砸|砸[烂毁坏])
  sabotage_production:
    method:
      machinery: 机器|设备|机械|挖掘?机|电机|生产线
      draught_animals: 耕[牛畜]
      other: 破坏|毁|铲|拔|砍|阻[挠止碍拦]|[剪割挖切]断|拉闸|电闸|闸门|堵|锁[住门]|断[水电]|喷[洒撒]|放水|删除|恶意
    personal_motive: '{grievance}'
