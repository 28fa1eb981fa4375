words:
  meant: 欲|想|意图|企图|准备|决定|产生|萌[生发]|扬言|威胁|声称|以为|决意|起意|打算
  loses_life: >-
    毙命|丧[命生]|猝死|[溺而]亡|而死(?!亡)|不治(?![疗理病])|断了?气|(?:无效|[日天周月]后|当[日天晚场夜]|次日)~12(?:[去离过]世|死去)|没[抢能]?救[回过]来|
    人~2没了|无生命体征|已无呼吸|没了呼吸|闷死
  deals_a_blow: >-
    [抡抄操挥]起|[猛狠连][拍抽捣磕扇撞顶推踢]|[拍扇捣戳搡撂掼蹬攮劈夯掷][了中在向到倒下伤打击]|打[断折得掉落]|[掰咬拧][断掉住下]|[肘膝]击|跪压|巴掌|
    [一两几][拳脚棍棒]|[横用]扫|扫[去向过]|刀~8划|(?:硫酸|开水|热[油汤])~4[泼浇]

actions:
  kill, injure:
    harm:
      # A death that was only meant or threatened is no harm done.
      - {when: '(?<!生)死亡|致死|身亡|殁年|{loses_life}', is: death, clause_lacks: '{meant}~20死'}
      - {when: '{dies}', is: death, clause_lacks: '{meant}~20(?:死|杀害)', account_lacks: '未遂|未能?得逞|念头'}
      # A second appraisal replaces the first.
      - when: (?:重新|再次|复核)鉴定[^;重]{0,40}{hurt}(?![^;]{0,60}重伤)
        is: minor_injury
      - when: {serious_injury: '(?<!严){gravely_hurt}', minor_injury: '{hurt}', slight_injury: 轻微伤}
        clause_lacks: 是否|不排除|有?待~8(?:鉴定|评定|复查)
      - {when: {serious_injury: '{gravely_hurt}', minor_injury: '{hurt}'}, in: evidence}
    especially_cruel: 特别残忍|硫酸~6[泼浇]~8[面脸]|[面脸]部?~4泼~4硫酸|[挑割]断~8[手脚]筋|[挖抠][出掉]~6眼
    severe_disability: (?<![轻重]伤)[一二三四五六1-6]级伤?残|伤残[^,;:伤]{0,8}[一二三四五六]级|严重残疾
  kill:
    stage:
      - when: 犯罪中止|(?:自动|主动|自行)(?:放弃|停止|中止)|心生(?:不忍|悔意)|(?:求饶|后悔|不忍)~~12(?:未继续|[松停]手|放弃|停止)
        is: desistance
        account_lacks: 死亡|身亡|尸|{loses_life}
      - when: '{gravely_hurt}|{hurt}|轻微伤|脱险|未遂|脱离~2危险|捡回~2命|幸免|洗胃|夺下|被~12制[止服]'
        is: attempt
        account_lacks: 死亡|身亡|尸|{loses_life}
    # Courts often find these killings lesser, but not always.
    lesser:
      - 情节较轻
      - when: (?:[产生]下|分娩)~10婴|(?:长期|多年|经常)(?:遭|被)~12(?:家暴|家庭暴力|打骂|殴打|虐待)|安乐死|[哀请央]求~10(?:了结|解脱|结束)
        weak: true
  injure:
    stage: {when: '{dies}|{gravely_hurt}|{hurt}', is: completed}

acts:
  - action: kill
    when: >-
      杀害|杀死|杀人(?!犯)|[勒掐捂毒砍捅]死|(?:欲|想|意图|产生|萌[生发]|决定|商定)~12(?:(?<!自)杀|[撞烧炸淹]死|同归于尽|置~4于死地)|
      (?:扼|掐|勒|捂)~12(?:颈|脖|口鼻)~~60窒息|[连猛乱][捅刺砍]~~120死亡
    clause_lacks: 扬言|威胁|恐吓|声称|[猪牛羊狗鸡鸟]|动物|猎|宰
    account_has: '{dies}|{gravely_hurt}|{hurt}|轻微伤|未得逞|未遂|抢救'
    yields_to: [rob]
    shows: {fault: intent}
  # Deeds that have no other aim than death.
  - action: kill
    when: >-
      割[喉颈]|[割抹][断开破了]~6(?:颈|脖|喉|气管)|[扼掐勒捂套]住~12(?:颈|脖|口鼻)~~24直[到至]~8(?:不再?动|没~2呼吸|停止)|
      [摁按][在入进]水~~30(?:不再|溺|淹)|灭口|起意~6除掉|(?:要|取)[他她其]的?性?命|非[弄整]死|[想要]把?~3[药烧淹]死|看着~3淹死|
      (?:鼠药|百草枯|毒鼠强|农药)~4[拌掺兑][进入]~2(?:丈夫|妻子|被害人)|[倒调][车头回]~12身上[碾轧]
    of: subject
    clause_lacks: 威胁|恐吓|自[杀己]|[猪牛羊狗鸡鸟]
    account_has: '{dies}|{loses_life}|尸|淹死|{gravely_hurt}|洗胃|捡回'
    yields_to: [rob]
    shows: {fault: intent}
  # Repeated blows with a blade or a hammer at the head, neck or chest show that death was at least accepted.
  - action: kill
    when: (?:[连猛乱][续力]?[捅刺砍砸击劈夯扎]|(?:多次|反复|连续)~4[捅刺砍砸击打])|[捅刺砍]~16[数多几十余][刀下]|[朝向往]~16(?:颈|头|脖)~4[猛砍]
    sentence_has: ['刀|斧|锤|匕首|石|镐', '头|颈|胸|脖|心脏|要害']
    account_has: 死亡|身亡|{loses_life}
    account_lacks: 斗殴|互殴|等人~12殴打
    yields_to: [rob]
    shows: {fault: intent}
  - action: injure
    when: (?:不慎|不小心|失手)~12(?:[捅刺砸撞打划射击][伤中到]|走火)
    account_has: '{dies}|{gravely_hurt}'
    account_lacks: 殴打|故意|交通事故
    yields_to: [kill, rob, rape, drive]
    shows: {fault: negligence}
  # Words such as 砸伤 and 撞倒 tell of a mishap as well as of a blow.
  - action: injure
    when: >-
      没有?留意|[遗忘][忘在了]~8(?:车|后排)|以为~4[没无]人|认为不会出事|
      (?:未|没有)~4(?:观察|察看|查看|确认|提醒|注意到|注意安全|警示)|操作(?:不当|失误)|疏忽大意|轻信|过于自信|走火|误[伤击射]|
      误[以认]为是~4(?:野|猎物)|油门当~2刹车|[抓拉扒]住~8(?:车门|后视镜|车窗)~~40(?:继续|仍)~4(?:行驶|驾|开)
    account_has: '{dies}|{loses_life}|{gravely_hurt}'
    account_lacks: 殴打|故意|[厮撕扭互]打|拳|报复|泄愤|[捅砍]|交通事故|事故~6责任|安全事故|责任事故
    yields_to: [kill, rob, rape, drive]
    shows: {fault: negligence}
  # A scuffle that only sets off a fatal illness shows no intent to wound.
  - action: injure
    when: (?:冠心病|心脏病|心源性|冠状动脉)~~50(?:诱因|[诱促]发)|诱发~12(?:冠心病|心脏病|心源性)
    account_has: ['死亡|猝死', '争[吵执]|口角|推搡|拉扯|[厮撕][打扯]']
    account_lacks: '{weapon}|{hurt}|{gravely_hurt}|骨折|拳打脚踢|殴打|交通事故'
    yields_to: [kill, rob, rape, drive]
    shows: {fault: negligence}
  # A brawl that leaves someone gravely hurt or dead is more than a disturbance.
  - action: injure
    when: '{beats}'
    account_has: '{dies}|{gravely_hurt}'
    account_lacks: 交通事故|事故~6责任
    yields_to: [kill, rob, rape]
    shows: {fault: intent}
  - action: injure
    when: '{beats}|[乱追]砍|砍倒|攮伤|[打砍捅刺]成[轻重]伤|实施~2伤害|[砍捅刺扎砸杀打]~16[一二两三几数多][刀下拳棍]'
    account_has: '{dies}|{gravely_hurt}|{hurt}'
    account_lacks: 交通事故(?:[;]|认定)|事故~6责任
    yields_to: [kill, rob, rape, pick_quarrel]
    shows: {fault: intent}
  - action: injure
    when: 不慎|疏忽|过失|失手|误[将伤以]|操作不当|未注意|未~4观察|倒车
    account_has: '{dies}|{gravely_hurt}'
    yields_to: [kill, rob, rape, drive]
    shows: {fault: negligence}
  - action: injure
    when: '{deals_a_blow}'
    of: subject
    sentence_lacks: '[拍打砸踢捅扇]了?被告人'
    account_has: '{gravely_hurt}|{hurt}|(?:失血|休克|破裂|颅脑损伤)~8(?:死亡|{loses_life})'
    account_lacks: 事故|[全主]责|不慎|正当防卫
    yields_to: [kill, rob, rape, drive, pick_quarrel, obstruct_official]
    shows: {fault: intent}
