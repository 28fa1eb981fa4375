words:
  gives_payment: >-
    行贿(?!人)|贿送|支付~4贿赂|
    (?:送给|送予|给予)(?![其的]|(?:被告人)?{defendant}|~6(?:关照|照顾|帮助|支持|[方便][便利]))~~50(?:现金|人民币|好处费|万元|回扣)

acts:
  - action: bribe_functionary
    when: '{gives_payment}'
    of: named
    account_has: ['{public_post}|{service_post}|行贿|部队|疾[病控]|疫病|车管所', '{favours}|不正当|回扣']
    yields_to: [take_bribe, take_commercial_bribe]
    shows: {fault: intent}
    facts:
      recipient_is_functionary: '{public_body}|{service_post}|部队|(?:控制|疾控)中心|车管所|公安局'
      improper_benefit: 不正当|违规|违法|关照|照顾|承[揽接]|中标|逃避|免受~6查处|提拔|销量
      unlawful_kickback: 回扣
      for_unit: 被告单位|为~12(?:公司|单位)谋取|(?:公司|单位)为了?谋取
      gains_kept_personally: {when: '为~12(?:公司|单位)谋取|(?:公司|单位)~40为了?谋取', is: false}
      amount:
        - (?:行贿|贿送|送[给予]|给予)~~30{in_all}
        - {when: '(?:行贿|贿送|送[给予]|给予)~30{figure}', take: sum}
        - '{in_all}'
        - '{figure}'
