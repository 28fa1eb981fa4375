words:
  wages: 工资|劳动报酬|薪[资酬水金]|工钱|劳务费
  labourers: 工人|员工|职工|民工|劳动者|务工人员

acts:
  - action: withhold_wages
    when: (?:拖欠|拒不支付|未支付|欠)~40{wages}|欠薪
    account_has: 责令|整改|劳动(?:保障)?监察|人力资源|人社
    shows: {fault: intent}

actions:
  withhold_wages:
    evaded: >-
      逃[匿避跑离至往走回]|[潜外出]逃|躲[避藏]|[藏隐]匿|失去联系|失联|关机|关闭~4(?:手机|电话|通讯)|[更变]换~6(?:号码|联系方式)|
      [拒不]接~2电话|拉黑|[无联]法?联?系不?[上到]|无法~2联系|去向不明|不知去向|下落不明|避而不见|拒不(?:露面|到场)|转移~6(?:财产|资[金产]|设备)|跑路
    able_to_pay: 有~4能力|(?:领[取到]|收到|结[清到])~10(?:款|人工费)|有存款|(?:购置|购买)~4(?:房|[轿汽]车)
    ignored_order_to_pay:
      when: 责令|指令|限期|限其|处理决定|支付令|整改(?:通知|文书)
      account_lacks: (?<![未能令])(?<![令求限]其)在期限届满前~8付清|已[在于]~4期限内~6付清
    arrears: ['{in_all}', '(?:{wages}|欠薪)~8{figure}', '{figure}']
    workers:
      - '{number}[名位个]~4{labourers}|(?:等|{labourers}|共计?|涉及){number}[名人]'
      - {when: '(?:数十|几十|[上数]百)[名位人]', is: {min: 10}}
      - {when: '(?![二两]人){number}[名位人]', clause_has: '{wages}|欠|{labourers}'}
    unpaid_period:
      when: (?<![0-9])(?=[0-9一二两三四五六七八九十]{1,2}个月){figure}
      clause_has: ['{wages}', '欠|未[付发支]']
      clause_lacks: 责令|限
    violence_to_workers: (?:殴打|打伤|威胁)~8(?:讨薪|[讨索]要{wages})
    livelihood_harmed: 辍学|失学|无钱~2(?:医治|看病)|基本生活~6严重影响
