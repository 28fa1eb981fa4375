words:
  share_of_tax: (?:占~16应[纳缴交]|[偷逃]税比例|占比)~24(?<![0-9.])(?<!不[到足])(?<!未[达到])(?<![没未不])

actions:
  evade_tax:
    payer:
      withholding_agent: 扣缴义务|已扣~6未缴|代扣~~20[未不]~2[缴交]
      taxpayer: 纳税|应[缴纳]|少缴|[偷逃]税|偷逃|逃避~2税款
    means:
      false_return: >-
        虚假的?~2申报|隐[瞒匿]~8(?:收入|款)|[少多虚]列|[少不][计记报]~4收入|[假两]套?账|账外|[不未]入账|阴阳合同|[零低]额?申报|
        (?:销毁|删除)~6(?:账|数据)|另签~16合同用于申报
      no_return: '[不未]~4申报'
    tax_evaded: {when: '(?:[偷逃]税|偷逃|逃避?缴|少[缴交]|未缴纳?税款)~24{figure}', take: sum}
    evaded_share:
      - {when: '{share_of_tax}(?:(?:[3-9][0-9]|100)(?:\.[0-9]{1,2})?%|[三四五六七八九]成|[过一]半|百分之[三四五六七八九]十)', is: {min: 30%}}
      - {when: '{share_of_tax}(?:[12][0-9](?:\.[0-9]{1,2})?%|[一两二]成|百分之二?十)', is: {min: 10%, under: 30%}}
  claim_false_export_rebate:
    amount: ['骗[取得]~16{figure}', '退回?税~10{figure}']

acts:
  - action: evade_tax
    when: (?:[偷逃]税|偷逃|逃避缴纳|少缴)~~60占~16应[纳缴交]
    shows: {fault: intent}
  - action: claim_false_export_rebate
    when: 骗[取得]~8(?:出口退税(?!罪|、抵扣)|退税款)
    displaces: defraud
    shows: {fault: intent, by_deception: true}
