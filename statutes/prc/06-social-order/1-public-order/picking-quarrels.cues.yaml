words:
  unprovoked: 无故|随意|任意|无端|寻衅|滋事|无事生非|逞强|耍横|借故|起哄|闹事|发泄|不顺眼|强拿硬要|肆意|挑衅|寻求刺激|无理取闹|取乐|没有?任何(?:理由|缘由)|素不相识|殴打~2(?:过路|过往|路人)
  smashes: 打砸|砸[坏毁烂碎损]|损[毁坏]|毁[损坏]|踢坏|踹坏|[划踢踹砸]~24车辆?(?:玻璃|门)|[划刮][伤损坏划]|打[坏烂碎]|摔坏|击碎|砸破|刮划|物损|砸[了向]?~8(?:玻璃|门|店|物品)

acts:
  - action: pick_quarrel
    when: '{unprovoked}'
    account_has: '{beats}|{smashes}|辱骂|拦截|恐吓|强拿|秩序'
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
    when: 秩序~4严重混乱|严重(?:扰乱|影响)~10秩序|非正常上访|非访|非[上信]访(?:区|接待)
    yields_to: [obstruct_official]
    account_has: 上访|围观|非访|信访|起哄
    shows: {fault: intent, pretext: trivial_dispute, made_disturbance: true}

actions:
  pick_quarrel:
    pretext:
      - {when: '{unprovoked}', is: unprovoked}
      - {when: '(?:婚恋|感情|家庭|邻里|债务|经济|土地|宅基地)~2(?:纠纷|矛盾|问题)', is: personal_dispute}
      - {when: '琐事|口角|争[执吵]|摩擦|碰撞|不满|教训|出气|报复|酒后|醉酒|为由|借口|误[以认]为|纠纷|冲突|矛盾|泄[私愤]|泄愤|怀疑|玩笑|对骂|辱骂|言语不[和合]|帮忙|纠集|邀约|指使|多次~20索要', is: trivial_dispute}
    persisted_after_warning: (?:训诫|警告|制止|劝阻|处罚)后?~~12(?:仍|继续|再次)
    beat: '{beats}'
    harassed: 追逐|拦截|辱骂|谩骂
    intimidated: 恐吓|威胁|吓唬
    disrupted_livelihood: 严重影响~24(?:工作|生活|生产|经营|营业)
    bad_social_impact: 恶劣的?(?:社会)?影响|影响恶劣
    took_by_force: 强拿|硬要|强行~24(?:拿走|索[要取])|保护费
    damaged_property: '{smashes}'
    made_disturbance: 起哄|闹事|非正常上访|非访|非[上信]访|滞留|围堵|抛撒|横幅
    serious_disorder: 秩序~4混乱|严重(?:扰乱|影响)~24秩序|非正常上访|非访
    minor_injuries: {when: '{hurt}', is: {min: 1}}
    slight_injuries:
      - '{number}[人名]~4轻微伤'
      - {when: '(?:均|[二两三]人|、)~16轻微伤', is: {min: 2}}
      - {when: 轻微伤, take: count}
    armed: '(?:[持用拿]|[取拔掏抽]出|[操抄捡]起|携带|挥舞)~10(?:{weapon}|棍|棒)|持械|[砍捅]伤'
    taken_value: {when: '(?:强拿|硬要|拿走|索要)~30{figure}', take: sum}
    damaged_value: {when: '(?:价值|损失|价格|修复|维修|损毁|毁损)~12{figure}', take: sum, clause_lacks: 赔偿}
    times: ['(?:共|先后){number}次', {when: 多次, is: {min: 3}}]
    gathered_others: {when: 纠集, of: subject}
