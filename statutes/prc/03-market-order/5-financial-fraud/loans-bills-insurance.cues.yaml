words:
  lender: 银行|信用社|信用联社|支行|金融机构|农商行

acts:
  - action: loan_fraud
    when: (?:骗[取得]|诈骗)~24贷款
    account_has: ['{lender}', '非法占有|挥霍|逃匿|潜逃|(?:无|没有)~12(?:偿还|还款)~4能力']
    displaces: [defraud, contract_fraud]
    shows: {fault: intent, lender_is_financial_institution: true}
    facts:
      intent_to_appropriate: '{means_to_keep}'
      means: {false_contract: '(?:虚假|伪造)~10合同', false_document: '(?:虚假|伪造)~12(?:证|材料|资料)', false_reason: 虚构|编造, other: 骗}
      amount: ['骗[取得]~24{figure}', '{figure}']
