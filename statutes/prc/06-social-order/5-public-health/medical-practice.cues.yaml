acts:
  - action: practise_medicine
    when: 行医|诊疗|开[设办]~8诊所|输液
    account_has: (?:未|无|没有)~20(?:医[师生]~4资格|执业~4[证格])|无证行医
    displaces: [injure, run_illegal_business]
    shows: {fault: intent}
    facts:
      standing:
        unqualified: (?:未|无|没有)~20(?:医[师生]~4[资执]|执业医师)|无证行医
        no_clinic_licence: (?:未|无|没有)~20医疗机构
      penalised_twice:
        when: (?:两|二|2|三|多)次~20处罚|处罚~4(?:两|二|2)次|(?:又|再次)[因被]~~50处罚|分别于~~60处罚
        in: [account, history]
      patient_died: '{dies}'
