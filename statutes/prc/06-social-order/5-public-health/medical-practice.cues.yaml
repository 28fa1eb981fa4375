words:
  no_doctor: >-
    (?:未|无|没有|不具[有备])~20(?:医[师生]~4[资执]|执业医|(?:行医|医疗|从医)~2(?:资[格质]|证))|无证行医|假的?医师资格
  lesser_cause: 次要(?:原因|作用|责任|因素)|轻微(?:作用|责任|因素)|诱发因素|间接(?:原因|因果)|辅助(?:原因|因素)

acts:
  - action: practise_medicine
    when: 行医(?!资[格质]|证|许可)|诊疗(?!资[格质]|许可)|开[设办]~8诊所|输液|静脉[滴注]
    account_has: '{no_doctor}|(?:未|无|没有)~20执业~4[证格]'
    account_lacks: '[骗套]取~8医(?:保|疗保险)'
    displaces: [injure, run_illegal_business]
    shows: {fault: intent}
    facts:
      standing:
        in: [account, argument, history]
        when:
          unqualified: '{no_doctor}'
          revoked: 吊销~8执业证|执业证~8吊销
          no_clinic_licence: (?:未|无|没有)~20医疗机构
      penalised_twice:
        in: [account, argument, history]
        when:
          - '[两二2三3四多]次~24(?:处罚|罚款)|(?:处罚|罚款)过?~4[两二2三3]次|(?:又|再次)[因被]~~50(?:处罚|罚款)'
          - (?:分别|先后)(?:于~~60|被~~30)(?:处罚|罚款)|{a_date}[、和及]{a_date}~~50(?:处罚|罚款)
          - 行政处罚[^\n]{0,120}?{a_date}~~50行政处罚
      patient_died: {when: '{dies}|猝死', account_lacks: '{lesser_cause}'}
      # The interpretation lets a death of which the treatment was not the main cause count as serious.
      serious: {when: '{lesser_cause}', account_has: '{dies}|猝死'}
      gravely_disabled: {when: '[中重]度~2残疾|严重功能障碍', is: {min: 1}}
      mildly_disabled: {when: 轻度残疾|一般功能障碍, is: {min: 1}}
