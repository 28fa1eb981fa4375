words:
  people_nearby: >-
    公共安全|居民|住户|邻居|群众|小区|楼|加油站|宿舍|商[铺场店]|市场|山林|林地|房[内屋间]|消防|相邻|蔓延|村民|村委会|办公|森林|汽油|不特定|高速|行人|多辆|液化气|
    煤气|民房|人群|[顾食乘旅宾租游]客|路人|学[校生]|师生|幼儿园|儿童|食堂|医院|[饭酒网][店馆吧]|[宾旅茶]馆|麻将馆|棋牌室|超市|[店商]铺|门[市面]|车[间站库]|
    [厂库]房|仓库|工地|广场|[闹集早夜]市|公[共用]|隔壁|邻[家近]|[周附][边近围]|[毗紧]邻|连[片排]|延烧|殃及|疏散|山[场火]|草[原场]|[柴草秸][草秆]?垛
  open_to_many: >-
    水[井池源库塔窖缸箱]|井[水内中里]|饮[用水]|自来水|[鱼池]塘|河[道中里]|放[牧羊牛]|牧[民场]|[路道][边旁上口]|[田地][间头里内边]|庄稼地|饲料|误食|捡食|
    [酒宴][席会]|[婚喜寿]宴|聚餐|就餐|多人|众人|工友|[一全]家人?[^,:;]{0,4}(?:食用|中毒)|等人~6(?:[喝吃]|[食饮]用|中毒)|小卖部|待售|上市
  wild_driving: >-
    冲撞|冲[向入进]~10(?:人群|队伍|行人|[早夜集]市)|朝~4人群|横冲直撞|撞[开翻]|(?:连续|接连|先后|相继|连环|再次|又)~16[撞碾]|连撞|逆向?行|闯~4红灯|
    别[车停]|[逼截]停|碰瓷|[抢拉拽扳夺]~4(?:方向盘|[变操][速纵]杆)|(?:殴打|击打|拉拽)~10(?:司机|驾驶员)
  electric_trap: 电网|电猫|捕[猎兽][器机]|[电猎]野猪|逆变器|升压器|(?:[架私拉布]设|私拉)~10(?:电线|铁丝)|铁[丝线]~~24(?:通电|电源|高压)
  killed_count: >-
    {number}(?:人|名[^,:;、伤0-9一二两三四五六七八九十]{1,5}?)(?:均|当场|先后|相继|中毒|窒息|溺水|触电|被[埋困]?|已|因?~4抢救无效){0,3}
    (?:死亡|身亡|遇难|溺亡|[烧炸砸淹]死)|(?<=[成致]){number}死(?=[、,]?{a_number}重?伤)
  person_dies: '{dies}(?!蜱)|[烧炸电压淹闷]死|溺亡|遇难|丧生|(?<=[成致])[一1]死'
  not_a_person: '[猪牛羊狗犬鸡鸭鹅鱼虾蜂鸟]|牲畜|[幼林果]树|[树禾秧]苗'
  maimed_count: '{number}(?:人|名[^,:;、死0-9一二两三四五六七八九十]{1,5}?)(?:均?构成|受)?重伤'
  loss_told: (?:损失|[烧焚炸]毁~16价值)(?:[^,:;赔]{0,12}?|,[共合]计~4)
  half_a_million: >-
    (?<![0-9._])(?:(?:[5-9][0-9]|[1-9][0-9_]{2,6})(?:\.[0-9]{1,6})?余?万|[5-9][0-9]{2}_?[0-9]{3}|[1-9][0-9]{0,2}_?[0-9]{3}_?[0-9]{3})
  woods_burnt: (?:过火|火[场烧灾]|受[害灾]|烧[毁损]|毁[损林]|林地)[^,:;]{0,14}?(?<![0-9._])
  two_hectares: (?:(?:[2-9]|[1-9][0-9_]{1,5})(?:\.[0-9]{1,6})?余?公顷|(?:[3-9][0-9]|[1-9][0-9_]{2,6})(?:\.[0-9]{1,6})?余?亩|[二两三四五六七八九十][余多]?公顷)
  ten_hectares: >-
    (?:十[一二三四五六七八九余多]?公顷|[1-9][0-9_]{1,5}(?:\.[0-9]{1,6})?余?公顷|(?:1[5-9][0-9]|[2-9][0-9]{2}|[1-9][0-9_]{3,6})(?:\.[0-9]{1,6})?余?亩)

actions:
  set_fire, cause_explosion, release_dangerous_substance, endanger_public:
    endangers_public: '{people_nearby}'
    deaths: ['{killed_count}', {when: '{person_dies}', is: 1, clause_lacks: '{not_a_person}'}]
    serious_injuries: ['{maimed_count}', {when: '{gravely_hurt}', is: 1}]
    # The pack holds no figure for this loss, so only one that is plainly large is claimed.
    negligent_loss_heavy:
      - '{loss_told}{half_a_million}'
      - {when: '{woods_burnt}{two_hectares}', account_has: 林}
      - (?:[1-9][0-9]|十[一二三四五六七八九余]?)户~12(?:房屋|住房)~12烧毁
  set_fire:
    lesser:
      when: '{woods_burnt}{two_hectares}'
      weak: true
      account_lacks: ['{woods_burnt}{ten_hectares}', '{person_dies}|{gravely_hurt}']
  release_dangerous_substance:
    endangers_public: '{open_to_many}'
  endanger_public:
    endangers_public: '{wild_driving}|[村山便]道|小[路道]|[公马道]路|车流|机动车道|[田地][间头里内]|责任田|山[上坡]'
    comparably_dangerous:
      - {when: '{wild_driving}', account_has: 车}
      - '{electric_trap}|[安架布][装设]~4地枪'
      - (?:[打拧]开|割[断开破]|剪断|拔[掉下]|拆[改卸]|[释排]放|点燃)~12(?:[煤燃]气|液化|天然气)|(?:[煤燃]气|液化气|天然气)~8(?:[打拧]开|泄漏)|液化气~~16残液~2倒
      - {when: '[泼洒浇淋倒]~12(?:汽油|酒精|香蕉水)|(?:汽油|酒精|香蕉水)~8[泼洒浇淋倒]', account_has: '打火机|点[火燃]|火柴'}
      - {when: '高空|(?:十[一二]|[三四五六七八九十]|[3-9]|[1-9][0-9])[楼层]|楼顶|阳台', sentence_has: '[扔抛丢掷砸推][下出向到落]'}
      - {when: '井盖', account_has: '[道马公]路|车道|路[面段]'}
      - (?:人群|公共场所|[闹集]市)~~20(?:开枪|射击|扫射|扎刺)

acts:
  - action: set_fire
    when: >-
      不慎~~30(?:火灾|山火|起火|失火)|[失跑]火|
      (?:烧荒|炼山|祭[祀祖]|上坟|扫墓|烧纸|纸钱|[烧点]~8(?:[杂茅荒枯]草|秆|田[埂坎]|蜂窝)|烟头)~~80(?:火灾|山火|过火)
    account_lacks: 泄愤|报复|放火(?!烧~6[草荒秆])
    shows: {fault: negligence}
  - action: set_fire
    when: 放火|纵火|点燃|引[燃着]|点着|点火
    clause_lacks: 扬言|威胁|香烟|烟花|鞭炮|吸食|起火原因|[有被]人
    account_has: 火灾|起火|烧[毁坏损]|扑[灭救了]|火[势苗]|着火|燃烧|浓烟
    account_lacks: (?<!火灾)事故调查报告|责任事故
    yields_to: [kill]
    displaces: [destroy_property, pick_quarrel, enter_home]
    shows: {fault: intent}
  - action: cause_explosion
    when: 引爆
    clause_lacks: 扬言|威胁|采石|开[山矿]
    yields_to: [kill]
    shows: {fault: intent}
  - action: release_dangerous_substance
    when: 为了?(?:灭|毒杀?|药)老?鼠~~30(?:投放|撒|放在)
    account_has: 误食|捡食
    shows: {fault: negligence, substance: toxic}
  - action: release_dangerous_substance
    when: 投毒|(?:投放|倒入|撒)~12(?:农药|鼠药|毒药|毒饵)|(?:农药|鼠药|毒药)~~24(?:投放|投入|倒[入进]|撒)
    account_lacks: 野生|狩猎|盗|食品
    yields_to: [kill]
    shows: {fault: intent, substance: toxic}
  - action: endanger_public
    when: '[抢拉拽夺]~6方向盘|[拧打割剪][开断]~8(?:[煤燃]气|液化气|天然气)~~30打火机'
    of: subject
    account_has: 公交|客车|大巴|乘客|居民|疏散
    account_lacks: 爆炸|起火|抢劫
    shows: {fault: intent}
  - action: endanger_public
    when: 电猫|(?:[架私拉布]设|私拉)~10(?:电网|电线|铁丝)
    account_has: ['野猪|野[兔兽]|[捕狩打]猎|猎捕', '(?:触电|电击)~~30{dies}|电死']
    displaces: [kill, injure]
    facts:
      fault: {when: {negligence: 触电|电击|电死}}
