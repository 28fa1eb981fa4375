actions:
  counterfeit_invoices, sell_genuine_invoices, hold_forged_invoices:
    invoices: '{number}[份张]'
    face_amount: (?:票面|面[额值]|开票|发票)~12{figure}
  counterfeit_invoices:
    conduct: {make_and_sell: '(?:制[造作]|伪造|打印)~~40(?:[出销兜]售|卖)', sell: '[出销兜]售|卖', make: '制[造作]|伪造|打印'}
    gains: '{gained}'
  sell_genuine_invoices:
    gains: '{gained}'

acts:
  - action: counterfeit_invoices
    when: (?:[出销兜]售|贩卖|制[造作])~30发票
    account_has: 假发票|发票~12(?:伪造|[为系是]假)
    account_lacks: 虚开|骗|抵扣
    displaces: hold_forged_invoices
    shows: {fault: intent}
    facts:
      invoice: {vat_special: 增值税专用发票, ordinary: 发票}
