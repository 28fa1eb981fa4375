words:
  private_motive: >-
    徇私|私[情利交]|之情|情面|人情|[说求]情|请托|[受应]~16(?:之托|所托|请求)|打招呼|[吃宴]请|收[受下]|好处|红包|购物卡|
    (?:给予|送给|送来|收取)~12(?:现金|元|财物)|熟人|亲戚|[表堂][兄弟哥姐妹]|战友|同学|老乡|朋友
  turns_down: (?<!被)[拒回]绝|拒收|未予理会|没有(?:同意|答应)
  justice_post: >-
    (?:派出所|[刑交]警|[刑经]侦|禁毒|治安|公安)~12(?:[民干]警|[所队]长|[教指]导员|侦查员|法医)|检察[员官]|公诉科~2长|刑(?:事审判)?庭~2庭长|审判[员长]

actor:
  judicial_staff:
    - when: '{defendant}~12(?:办理|承办|侦办|主办)~30案|(?:派出所|刑警|刑侦|经侦|禁毒)~8(?:民警|[所队]长)的?(?:被告人)?{defendant}'
      account_has: 派出所|公安局|民警|审查起诉|立案
      clause_lacks: 冒充|[谎自]称|投案|[到归报作]案|抓获|传唤|查获
    - when: >-
        {defendant}(?:在?担?任|[系是]|[身作]为)~20(?:{justice_post})|
        (?:[民交干]警|派出所副?所长|时任副?所长)(?:被告人){defendant}
      account_has: 立案|侦[查办]|起诉|审理一|追[究诉]|嫌疑人|笔录|血样
      clause_lacks: '{no_official}'

actions:
  pervert_criminal_justice:
    perversion:
      wrongful_judgment: 枉法裁判|重罪轻判|(?:本应|应当)判处~30(?:判[了处]|宣告)~6(?:缓刑|无罪|免)
      prosecute_innocent: 无罪的人|没有犯罪事实|虚假的?~4案件|假案
      shield_guilty: >-
        包庇|[不未][受被]~8(?:追[诉究]|立案)|逃[避脱]~6(?:追[诉究]|处罚|制裁)|隐瞒~12事实|不予?立案|释放|放走|撤案|撤销案件|降格|
        顶[包罪替]|[从减]轻~4处罚|不起诉|(?:仅|只)~8(?:行政|治安)(?:处罚|拘留)|调解结案|压[下案]|搁置|不再侦查|不移送|假的?~4立功
    in_criminal_trial: 刑庭|刑事审判|判处~8(?:徒刑|缓刑)
    knew_the_truth: >-
      明知|故意|隐瞒|供认不讳|有证据证实|查[出明]~12(?:真正|是)|伪造|编造|虚假|[篡涂]改|改[为小少]|[调偷]换|销毁|授意|[抽撤][出下掉]
    favouritism: {when: '{private_motive}', sentence_lacks: '{turns_down}'}
  withhold_criminal_case:
    # The cases were several, the file was falsified, or the offender went on.
    serious: >-
      (?:[三四五六七八九十3-9]|[0-9]{2})[起件家次]|多[起次]|继续~6(?:违法|犯罪|作案|[毁破生销排流售])|又~4(?:排污|作案)|
      故意隐瞒|隐瞒~8(?:事实|货值|数[量额])|伪造|[篡涂]改|抽[掉换]|销毁|隐匿~4(?:账|证据)|取样替换|不顾~20意见|{public_outcry}

acts:
  - action: pervert_criminal_justice
    when: >-
      使~30不[受被]~6追[诉究]|(?:故意|私自|擅自)~12(?:不予?立案|撤案|释放|放走)|隐瞒~8(?:犯罪|盗窃)事实|
      未受到?(?:刑事|法律)?追[诉究]|[私擅]自决定~~24(?:释放|撤案)
    account_has:
      - (?:办理|承办|侦办|主办)~30案
      - 民警|[所队]长|审查起诉
      - 徇私|私[情利]|之情|情面|说情|请托|吃请|收受|给予~12(?:现金|元)
    displaces: [steal, harbour_offender, abuse_office, occupy_farmland]
    shows: {fault: intent}
  - action: withhold_criminal_case
    when: (?:[不未]|没有)(?:依法|按规定)?(?:[将向]~20)?移[交送]~4(?:公安|司法)机关|应当移[交送]~12而[不未]移[交送]
    account_has: ['执法|[稽监]察|稽查|查处', '{private_motive}', '{organ_post}']
    account_lacks: 玩忽|不负责任
    shows: {fault: intent}
