acts:
  - action: extort
    when: 敲诈|勒索|(?:威胁|要挟|恐吓|胁迫|扬言|举报|曝光|上访)~~60(?:索要|索取|索得|强索|要求~12(?:支付|给付|赔偿|拿出))|索要~~40(?:威胁|否则)|迫于~~30(?:支付|交给|给|转账)~12元|被迫~12(?:支付|交给|转账)
    account_has: 元
    yields_to: [kidnap, rob]
    shows: {fault: intent}
    facts:
      value: ['{in_all}', '(?:敲诈|勒索|索[要取得]|支付|交给|转账)~24{figure}', '{figure}']
      times: {when: '多次~20(?:敲诈|勒索|索要)', is: {min: 3}}
