words:
  neglects: 玩忽职守|不负责任|[未不没]有?能?(?:认真|正确|严格|依法|有效|按规定)~4(?:履行|履职|审[核查]|核[实查]|执行|监[管督]|巡查|检查)|不正[当确]履行|不履行~6职责|把关不严|审核不严|未按~10(?:规定|要求)~20(?:核[实查]|审[核查]|检[查验]|巡查)|疏于~4(?:监管|职守|管理|审)|未~4履行~10职责|监管不力|怠于

actor:
  exercises_delegated_power:
    when: >-
      (?:受~16委托|委托~10负责)~24(?:行政|执法|监管|管理|验收)|(?:负责|负有|主管|分管|协助)~24(?:监[管督]|审[核批查]|执法|验收|检疫|征收|户籍|巡查|拆迁|补[贴偿])|
      (?:担任|身为|作为|时任|在任|[系任])~30(?:局|[政察务土业法管出监检计]所|站|办公室|[生政设迁]办|[务理易]中心|[大中支]队|政府|[镇乡]|街道)~20(?:[长员]|主任|负责人|警)|
      (?:税收管理|协管|协警|辅警|护林|检疫|驻村干部|包村干部)员?
    account_has: '{neglects}|滥用职权|超越职权|职责|违规|违反~30规定|社会影响|国家~10损失'

actions:
  abuse_office, neglect_duty:
    caused_the_harm: 致使|导致|造成|致
    loss: ['损失~16{figure}|{figure}~8损失', '(?:骗取|套取|流失|冒领|少[征缴收]|多[发领付支]|无法[追收]回)~24{figure}|{figure}~12(?:被骗|被套取|流失|被冒领)']
    deaths: ['{number}[人名]~4死亡', {when: '{dies}', is: 1}]
    serious_injuries: '{number}[人名]重伤'
    bad_social_effect: 恶劣的?社会影响|社会影响恶劣

acts:
  - action: abuse_office
    when: 滥用职权|超越职权|徇私|(?:违反~16规定|违规|擅自|明知~~40仍)~~30(?:审批|批准|办理|发放|签[字批]|出具|验收|决定)
    account_has: ['{public_post}|职责', 损失|社会影响]
    account_lacks: 信用社|贷款
    displaces: [defraud, contract_fraud, injure, work_unsafely]
    shows: {fault: intent}
  - action: neglect_duty
    when: '{neglects}'
    account_has: '{public_post}|职责|监管'
    account_lacks: 信用社|滥用职权
    displaces: [abuse_office, defraud, contract_fraud, injure, work_unsafely, drive, embezzle_public_property]
    shows: {fault: negligence}
