words:
  steals: (?<![被防失])(?:盗[走得取窃割出去]|窃[得取走]|行窃|顺走|偷[走得窃取出了盗拿开]|扒[窃得走])(?!罪|案|所得|来的|得来|的(?:赃|[^,;]{0,6}车))
  worth: >-
    (?:(?<![面充])值(?:分别)?|价格|[估标售]价|现金|人民币|[骗窃盗抢劫][得取走]~20|[内装]有|共计|合计|总共|折合~2|营业款|
    [转搜翻掏摸拿]走~8|取[款现走出]){about}{figure}|{figure}的?(?:现金|人民币)|(?<=元[、和及]){figure}
  by_stealth: >-
    趁~12(?:熟睡|睡[觉着熟]|[无没]人|外出|打盹|洗澡|泡澡|不在|休息)|四下[无没]人|悄悄|偷偷|偷看|秘密|背着|摸黑|
    撬[开锁门窗]|别开|捅开|扒开|[扭剪]断~10锁|[钻翻溜]进|[翻潜]入|翻墙|[未没忘]~2拔~2钥匙|拉车门|打碎~12[车后]窗
  carries_off: '[拿骑开推搬牵翻摸抽拎掏卷转运]走|搬空|骑回|带回家|转给自己|拉[到去]~8(?:废品|卖)'
  on_the_person: 口袋|[衣裤]兜|[衣裤]袋|挎包|背包|随身
  # 四千六百块 and 九千六 are money only in an account that speaks of money, and of nothing else that 块 counts.
  spoken_sum: >-
    (?:[一总]共|加起来|里[头面]?[是有]?|[抓夺抢拿偷][过走]了?|吊牌价)(?=[一二两三四五六七八九1-9][百千]){number}
    (?=块(?:[,;]|[现押礼]金|[撒拔]腿|[就拿])|[,;])
  of_money: 钱|[车货现]款|[现押礼]金|收银|吊牌价
  in_pieces: 砖|瓦|[木钢铁模]板|电[池瓶]|扣件
  not_loot: '{resold}|查获|扣押|缴获|存入|剩余|损毁|被[烧毁砸]|每[公斤克吨米件箱条瓶]|单价'
  civil_claim: 原告人|诉请|误工费
  to_get_away: 为~2(?:抗拒~2抓捕|逃脱|逃跑|逃离|脱身|挣脱|窝藏赃物|摆脱|把~4弄走)
  force_on_captor: >-
    (?:暴力|威胁|持刀)~8(?:抗拒~2抓捕|拒捕)|(?:抓捕|追赶|扭送|逃跑)~2过程中~24(?:[捅刺砍咬扎划]伤|相威胁)|
    被~12发现~~24当场~6暴力
  dwelling: (?<![一这那该厂商店国多几两])家(?![属具电禽私俬村庄镇乡湾沟桥屯园])|住宅(?![楼小区])|住处|卧室|出?租住?[屋房]|住房|民[房居宅]|屋内
  enters_home: 入户(?!电)|(?<!进)入室|(?:[进潜翻溜闯窜钻爬]入|[爬溜钻闯翻冲]进|[撬捅骗踹]开|窜至)~24{dwelling}(?!门[口前外]|附近|楼下|旁)

actor:
  prior_theft_conviction: {when: '盗窃~~50判处', in: history, of: subject}

actions:
  steal:
    value:
      - {when: '{worth}', take: sum, clause_lacks: '{not_loot}|被抢|抢[走得去]|劫[取得走]', sentence_lacks: '{civil_claim}'}
      - {when: '{worth}|(?:所得|赃)款{figure}', take: sum, clause_lacks: '{resold}'}
      - {when: '(?:损失|少[收了]|电费|[共有]|取出|把|将)~10{figure}', clause_lacks: '{not_loot}|{civil_claim}|坏'}
      - {when: '{spoken_sum}', clause_lacks: '{not_loot}', account_has: '{of_money}', account_lacks: '{in_pieces}'}
    times:
      - '(?:盗窃|作案|扒窃){number}[次起]|[先前]后{number}[次回]'
      - {when: '多次~20[盗窃]', is: {min: 3}}
    in_home: '{enters_home}|(?:{dwelling}|租住的房间)~~16[撬插捅踹砸]开~2门锁?~2进[去入]'
    pickpocketing: >-
      扒[窃得走]|{on_the_person}~3[内里中]~24{steals}(?<!室)|(?:{on_the_person}|兜)[内里中]~~24夹[出走]|
      (?:刀片|镊子|手伸[进入])~12{on_the_person}~~12[掏夹偷盗窃][出走得取]
    carried_weapon: (?:携带|随身带[有着])~6(?:凶器|匕首|管制刀具|砍刀|弹簧刀)
    from_patient: 医院~~30(?:病房|病人|患者)
    violence_on_the_spot: '{to_get_away}~~30(?:{beats}|威胁|暴力|连[捅扎刺砍])|{force_on_captor}'
    to_keep_loot_or_escape: '{to_get_away}|抗拒~2抓捕|拒捕|{force_on_captor}'
    stage: {when: '未能?(?:盗|窃|偷)[得到取]', is: attempt}
  rob, snatch:
    value:
      - {when: '{worth}', take: sum, clause_lacks: '{not_loot}|被盗|{steals}', sentence_lacks: '{civil_claim}'}
      - {when: '{worth}|(?:所得|赃)款{figure}', take: sum, clause_lacks: '{resold}'}
      - {when: '(?:[抓夺抢]过|交出|[索要]得)~12{figure}', take: sum}
      - {when: '{spoken_sum}', clause_lacks: '{not_loot}', account_has: '{of_money}', account_lacks: '{in_pieces}'}
    # An account may tell of thefts too, and their number and places are not the robbery's.
    times:
      - '抢[劫夺](?:作案)?{number}[次起]'
      - {when: '作案{number}[次起]|先后{number}次', account_lacks: '{steals}|被盗'}
      - {when: '多次~20抢', is: {min: 3}}
    in_home:
      - {when: '{enters_home}', account_lacks: '{steals}|被盗'}
      - {when: '{enters_home}', sentence_has: '[抢劫]|{overpowers}|{menaces}'}

acts:
  - action: steal
    when: '{steals}|未能?(?:盗|窃|偷)[得到取]'
    each: episode
    tally: times
    clause_lacks: 明知|怀疑|系~8{steals}|他人{steals}的|涉嫌
    yields_to: [embezzle_from_employer]
    shows: {fault: intent}
  - action: steal
    when: 被盗~24价[值格]|趁~16(?:熟睡|睡[觉着]|无人|没人|外出)~~40[拿骑开推搬牵]走
    each: episode
    tally: times
    account_lacks: >-
      明知|收购|买~8被盗|怀疑|报案称|谎称|保险|{defendant}(?:的|停放|家)~16被盗|{defendant}~10报[案警]|
      应~6[请要]求|经~6同意|受~6委托
    yields_to: [embezzle_from_employer, conceal_proceeds, snatch]
    shows: {fault: intent}
  - action: steal
    when: '{by_stealth}~~60{carries_off}|(?:{on_the_person}|兜)[内里中]~~24夹[出走]|划开~6[包袋兜]~~12掏走|绕过电表'
    each: episode
    of: subject
    tally: times
    account_has: 元
    account_lacks: >-
      明知|怀疑|谎称|保险(?!柜)|{defendant}(?:的|停放|家)~16被|[趁向]被告人|应~6[请要]求|经~6同意|受~8委[托派]|
      查封|扣押的|职[务责]|徇私|保管|抵债|索债|林木|文物
    yields_to: [embezzle_from_employer, conceal_proceeds, snatch, rob, defraud, credit_card_fraud]
    shows: {fault: intent}
