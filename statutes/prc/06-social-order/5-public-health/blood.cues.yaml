acts:
  - action: make_others_sell_blood
    when: (?:组织|招募|招揽|纠集)~~40(?:卖血|出卖血液|有偿献血)
    account_lacks: 强迫|暴力|威胁|敲诈
    shows: {fault: intent, organised_unlawfully: true}
