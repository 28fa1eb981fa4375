acts:
  - action: grant_unlawful_loan
    when: 违[规法反]~~30发放~20贷款|未(?:按|认真|严格|进行|经)~30(?:[调审核]查|核实)~~80发放~20贷款
    account_has: (?:{defendant}~40|时任~30)(?:信贷员|客户经理|行长|信用社主任|责任人)
    displaces: [obtain_credit_by_deceit, neglect_duty, abuse_office]
    shows: {bank_or_its_staff: true, against_rules: true}
    facts:
      fault: {intent: '明知|违[规法反]', negligence: '未(?:按|认真|严格|进行|经)'}
      amount: ['{in_all}', '贷款~12{figure}']
      loss: (?:损失|未[能予]?收回|无法收回|欠本)~16{figure}
