acts:
  - action: issue_false_invoices
    when: >-
      虚开|(?:没有|无|未发生|不存在)~12(?:交易|业务|购销)~~120发票|(?:开票费|票面~2额~10[%％])~~60发票|
      购买~2虚假~6发票
    account_has: 发票
    displaces: defraud
    shows: {fault: intent, misstates_dealings: true}
    facts:
      invoice:
        - {when: 普通发票|普票, is: ordinary, account_lacks: 专用发票|专票|抵扣~4税}
        - {when: {vat_special: 专用发票|增值税发票|专票, deductible: 抵扣|退税, ordinary: 发票}}
      tax_amount: (?<!价)税[额款金](?!价)~14{figure}|抵扣~12{figure}|{figure}的?税[额款]
      face_amount: '{figure}'
      invoices: '{number}[份张组]'
