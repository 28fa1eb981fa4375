words:
  safety_step: >-
    安全|资[质格]|防护|防[坠毒爆]|操作证|作业证|上岗证|[焊电]工证|培训|交底|审批|验收|检[查测验]|通风|支护|警[示戒]|监护|指挥|方案|观察|瞭望|鸣笛|[断停]电

acts:
  - action: work_unsafely
    when: >-
      (?:施工|作业|生产|操作|吊装|开采)~~120(?:坠[落楼到下]|[坍倒垮]塌|塌方|触电|爆炸|中毒|砸[中伤死]|压[住伤死]|卷入|事故)|
      (?:叉车|铲车|装载机|挖掘?机|吊车|塔吊)~~80(?:[碾辗挤]压|撞[倒到]|砸[中到])
    account_has:
      - '{dies}|{gravely_hurt}'
      - 安全~6(?:规定|措施|管理|防护|规程|生产)|违章|(?:没有|无)?(?:资质|操作证)|操作规程|培训|冒险作业|不听指挥
    account_lacks: 交通事故|监管职责|履行~6职责|玩忽
    displaces: injure
    shows: {fault: negligence}

actions:
  work_unsafely, keep_unsafe_workplace, mishandle_dangerous_goods:
    deaths: ['{killed_count}', {when: '{person_dies}', is: 1}]
    serious_injuries: ['{maimed_count}', {when: '{gravely_hurt}', is: 1}]
    economic_loss: {when: '经济损失~8{figure}', clause_lacks: 赔|补偿}
    mainly_responsible: {when: '(?:[负担]有?|承担)~8(?:主要|全部)(?:领导|管理)?责任', of: mentioned}
  work_unsafely:
    broke_safety_rules: >-
      违反|违章|违规|(?:未|没有?|不)~20{safety_step}|无~8(?:{safety_step}|证)|[未不]按|不听~2(?:指挥|劝阻)|冒险|盲目|擅自|擅离|[超过]载|漏检|
      疏于~4(?:管理|监[管督护])|(?:管理|措施|监管)不到位|置之不理
    enterprise_worker: '{staff}|负责|承包|受雇'
  keep_unsafe_workplace:
    facilities_substandard: >-
      (?:未|没有|无|缺[少乏失])~12(?:防[护坠爆]|护栏|围栏|安全[网绳带阀]|[保联连][护锁]|除尘|通风|[报预]警|装置)|
      (?:装置|设[施备]|安全阀|开关|钢丝绳|护栏|线路)~6(?:失[灵效]|损坏|缺失|老化|锈[蚀死]|不符合|不合格)
    conditions_substandard: (?:未|没有|无)~16(?:安全|防护)|安全~12不符合|不具备~6安全|(?:安全|事故)隐患
