words:
  crash: 相撞|碰撞|撞[倒上到击伤]|刮[撞擦]|追尾|碾压|侧翻|翻车|交通事故|肇事
  victim: '{masked}(?:\([^()]{0,30}\))?'
  drank: (?:[醉饮]?酒后?|醉酒状态下?)~8(?:驾|开车|骑)|酒驾|醉驾|醉酒

acts:
  - action: drive
    when: '(?:酒后|醉酒)~8(?:驾|开车|骑)|驾驶(?![证资])|驾车|驾~12[车托]|酒驾|追逐竞驶|飙车'
    clause_lacks: 获得|申领
    account_has: (?:酒精|乙醇|血醇)~~20(?:含量|浓度|mg|毫克)|醉酒~4驾|交通事故|事故~6责任|追逐竞驶|飙车|超员|额定(?:乘员|载客)
    facts:
      fault:
        - {when: '(?:全部|主要)责任|全责|主责', is: negligence, of: subject, account_has: '{dies}|{gravely_hurt}', clause_lacks: 同等}
        - {when: '{drank}|追逐竞驶|飙车|超员|额定(?:乘员|载客)|(?:酒精|乙醇)~4(?:含量|浓度)', is: intent}
        - {when: '{crash}', is: negligence}
      motor_vehicle: 轿车|汽车|客车|货车|摩托|机动车|面包车|越野|牵引车|挂车|拖拉机|出租车|皮卡|[重中轻小微大]型~6车|[号牌]~6车|驾车|三轮车|农用|自卸
      on_road: '[公道]路|路[口段]|行驶|行至|行经|[国省县乡大]道|高速|[沿在]~16[路街线]|途[经径中]|上路|交通事故|(?:交警|民警|巡逻)~~30(?:执勤|查获|检查)|驾~~30[从到至]|驶[入出向往]'
      broke_traffic_rules: 违反~12(?:交通|规定)|超速|逆行|闯红灯|未[按确保注]~10(?:安全|车速|距离|规定)|操作不当|无证|(?:全部|主要|同等)责任|全责|主责
      blood_alcohol:
        - {when: '(?:血液|血样|血醇|静脉血|血中)~~40{figure}', take: last, sentence_lacks: 被害人~6血, clause_lacks: 标准|临界|阈值|超过|大于}
        - '每?(?:100|一?百)(?:毫升|m[lL1])~16{number}(?:毫克|mg)'
        - {when: '(?:酒精|乙醇|血醇)~~30{figure}', take: last, sentence_lacks: 被害人~6血}
        - {when: '(?:血液|血样|酒精|乙醇)~30{figure}', take: last, in: evidence, sentence_lacks: 被害人~6血}
      drunk: {when: '醉酒(?:后|状态)?~6驾|[属系为]于?醉酒', of: subject, account_lacks: 'mg|毫克'}
      after_drinking: {when: '{drank}', of: subject}
      after_drugs: {when: '吸[食毒]~6后~4驾|毒驾', of: subject}
      unlicensed: {when: '无证|无~6驾驶[证资]|未~2取得~8驾驶[证资]|准驾~4不符|驾驶证被?~2[吊注]销', of: subject}
      knew_unregistered_or_scrapped: {when: '驾驶~4(?:无号?牌|无牌[照证]|已?报废|未~2登记)', of: subject}
      knew_vehicle_unsafe: {when: '明知~12(?:制动|刹车|安全装置)~6(?:失灵|不合格)', of: subject}
      grossly_overloaded: {when: 严重超载, of: subject}
      racing: 追逐竞驶|飙车
      school_bus_or_coach: 校车|旅客运输|从事~4客运|客车~2载客|接送~4(?:学生|幼儿)
      grossly_over_capacity: 严重超[员过]~6
      liability:
        - {when: '{defendant}(?:[对在]~6事故中?)?(?:无|没有|不负|不承担)(?:事故)?责任', is: blameless}
        - when:
            full: '[负担]~16(?:全部责任|全责)'
            main: '[负担]~16(?:主要责任|主责)'
            equal: '[负担]~16同等责任'
            minor: '[负担]~16次要责任'
          of: subject
        - when: {full: '{defendant}~~20(?:全部责任|全责)', main: '{defendant}~20主要责任', equal: 同等责任}
        - {when: {full: '{defendant}~16全部责任', main: '{defendant}~16主要责任'}, in: evidence}
      deaths:
        - '{number}[人名]~6死亡'
        - {when: '(?:致使?|造成)~12{victim}(?:、~6{victim}){2}~8死亡', is: 3}
        - {when: '(?:致使?|造成)~12{victim}[、和及与]~6{victim}(?:[均二两]人?|当场|先后|(?:受伤后?)?经~6抢救无效~6)?死亡|当场死亡[,、](?!其)~8(?:{victim}|被害人)~16抢救(?:无效|不治)~16死亡|[二两]被害人~12死亡', is: 2}
        - {when: '(?:致使?|造成)(?:(?![伤损坏辆撞]|[两二]车)[^,;、]){2,14}(?:、|以?及)(?:(?![伤损坏辆]|其)[^,;、]){2,10}死亡', is: 2, clause_has: '(?:致使?|造成)~8(?:{victim}|被害人|乘|驾驶[人员])'}
        - {when: '{victim}(?:当场)?死亡、~8{victim}~8死亡', is: 2}
        - {when: '{victim}当场死亡,(?!其)~~30[,、]{victim}[送经]~10抢救无效~6死亡', is: 2}
        - {when: '{dies}', is: 1}
      serious_injuries:
        - '{number}[人名]受?重伤'
        - {when: '{gravely_hurt}', is: 1, clause_lacks: '{defendant}~6伤'}
      fled: {when: 逃逸|逃离|逃跑|潜逃|顶替|顶包|弃车离开, account_has: '{crash}'}
      died_from_flight: 因逃逸~6死亡|得不到~4救[助治]~4死亡
