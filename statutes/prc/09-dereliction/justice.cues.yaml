actor:
  judicial_staff:
    when: '{defendant}~12(?:办理|承办|侦办|主办)~30案|(?:派出所|刑警|刑侦|经侦|禁毒)~8(?:民警|[所队]长)的?(?:被告人)?{defendant}'
    account_has: 派出所|公安局|民警|审查起诉
    clause_lacks: 冒充|[谎自]称|投案|[到归报作]案|抓获|传唤|查获

actions:
  pervert_criminal_justice:
    perversion:
      shield_guilty: 包庇|不[受被]~6追[诉究]|逃避~6(?:追[诉究]|处罚|制裁)|隐瞒~12事实|不予?立案|释放|放走|撤案|降格
      prosecute_innocent: 无罪的人|没有犯罪事实|虚假的?~4案件|假案
    knew_the_truth: 明知|故意|隐瞒|供认不讳|有证据证实
    favouritism: 徇私|私[情利]|之情|情面|说情|请托|吃请|收受|好处|给予~12(?:现金|元)

acts:
  - action: pervert_criminal_justice
    when: 使~30不[受被]~6追[诉究]|(?:故意|私自|擅自)~12(?:不予?立案|撤案|释放|放走)|隐瞒~8(?:犯罪|盗窃)事实
    account_has: ['(?:办理|承办|侦办|主办)~30案', '民警|[所队]长|审查起诉', '徇私|私[情利]|之情|情面|说情|请托|吃请|收受|给予~12(?:现金|元)']
    displaces: [steal, harbour_offender, abuse_office, occupy_farmland]
    shows: {fault: intent}
