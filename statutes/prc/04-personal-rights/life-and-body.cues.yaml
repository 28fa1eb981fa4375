words:
  meant: 欲|想|意图|企图|准备|决定|产生|萌[生发]|扬言|威胁|声称|以为

actions:
  kill, injure:
    harm:
      # A death that was only meant or threatened is no harm done.
      - {when: '(?<!生)死亡|致死|身亡|殁年', is: death, clause_lacks: '{meant}~20死'}
      - {when: '{dies}', is: death, clause_lacks: '{meant}~20(?:死|杀害)', account_lacks: '未遂|未能?得逞|念头'}
      - when: {serious_injury: '(?<!严){gravely_hurt}', minor_injury: '{hurt}', slight_injury: 轻微伤}
        clause_lacks: 是否|不排除|有?待~8(?:鉴定|评定|复查)
      - {when: {serious_injury: '{gravely_hurt}', minor_injury: '{hurt}'}, in: evidence}
    especially_cruel: 特别残忍
    severe_disability: '[一二三四五六1-6]级伤?残|伤残~4[一二三四五六]级|严重残疾'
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
    facts:
      stage: {when: '{gravely_hurt}|{hurt}|轻微伤|脱险|未遂', is: attempt, account_lacks: 死亡|身亡|尸}
  # Repeated blows with a blade or a hammer at the head, neck or chest show that death was at least accepted.
  - action: kill
    when: (?:[连猛乱][续力]?[捅刺砍砸击]|(?:多次|反复|连续)~4[捅刺砍砸击打])|[捅刺砍]~16[数多几十余][刀下]|[朝向往]~16(?:颈|头|脖)~4[猛砍]
    sentence_has: ['刀|斧|锤|匕首|石|镐', '头|颈|胸|脖|心脏|要害']
    account_has: 死亡|身亡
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
      (?:未|没有)~4(?:观察|察看|查看|确认|提醒|注意到|注意安全|警示)|操作(?:不当|失误)|疏忽大意|轻信|过于自信|走火|误[伤击射]|
      误[以认]为是~4(?:野|猎物)|油门当~2刹车|[抓拉扒]住~8(?:车门|后视镜|车窗)~~40(?:继续|仍)~4(?:行驶|驾|开)
    account_has: '{dies}|{gravely_hurt}'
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
