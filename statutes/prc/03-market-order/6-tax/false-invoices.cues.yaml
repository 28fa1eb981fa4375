words:
  invoice_tax: (?<![价含完])税[额款金](?!价)(?:(?!价税)[^,;]){0,14}?{figure}
  own_invoices: '{defendant}(?:介绍|参与)~2虚开'

acts:
  - action: issue_false_invoices
    when: >-
      虚开|(?:没有|无|未发生|不存在)~12(?:交易|业务|购销)~~120发票|(?:开票费|票面~2额~10[%％])~~60发票|
      购买~2虚假~6发票|(?:没有真实交易|无货)的~4专票|凭空~2开~8发票|票货分离|
      (?:空壳公司|票面~2个点)~~40开~8(?:发票|专票)|专票~~24开票费
    account_has: 发票|专票
    displaces: defraud
    shows: {fault: intent, misstates_dealings: true}
    facts:
      invoice:
        - {when: 普通发票|普票, is: ordinary, account_lacks: 专用发票|专票|抵扣~4税}
        - {when: {vat_special: 专用发票|增值税发票|专票, deductible: 抵扣|退税, ordinary: 发票}}
      tax_amount:
        - when: '{own_invoices}~~24{invoice_tax}'
          of: named
          account_has: '{own_invoices}~~60[,;](?:被告人)?{own_invoices}'
        # Numbered occasions add up where no total is given. Tax deducted, lost or paid back is the same tax again.
        - when: '{invoice_tax}'
          take: sum
          clause_lacks: 抵扣~6税|补[缴交]|[退追已][缴出补回]|缴纳|损失|流失|骗|其中~30[司厂]|尚有
          account_has: '[:;]{numbering}{a_date}|又以(?:相同|同样)'
          account_lacks: 进项|销项|税[额款金]~4[共合总累][计额]|分别为
        - '{invoice_tax}|抵扣~12{figure}|{figure}的?税[额款]|(?:少缴|涉及|骗取~2)增值税~4{figure}'
      face_amount: '{figure}'
      invoices: '{number}[份张组]'
