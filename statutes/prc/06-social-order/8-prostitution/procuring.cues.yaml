actions:
  sell_or_buy_sex:
    disease: {when: {hiv: 艾滋|HIV, syphilis: 梅毒, gonorrhoea: 淋病|淋球菌}, in: [account, argument, history]}

acts:
  - action: procure_prostitution
    when: (?:容留|介绍|引诱|提供~4场所|安排|联系)~~60(?:卖淫|性交易|性服务|嫖娼)|招嫖
    shows: {fault: intent}
    facts:
      hosted: 容留|提供~4(?:场[所地]|房间)|(?:房间|房屋|场所|包[间厢])~4(?:提供|租)给|(?:允许|收留|容许)~20卖淫
      introduced: 介绍|招嫖|安排|联系|招揽|拉客|撮合
      lured: 引诱
      illegal_gain: '{gained}'
