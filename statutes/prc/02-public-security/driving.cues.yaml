words:
  crash: 相撞|碰撞|撞[倒上到击伤]|刮[撞擦]|追尾|碾压|侧翻|翻车|事故|肇事|撞[飞出翻死了在成]|翻[进下]~4[沟路崖坡]|[刮剐带][倒蹭碰]|相[碰擦刮]|[碾辗]轧|轧死|卷[入进]
  victim: '{masked}(?:\([^()]{0,30}\))?'
  # A name that is not masked is known by where it stands, and by having no word of medicine or of cars in it.
  casualty: (?:{masked}{han}?|(?:(?![当场经因均等伤损坏车辆脑颅胸腹部脏器血性克竭吸环折裂救治院死亡撞压倒地]){han}){2,3})(?:\([^()]{0,30}\))?
  and_casualty: (?:、|以?及|和)(?:[^,;、伤损坏死]{0,14}?[人员客的])?{casualty}
  first_casualty: (?:(?<=[致使成人员客机后中的上,;])|(?={masked})){casualty}
  all_die: (?:[^,;、:及和其某的致造将伤]|[损受重]伤(?=[经后送致])|创伤){0,26}?死亡(?![赔补证])
  killed_on_road: '{loses_life}|轧死|[摔压]死|死于|当[场天晚夜]就?(?:死了|没了(?=气?[,;]))|(?:人|口子|俩)都没了'
  all_his_fault: 责任(?:全部?|都)(?:在|是)[他她](?:的|身上)?(?=[,;])
  found_at_fault: (?:{defendant}|(?<!其)[他她]|司机)(?:应当?|被?认?定为|被划了|是)?(?:承?[负担]~6)?(?:(?:全部|主要)责任|[全主]责)|{all_his_fault}
  races: 追逐竞驶|飙车|竞速|比试车技|比谁快|看谁先到|[相互]{2}追[逐赶]
  reports_crash: 报[警案]|120|110|122|急救|救护车|送[往至到医]|返回|等候
  drank: (?:[醉饮]?酒后?|醉酒状态下?)~8(?:驾|开车|骑)|酒驾|醉驾|醉酒|[喝灌]了~8(?:酒(?!店)|白的|二锅头)~~12(?:开着?~3车|骑着?~2摩托)
  blood_tested: 血[液样里中]{0,2}的?(?:酒精|乙醇)|酒精含量|血检|[抽验]了?血

acts:
  - action: drive
    when: '(?:酒后|醉酒)~8(?:驾|开车|骑)|驾驶(?![证资])|驾车|驾~12[车托]|酒驾|追逐竞驶|飙车'
    clause_lacks: 获得|申领
    account_has: >-
      (?:酒精|乙醇|血醇)~~20(?:含量|浓度|mg|毫克)|{blood_tested}~~10[一二两三四]百|醉酒~4驾|交通事故|事故~6责任|追逐竞驶|飙车|超员|额定(?:乘员|载客)
    sentence_lacks: 追尾~12的被告人
  - action: drive
    when: (?<![离打推拉躲避让撬])开着?(?:自己的)?~6(?:车|皮卡|摩托)(?![门窗库间])|骑着?~10(?:摩托|电动车)|倒~2车时|握着?方向盘|(?:摩托|车)开[上到出]
    of: subject
    account_has: (?:酒精|乙醇|血醇)~~20(?:含量|浓度|mg|毫克)|{found_at_fault}
  - action: drive
    when: 驾[驶车]|{crash}|闯红灯|超车
    of: subject
    account_has: '{found_at_fault}'

actions:
  drive:
    fault:
      - {when: '(?:全部|主要)责任|全责|主责|{all_his_fault}', is: negligence, of: subject, account_has: '{dies}|{killed_on_road}|{gravely_hurt}|{a_number}死', clause_lacks: 同等}
      - {when: '{drank}|追逐竞驶|飙车|超员|额定(?:乘员|载客)|(?:酒精|乙醇)~4(?:含量|浓度)|血[里中]的?酒精', is: intent}
      - {when: '{blood_tested}', is: intent, account_has: '[喝灌]了?~8(?:酒|白的|二锅头)|酒[气味]'}
      - {when: '{crash}', is: negligence}
    motor_vehicle:
      - 轿车|汽车|客车|货车|摩托|机动车|面包车|小车|跑车|大巴|校车|公交车|渣土车|搅拌车|装载机|开车|代驾|改装车|后车司机|越野|牵引车|挂车|拖拉机|出租车|皮卡|[重中轻小微大]型~6车|[号牌]~6车|驾车|三轮车|农用|自卸|开着车|飙车|半挂|大货|洒水车
      - {when: '车钥匙|油门|方向盘|上了?高速', account_lacks: 电动|电瓶|自行车|助力车|船}
    on_road: '[公道]路|路[口段]|行驶|行至|行经|[国省县乡大]道|高速|[沿在]~16[路街线]|途[经径中]|上路|交通事故|(?:交警|民警|巡逻)~~30(?:执勤|查获|检查)|驾~~30[从到至]|驶[入出向往]|马路|[干村车]道|大街|高架|[环主]路|路[边面]|[红绿]灯|斑马线|人行横道|桥[头上]|设卡|交警|开出~6(?:米|公里)|[开骑]~12[回送去]|快速路|匝道|立交桥|上了?街|[便行面]道|双黄线|路肩|护栏|并线|[二三四五]环|公交站|[开骑]着~4[上去进][镇县城]|半个城'
    broke_traffic_rules: 违反~12(?:交通|规定)|超速|逆向?行|逆向|闯~3红灯|违章|占道|越过~4线|疲劳驾驶|疏于观察|(?:未|没有)~2[让避]|未[按确保注]~10(?:安全|车速|距离|规定)|操作不当|无证|(?:全部|主要|同等)责任|全责|主责|{all_his_fault}
    blood_alcohol:
      - {when: '(?:血液|血样|血醇|静脉血|血[中检里]|[抽验]血)~~40{figure}', take: last, sentence_lacks: 被害人~6血, clause_lacks: 标准|临界|阈值|超过|大于}
      - '每?(?:100|一?百)(?:毫升|m[lL1])~16{number}(?:毫克|mg)'
      - {when: '(?:酒精|乙醇|血醇)~~30{figure}', take: last, sentence_lacks: 被害人~6血}
      - {when: '(?:血液|血样|酒精|乙醇)~30{figure}', take: last, in: evidence, sentence_lacks: 被害人~6血}
      # In speech the unit is left out. From 20 to 499, a test's result can only be in mg per 100 ml.
      - when: >-
          {blood_tested}[,:一验测查检出来的结果是为还有高达到含量值酒精]{0,10}?
          (?=[一二两三四]百|[二三四五六七八九]十|(?:[1-4][0-9]|[2-9])[0-9](?![0-9_]))(?!.{1,5}[千万]){number}(?=[,;])
        take: last
        of: subject
        account_has: 酒|醉|喝
        sentence_lacks: (?:被害人|对方)~6血|献血
    drunk: {when: '醉酒(?:后|状态)?~6驾|[属系为]于?醉酒', of: subject, account_lacks: 'mg|毫克'}
    after_drinking: {when: '{drank}', of: subject}
    after_drugs: {when: '吸[食毒]~6后~4驾|毒驾', of: subject}
    unlicensed: {when: '无[证照]|(?:无|没有)~6驾(?:驶[证资]|照)|未~2[取考]得~8驾(?:驶[证资]|照)|没(?:考过)?驾照|准驾~6不符|驾驶证被?~2[吊注]销', of: subject}
    knew_unregistered_or_scrapped: {when: '(?:驾驶|[骑开])~4(?:无号?牌|已?报废|未~4(?:登记|上[牌户]))', of: subject}
    knew_vehicle_unsafe: {when: '明知~12(?:制动|刹车|安全装置)~6(?:失灵|不合格)', of: subject}
    grossly_overloaded: {when: 严重超载, of: subject}
    racing: '{races}|赛车|你追我赶'
    racing_flagrant: {when: '闯~4红灯|逆向?行|{crash}|失控', account_has: '{races}'}
    school_bus_or_coach: 校车|旅客运输|(?:从事|跑)~4客运|客车~16载客|接?送~4(?:学生|幼儿)|幼儿园~4接送
    grossly_over_capacity: {when: '严重超(?:员|[过出]~4(?:额定|核[定载]))|超员严重', clause_lacks: 举报|怀疑}
    unlawful_chemicals: (?:未|没有|无)~4危险(?:货物|化学品|品)~6(?:资[质格]|许可)~~40(?:运[输送载]|装[载运])~6(?:汽油|液化|甲醇|[硫盐硝]酸|液[氨氯]|危险化学品)
    chemicals_endanger_public: {when: '危及公共安全|[渗泄]漏', account_has: '危险(?:货物|化学品|品)'}
    grossly_speeding: 严重超(?:速|[过出]~4时速)
    liability:
      - {when: '{defendant}(?:[对在]~6事故中?)?(?:无|没有|不负|不承担)(?:事故)?责任', is: blameless}
      - when:
          full: '[负担]~16(?:全部责任|全责)'
          main: '[负担]~16(?:主要责任|主责)'
          equal: '[负担]~16同等责任'
          minor: '[负担]~16次要责任'
        of: subject
      - when: {full: '{defendant}~~20(?:全部责任|全责)', main: '{defendant}~20主要责任', equal: 同等责任}
      - {when: {full: '[他她其]~4(?:全部责任|全责)|{all_his_fault}', main: '[他她其]~6主责|主要责任在[他她]'}}
      - {when: {full: '(?<=[,;])(?:(?:后来|最后|交警|认定书上){0,2}认?[定判划写][了的]是?)?全责(?=;)'}, of: subject, sentence_lacks: 对方}
      - {when: {full: '{defendant}~16全部责任', main: '{defendant}~16主要责任'}, in: evidence}
    deaths:
      - '{number}(?:人(?!民)|名?被害人|名[^,;、伤]{0,4}?){all_die}|{number}死(?=[、,]?{a_number}[重轻]?伤)|[撞摔压轧]死{number}[人名]|死了{number}[个人]人?(?=[,;])'
      - {when: '{first_casualty}(?:{and_casualty}){3}{all_die}', is: {min: 4}}
      - {when: '{first_casualty}(?:{and_casualty}){2}{all_die}', is: 3}
      # One who died on the spot is not the one whom the doctors failed to save.
      - when: 当场死亡[,、及](?!其)~~50(?:(?:抢救|[救医]治)~4(?:无效|不治)|途中)~24死亡|当场死亡[,、及]~24当场死亡
        is: 2
      - {when: '{first_casualty}{and_casualty}{all_die}', is: 2}
      - {when: '(?:致使?|造成)~12{victim}[、和及与]~6{victim}(?:[均二两]人?|当场|先后|(?:受伤后?)?经~6抢救无效~6)?死亡', is: 2}
      - {when: '(?:致使?|造成)(?:(?![伤损坏辆撞]|[两二]车)[^,;、]){2,14}(?:、|以?及)(?:(?![伤损坏辆]|其)[^,;、]){2,10}死亡', is: 2, clause_has: '(?:致使?|造成)~8(?:{victim}|被害人|乘|驾驶[人员])'}
      - {when: '{victim}(?:当场)?死亡、~8{victim}~8死亡', is: 2}
      - {when: '{dies}|{killed_on_road}|一个死', is: 1}
    serious_injuries:
      - '{number}[人名]受?重伤'
      - {when: '{gravely_hurt}', is: 1, clause_lacks: '{defendant}~6伤'}
    fled:
      - when: 逃[逸离跑走匿]|潜逃|车逃[至回往]|顶[替包]|弃车~2[离躲]|为逃避~~20(?:离开|驶离)|油门跑|[扔丢撇]下~4[就便]跑
        account_has: '{crash}'
      # To drive off and tell nobody shows the wish to escape, unless the driver did not know of the crash.
      - when: (?:驶离|(?:驾车|开车|驾驶~8车辆?)~2离开)~2现场|驾车(?:驶离|离[开去])|加速(?:驶离|离[开去])
        sentence_lacks: '{reports_crash}'
        account_has: '{crash}'
        account_lacks: 不知|[未没]有?(?:[察发]觉|觉察|意识到|发现~8(?:事故|撞))|以为|[不没][构属有]成?~6逃逸
    died_from_flight: 因逃逸~6死亡|(?:得不到|未能?得到|延误|无人)~4(?:救[助治]|抢救)~~36死亡|及时~2救[助治]~10(?:存活|生还)
