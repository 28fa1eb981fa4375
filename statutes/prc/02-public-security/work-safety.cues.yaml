acts:
  - action: work_unsafely
    when: (?:施工|作业|生产|操作|吊装|开采)~~120(?:坠落|坍塌|倒塌|触电|爆炸|中毒|砸[中伤死]|事故)|(?:叉车|铲车|装载机|挖掘?机|吊车)~~80(?:[碾辗挤]压|撞[倒到]|砸[中到])
    account_has: ['{dies}|{gravely_hurt}', 安全~6(?:规定|措施|管理|防护|规程|生产)|违章|资质|没有操作证|操作证|培训]
    account_lacks: 交通事故|监管职责|履行~6职责|玩忽
    displaces: injure
    shows: {fault: negligence}
    facts:
      broke_safety_rules: 违反|违章|违规|未~16(?:安全|资质|防护)|无~6(?:资质|证)|(?:未|没有)~20(?:操作证|培训)
      enterprise_worker: '{staff}|负责|承包|受雇'

actions:
  work_unsafely, keep_unsafe_workplace, mishandle_dangerous_goods:
    deaths: ['{number}[人名]~4死亡', {when: '{dies}', is: 1}]
    serious_injuries: '{number}[人名]重伤'
  keep_unsafe_workplace:
    conditions_substandard: (?:未|没有|无)~16(?:安全|防护)|安全~12不符合
