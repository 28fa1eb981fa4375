actions:
  counterfeit_invoices, sell_genuine_invoices, hold_forged_invoices:
    invoices: '{number}[份张]'
    face_amount: (?:票面|面[额值]|开票|发票)~12{figure}
