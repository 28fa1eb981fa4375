acts:
  - action: procure_prostitution
    when: (?:容留|介绍|引诱|提供~4场所|安排|联系)~~60(?:卖淫|性交易|性服务|嫖娼)|招嫖
    shows: {fault: intent}
    facts:
      hosted: 容留|提供~4场所
      introduced: 介绍|招嫖|安排|联系
      lured: 引诱
      illegal_gain: '{gained}'
