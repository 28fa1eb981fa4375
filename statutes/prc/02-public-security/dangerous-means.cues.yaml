words:
  people_nearby: 公共安全|居民|住户|邻居|群众|小区|楼|加油站|宿舍|商[铺场店]|市场|山林|林地|房[内屋间]|消防|相邻|蔓延|村民|村委会|办公|森林|汽油|不特定|高速|行人|多辆|液化气|煤气|民房|人群

actions:
  set_fire, cause_explosion, release_dangerous_substance, endanger_public:
    endangers_public: '{people_nearby}'
    deaths: ['{number}人死亡', {when: '{dies}', is: 1, clause_lacks: '[猪牛羊狗鸡鸭鱼]'}]
    serious_injuries: ['{number}人重伤', {when: '{gravely_hurt}', is: 1}]

acts:
  - action: set_fire
    when: 不慎~~30(?:火灾|山火|起火|失火)|(?:烧荒|炼山|祭[祀祖]|上坟|扫墓|烧纸|[烧点]~8(?:[杂茅荒枯]草|秆|田[埂坎])|烟头)~~80(?:火灾|山火|过火)|[失跑]火
    account_lacks: 泄愤|报复|放火(?!烧~6[草荒秆])
    shows: {fault: negligence}
  - action: set_fire
    when: 放火|纵火|点燃|引燃|点着|点火
    clause_lacks: 扬言|威胁|香烟|烟花|鞭炮|吸食
    account_has: 火灾|起火|烧[毁坏损]|扑灭|火势|着火|燃烧
    yields_to: [kill]
    displaces: [destroy_property, pick_quarrel, enter_home]
    shows: {fault: intent}
  - action: cause_explosion
    when: 引爆
    clause_lacks: 扬言|威胁|采石|开[山矿]
    yields_to: [kill]
    shows: {fault: intent}
  - action: release_dangerous_substance
    when: 投毒|(?:投放|倒入|撒)~12(?:农药|鼠药|毒药|毒饵)|(?:农药|鼠药|毒药)~~24(?:投放|投入|倒入|撒)
    account_lacks: 野生|狩猎|盗|食品
    yields_to: [kill]
    shows: {fault: intent, substance: toxic}
