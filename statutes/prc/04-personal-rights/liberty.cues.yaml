words:
  breaks_out: 跳[楼窗车河入]|坠[楼落]|失足|摔[下落]|自[杀缢]|服毒

acts:
  - action: kidnap
    when: 绑架|劫持|挟持~~60人质|赎金|撕票|(?:捆绑|控制|挟持)~~80向~12(?:家[人属]|父母|亲属)~4(?:索要|勒索)
    displaces: [confine, rob, injure]
    shows: {fault: intent}
  - action: confine
    when: 拘禁|限制~16自由|剥夺~12自由|关押在|(?:看守|看管|扣押|控制)~~40(?:小时|不[让准许]~4离开)|不[让准许]~8离开~~40(?:小时|次日)|强行~16(?:带[至到上]|[拉拖押推]上)~~120(?:欠款|债|还钱|还款|解救|释放|放走)|(?:索[取要]|讨要)~8(?:债|欠款)~~160强行~16(?:带|[拉拖押推])|控制~10人身自由
    yields_to: [rob, rape, force_prostitution, organise_prostitution]
    shows: {fault: intent, unlawful: true}
  - action: confine
    when: >-
      轮[流班](?:看[守管着]|守着)|[把将]~8(?:[关锁扣押][在进到]|[拴捆绑]在|留置在|反锁)|反锁~~40不[放让准许]|看[管住守]了?~6(?:小时|天)
    of: subject
    clause_lacks: '[车狗牛羊猪货门]~2[关锁扣押拴捆绑][在进到]'
    account_has:
      - '{a_number}[多余]?个?多?(?:小时|天)|第.天|次日'
      - 不[放让准许]~3(?:走|出|离开)|脱身|放人|松绑|恢复自由|[获解]救|欠[款钱]|[赌讨追]债|要账|催收|传销|盘问
    yields_to: [rob, rape, kill, extort, force_prostitution, organise_prostitution]
    shows: {fault: intent, unlawful: true}
  - action: enter_home
    when: (?:强行|非法|擅自|翻[墙窗]|[踹破砸]门|撬[门开锁])~~12(?:进入|闯入|侵入|闯进|冲[进入])~16(?:住宅|家|住处|屋|卧室)
    yields_to: [steal, rob, rape, molest, injure, kill, pick_quarrel, confine]
    shows: {fault: intent, unlawful: true, anothers_home: true}
  - action: enter_home
    when: >-
      (?:尸体|遗体|棺材|棺木|灵柩)~6[抬放停运搬][入进到至在放]~16家|(?:家中|家里|住宅|屋内)~~40拒[不绝]~2(?:退出|离开|搬[出离走])|
      强行(?:入住|居住|住[进入])|未经~10(?:允许|同意|许可)~~24(?:进入|闯入)~12(?:住宅|家中|卧室)
    account_lacks: 杀|埋|抛尸
    yields_to: [steal, rob, rape, molest, injure, kill, pick_quarrel, confine, obstruct_official]
    shows: {fault: intent, unlawful: true, anothers_home: true}

actions:
  confine:
    harm:
      # What befalls a captive who tries to get away comes of the confinement itself.
      - {when: {death: '{breaks_out}~~60(?:死亡|身亡|溺亡)', serious_injury: '{breaks_out}~~80{gravely_hurt}'}}
      - {when: {minor_injury: '{hurt}', slight_injury: 轻微伤}}
    beat_or_humiliated: 殴打|侮辱|拳打脚踢|耳光|巴掌|[抽踢毒]打|打骂|电击|烟头烫|[罚下]跪|体罚|[泼浇]~2[冷凉]水|脱光|狗笼
  kidnap:
    purpose:
      ransom: 赎金|赎人|勒索|索[要取]|要钱|撕票|筹[款钱]|(?:准备|汇|拿|送)~4万元
      hostage: 人质|[劫挟]持|要挟|对峙|僵持
    harm:
      - {when: '{dies}', is: death, clause_lacks: '{meant}|否则|不然|就[要将把]', account_has: 尸|死亡}
      - {when: {serious_injury: '{gravely_hurt}', minor_injury: '{hurt}', slight_injury: 轻微伤}}
    harm_intended: {when: '杀[害死]|[勒掐捂捅砍打]死', clause_lacks: '{meant}|否则|不然|就[要将把]'}
    # Courts often find the case lesser where the captive is freed unhurt and no ransom is paid, but not always.
    lesser:
      - 情节较轻
      - when: 解救|获救|救出|释放|放[回走]|送回|逃脱|当场~4(?:抓获|制服)
        weak: true
        account_lacks: '{hurt}|{gravely_hurt}|死亡|尸体|赃款|分得|(?:取得|收到|拿到|取走|送来|交付了)~12(?:赎金|元)'
