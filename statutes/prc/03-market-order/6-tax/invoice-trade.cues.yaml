actions:
  counterfeit_invoices, sell_genuine_invoices, hold_forged_invoices:
    invoice: {vat_special: 增值税专用发票, ordinary: 发票|行程单}
    invoices: '{number}[份张]'
    face_amount: (?:票面|面[额值]|开票|发票|[金总]额)~12{of_the_lot}
    tax_amount: (?<!价)税额~8{figure}
  counterfeit_invoices:
    conduct:
      make_and_sell: (?:[制印][造作制刷]|伪造|[打套]印)(?!的)~~60(?:[出销兜]售|售出|卖)|制售
      sell: '[出销兜]售|卖|售出'
      make: '[制印][造作制刷]|伪造|[打套]印'
    gains: '{gained}'
  sell_genuine_invoices:
    gains: '{gained}'

acts:
  - action: counterfeit_invoices
    when: (?:[出销兜]售|贩卖|制[造作]|印制)~30发票
    account_has: 假发票|(?:伪造|非法制造)的~8发票|发票~12(?:伪造|[为系是属]假)|[为系]假票
    account_lacks: 虚开|骗|抵扣
    displaces: hold_forged_invoices
    shows: {fault: intent}
  - action: hold_forged_invoices
    when: (?:持有|携带|[查起缴]获|[搜查]出)~~60发票
    account_has: 假发票|伪造的~6发票|发票~12(?:伪造|[为系是属]假)
    account_lacks: 虚开|骗|抵扣|[出销兜]售|贩卖
    shows: {fault: intent}
