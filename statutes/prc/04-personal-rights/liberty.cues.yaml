acts:
  - action: kidnap
    when: 绑架|劫持|挟持~~60人质|赎金|(?:捆绑|控制|挟持)~~80向~12(?:家[人属]|父母|亲属)~4(?:索要|勒索)
    displaces: [confine, rob, injure]
    shows: {fault: intent}
    facts:
      purpose: {ransom: 赎金|勒索|索要|要钱, hostage: 人质|劫持|要挟}
  - action: confine
    when: 拘禁|限制~16自由|剥夺~12自由|关押在|(?:看守|看管|扣押|控制)~~40(?:小时|不[让准许]~4离开)|不[让准许]~8离开~~40(?:小时|次日)|强行~16(?:带[至到上]|[拉拖押推]上)~~120(?:欠款|债|还钱|还款|解救|释放|放走)|(?:索[取要]|讨要)~8(?:债|欠款)~~160强行~16(?:带|[拉拖押推])|控制~10人身自由
    yields_to: [rob, rape, force_prostitution, organise_prostitution]
    shows: {fault: intent, unlawful: true}
    facts:
      harm: {minor_injury: '{hurt}', slight_injury: 轻微伤}
      beat_or_humiliated: 殴打|侮辱|拳打脚踢|耳光
  - action: enter_home
    when: (?:强行|非法|擅自|翻[墙窗]|[踹破砸]门|撬[门开锁])~~12(?:进入|闯入|侵入|闯进)~16(?:住宅|家|住处|屋)
    yields_to: [steal, rob, rape, molest, injure, kill, pick_quarrel, confine]
    shows: {fault: intent, unlawful: true, anothers_home: true}
