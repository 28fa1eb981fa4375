words:
  false_evidence: >-
    [作做]~24伪证|[作做]假证|(?:虚假|不实)的?(?:证[言明词]|陈述|供述)|(?:改变|推翻|更改)~6(?:证[言词]|陈述|指证)|顶[替包罪]|翻证
  proof: 证据|尸|现场|血|肇事~2车|作案工具|凶器|监控
  lies_in_evidence: '{false_evidence}|假证|虚假|不实|[谎伪]称|假话|说谎|编造|虚构|捏造|改口|串供|统一口径|说成'
  what_was_done: >-
    打[伤人]|殴打|动手|[捅砍撞轧]|[持拿]刀|驾[驶车]|开车|作案|所为|在场|自愿|[借贿]款|购买|贩卖|持有|出生|年龄|伤情|[轻重]伤|死

actions:
  commit_perjury:
    capacity_in_case:
      interpreter: 担任~6翻译|翻译人
      expert: (?:[系是]|[作身]为)~12(?:法医|鉴定人)
      witness: 证人|作证|证[言词]|询问
    material: >-
      逃[避脱]|开脱|陷害|导致|致使|妨害|干扰|犯罪的?事实|(?:重要|关键|主要)的?(?:关系|情节|事实)|[致造]~20(?:拘留|羁押|释放|撤[销案]|取保|错误|不批|退回)|
      (?:{lies_in_evidence}|证[明实]|指认|否认|作证称)~~24{what_was_done}
    to_frame_or_conceal: >-
      逃[避脱]|开脱|陷害|[诬栽][陷告赃]|隐[匿瞒去]|掩[盖饰]|串[供通]|包庇|[袒庇]护|减轻~6(?:罪|责任|处罚)|
      (?:[为使让]|[意企]图)~16(?:不[被受负]|免[受于予除]|脱罪|坐牢|受到?~4追究)|
      明知~~60(?:{lies_in_evidence}|却)|(?:受|按照?)~12(?:指使|授意|[请所]托|唆使)|收[了取受]~12(?:好处|元)
  tamper_with_witness:
    procured_false_testimony: >-
      伪证|{lies_in_evidence}|冒充|攻守同盟|(?:指使|唆使|授意|要求|[让教叫])~~30(?:[自声]称|承认|承担|都说|就说|指认|证[明实]|作证|翻供)
    stopped_testimony: (?:阻[止挠拦]|不[准让许要得])~16(?:作证|出庭|指证)|[不未]敢~4(?:作证|[出到]庭)
  tamper_with_evidence:
    destroyed: >-
      毁|埋|抛|烧|[清冲擦][理洗除拭]|扔|丢[弃进入掉到]|[藏隐]匿|删[除掉]|格式化|[冲倒][走掉入进]|沉[入尸]|拆[解除走卸]|切割|肢解|分尸|
      (?:修[理复]|维修|更换)~12(?:车|保险杠|玻璃|大灯)|(?:尸体|凶器)~12(?:转移|[搬运抬][到至走])
    fabricated: 伪[造装]|虚假|[编捏变]造|虚构|篡改|[调替]换|倒签|补[做签写]|假的?(?:[借欠收][条据]|合同|协议|病历|现场)
    # No text held defines the term. These are the gravity of the case, and the harm done to it.
    serious_help:
      - 情节严重
      - '{dies}|尸[体块]|[抛埋焚分碎]尸|杀[人了]|命案|[电轧烧淹溺]死|{gravely_hurt}'
      - >-
        (?:致|造成|使)~~24(?:无法~2(?:查[清明实证]|认定|确定|比对|鉴定|追究)|错误的?(?:判决|裁[判定]|认定)|[未没]~2被追究|逃[避脱]~6(?:追究|制裁|处罚))|
        作出了?错误的?(?:判决|裁[判定])|因此被~2(?:拘留|逮捕|羁押)|严重(?:妨[害碍]|干扰|影响)了?~10(?:侦查|诉讼|司法|审[理判])
  retaliate_against_witness:
    victim_was_witness: 作证|证[人言词]|指[证认]|[出到]庭~4证[明实]
    for_testifying: >-
      (?:因|记恨|得知|认为|怀疑|不满|由于|质问)~~40(?:作证|证[言词]|指[证认]|[出到]庭~4证[明实])|(?:作[了过]?证|证[言词]|指[证认])~~40(?:报复|怀恨|记恨|不满|怨恨|泄愤|出气)|
      报复~6证人

acts:
  - action: tamper_with_witness
    when: (?:指使|唆使|教唆|收买|贿买|利诱|授意|[迫逼]使|[胁逼]迫)~~60{false_evidence}|阻止~8作证
    of: subject
    clause_lacks: 受~10(?:指使|唆使|教唆)|在~10(?:指使|授意)下
    shows: {fault: intent, used_pressure: true}
  # The last person mentioned before the verb is often the witness who was approached.
  - action: tamper_with_witness
    when: >-
      (?:方[式法],?|手段,?|,并?)(?:利诱、)?(?:指使|唆使|收买|迫使)(?!了?(?:被告人|{defendant}|其))~~100(?:[作做]伪证|(?:虚假|不实)的?证[言明词])
    of: named
    sentence_lacks: 受~10(?:指使|唆使|教唆)|在~10(?:指使|授意)下|(?:指使|唆使|让)(?:被告人)?{defendant}
    shows: {fault: intent, used_pressure: true}
  - action: tamper_with_evidence
    when: >-
      帮[助忙]?~20(?:毁灭|伪造|销毁|掩埋|抛尸|焚烧|清理|清洗)~12{proof}|明知~12(?:作案工具|凶器)~~20(?:藏匿|丢弃|销毁)|
      帮[助忙]~16(?:尸体|肇事~2车|作案工具|凶器)~20(?:掩埋|[抛丢]弃|藏匿|销毁|焚烧)
    of: subject
    displaces: [kill, injure, drive, harbour_offender]
    shows: {fault: intent, for_party: true}
  - action: commit_perjury
    when: (?:[作做]出?|提供)了?~24(?:(?:虚假|不实)的?(?:证[言明词]|陈述)|伪证)|谎称
    of: named
    sentence_has: 作为证人|作证时|以证人的?身份
    sentence_lacks: (?:指使|唆使|收买|授意|迫使|让)(?!下|了?(?:被告人)?{defendant})
    account_has: 侦查|公安|刑事
    displaces: [harbour_offender, injure, drive]
    shows: {fault: intent, false_statement: true, in_criminal_case: true}
