acts:
  - action: bribe_functionary
    when: 行贿(?!人)|(?:送给|送予|给予)~~50(?:现金|人民币|好处费|万元)
    of: subject
    account_has: ['{public_post}|行贿', '{favours}|不正当']
    yields_to: [take_bribe]
    shows: {fault: intent}
    facts:
      recipient_is_functionary: '{public_body}'
      improper_benefit: 不正当|违规|违法|关照|照顾|承[揽接]|中标|逃避
      amount: ['{in_all}', '{figure}']
