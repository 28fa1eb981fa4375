words:
  unprovoked: 无故|随意|任意|无端|寻衅|滋事|无事生非|逞强|耍横|借故|起哄|闹事|发泄|不顺眼|强拿硬要|肆意|挑衅|寻求刺激|无理取闹|取乐|没有?任何(?:理由|缘由)|素不相识|殴打~2(?:过路|过往|路人)
  smashes: 打砸|砸[坏毁烂碎损]|损[毁坏]|毁[损坏]|踢坏|踹坏|[划踢踹砸]~24车辆?(?:玻璃|门)|[划刮][伤损坏划]|打[坏烂碎]|摔坏|击碎|砸破|刮划|物损|砸[了向]?~8(?:玻璃|门|店|物品)
  wanton: 无缘无故|平白无故|[互并]不[认相]识|不认识的人|逞威风|耍威风|树立~2[恶威]|心[情里]~2(?:烦闷|不好|不痛快|郁闷)|见[人车][就便]|白吃|仗着|横惯了|横行[霸乡]|立立?威|找点?乐子|练练手
  lays_into: '{beats}|{deals_a_blow}|乱[抡打砍]|拳脚相加|被打(?![坏碎烂砸])|(?:头发|[追围按]着|就)打|打成|[皮腰]带抽|斗殴|砸成'
  vandalises: '{smashes}|[敲踹摔掼踩][碎烂破]|[踢掀砸]翻|[掀摔砸]~2[桌碗凳]|被[砸毁]|烧毁|划~2[门车]|[踹掰]~4视镜|[踢踹砸]~14(?:汽车|轿车|路灯)|车损|一路砸'
  helps_himself: 强拿|硬[要拿]|白[吃拿]|强行~24(?:拿走|拉走|索[要取])|保护费|(?:从来?|拒)不[付结给][账钱款]|不给就|强[占要索]

acts:
  - action: pick_quarrel
    when: '{unprovoked}'
    account_has: '{beats}|{smashes}|辱骂|拦截|恐吓|强拿|秩序'
    sentence_lacks: '[,;:](?!{defendant}|某){masked}纠集(?![^;]{0,80}(?:{defendant}|被告人))'
    account_lacks: 死亡|重伤|点燃
    yields_to: [rob, rape]
    shows: {fault: intent}
  - action: pick_quarrel
    when: 酒后|醉酒|酒醉|KTV|酒吧|歌厅|邻桌|隔壁桌|[瞅瞪]了?~4一眼|殴打~8劝架|出气|追[打砍]|纠集|邀约|[等多]人~~24(?:殴打|围殴|打砸|打伤)
    clause_lacks: 被害人~6酒
    account_has: ['{beats}|{smashes}', '轻微伤|{smashes}|教训|围殴|拳打脚踢|持~2啤酒瓶|邻桌|隔壁桌|[瞅瞪]了?~4一眼|追[打砍]']
    account_lacks: 死亡|重伤|点燃|斗殴|约架|拘禁|欠款|债务|邻居|夫妻|家庭|互殴|厮打|乙醇|酒精|交通事故
    yields_to: [obstruct_official, rob, rape, steal]
    shows: {fault: intent, pretext: trivial_dispute}
  - action: pick_quarrel
    when: '{wanton}|[嫌因]~10看了~3一眼|[丢没][了有]?面子|搭讪~10[被遭]拒'
    of: subject
    account_has: '{lays_into}|{vandalises}|{helps_himself}|追着'
    account_lacks: 死亡|重伤|点燃|斗殴|约架|事故|盗|抢|骗
    yields_to: [obstruct_official, rob, rape, steal, molest, affray]
    shows: {fault: intent}
  - action: pick_quarrel
    when: 秩序~4严重混乱|严重(?:扰乱|影响)~10秩序|非正常上访|非访|非[上信]访(?:区|接待)
    yields_to: [obstruct_official]
    account_has: 上访|围观|非访|信访|起哄
    shows: {fault: intent, pretext: trivial_dispute, made_disturbance: true}

actions:
  pick_quarrel:
    pretext:
      - {when: '{unprovoked}|{wanton}', is: unprovoked}
      - {when: '(?:婚恋|感情|家庭|邻里|债务|经济|土地|宅基地)~2(?:纠纷|矛盾|问题)', is: personal_dispute}
      - {when: '琐事|口角|争[执吵]|摩擦|碰撞|不满|教训|出气|报复|酒后|醉酒|为由|借口|误[以认]为|纠纷|冲突|矛盾|泄[私愤]|泄愤|怀疑|玩笑|对骂|辱骂|言语不[和合]|帮忙|纠集|邀约|指使|多次~20索要', is: trivial_dispute}
      - when: 嫌(?![疑犯])|面子|[被遭]拒|醉醺醺|喝[多醉]|饮酒|取笑|不依不饶|避让|让[道路行]|踩了|出头|心情不|不[快悦服]|恼[怒火]|为名
        is: trivial_dispute
    persisted_after_warning: (?:训诫|警告|制止|劝阻|处罚|批评教育)后?~~12(?:仍|继续|再次)|不思悔改
    beat: '{lays_into}'
    harassed: 追[逐赶撵着]|撵着|拦[截下住]|堵[住截]|[辱谩叫咒]骂
    intimidated: 恐吓|威胁|吓[唬得]|扬言|叫嚣|刀指着|[喷泼]~2(?:漆|粪)|花圈|哀乐
    disrupted_livelihood: >-
      严重影响~24(?:工作|生活|生产|经营|营业)|(?:无法|不能)正常(?:生活|生产|经营|营业|办公|施工)|被迫(?:[停歇][业工产]|搬|关门)|不敢(?:回家|[到上][校学])
    bad_social_impact: 恶劣的?(?:社会)?影响|影响恶劣
    took_by_force: '{helps_himself}'
    damaged_property: '{vandalises}'
    made_disturbance: 起哄|闹事|非正常上访|非访|非[上信]访|滞留|围堵|抛撒|横幅|大闹|吵闹|[躺堵]在~6门口|引[来起发]~8围观
    serious_disorder: 秩序~4混乱|严重(?:扰乱|影响)~24秩序|非正常上访|非访|秩序~4严重(?:破坏|影响)|(?:瘫痪|中断|[堵拥][塞堵])~6小时
    minor_injuries: {when: '{hurt}', is: {min: 1}}
    slight_injuries:
      - '{number}[人名]~4轻微伤'
      - {when: '(?:均|[二两三]人|、)~16轻微伤|[俩仨]~3都是轻微伤', is: {min: 2}}
      - {when: 轻微伤, take: count}
    armed: '(?:[持用拿]|[取拔掏抽][出来]|[操抄捡拎抡]起|[提拎]着|携带|挥舞)~10(?:{weapon}|棍|棒)|持械|[砍捅]伤'
    taken_value:
      - {when: '(?:强拿|硬[要拿]|白[吃拿]|拿走|索要|[要索]得|收取~8保护费)~30{figure}', take: sum}
      - '{helps_himself}~~30(?<=,)(?:合|算下来有?|加起来有?)(?=.[千万]){number}块?(?=[,;])'
    damaged_value:
      - {when: '(?:价值|损失|车损|价格|修[复车理]|维修|损毁|毁损|(?<=元,)[合共总]计)~12{figure}', take: sum, clause_lacks: 赔偿}
      - {when: '(?<=,)(?:值|修了|毁了)(?=.[千万]){number}块?(?=[,;])', sentence_has: '{vandalises}'}
    times:
      - '(?:共|先后|前后){number}[次起]'
      - when: 多次
        is: {min: 3}
        clause_lacks: 多次~8(?:赔|道歉|调解|协商|电话|联系|传唤|供述|治疗|手术|反映|报警|劝|被(?![告害]))
    gathered_others: {when: '纠[集合]|召集', of: subject}
