acts:
  - action: grant_unlawful_loan
    when: >-
      违[规法反]~~30(?:发放~20贷款|放贷)|(?:未|没有)(?:按|认真|严格|进行|经|对|作|实地)~30(?:[调审核]查|核实|审核)~~80发放~20贷款
    account_has: (?:{defendant}~40|[时担]任~30)(?:信贷员|客户经理|行长|[用分]社~2主任|责任人)
    displaces: [obtain_credit_by_deceit, neglect_duty, abuse_office]
    shows: {bank_or_its_staff: true, against_rules: true}
    facts:
      fault: {intent: '明知|违[规法反]', negligence: '(?:未|没有|不)~20(?:[调审核]查|核[实对验]|审核|履行)|未(?:按|认真|严格|进行|经)'}
      amount: ['{in_all}', '(?:贷款|放[贷款]|贷[给出])~12{figure}', '{figure}']
      loss: (?:损失|未[能予]?收回|无法收回|欠本)~16{figure}|{figure}~6(?:未能?|无法|不能)(?:[收追]回|[归偿]还)
