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
  - action: bill_fraud
    when: 空头支票|(?:伪造|变造|假|作废|无法承兑)的?~4(?:承兑汇票|支票)~~40(?:支付|购买|[质抵]押|贴现)|明知~12无资金~~30支票
    account_has: 骗|隐瞒
    displaces: [defraud, contract_fraud, obtain_credit_by_deceit]
    shows: {fault: intent}
    facts:
      intent_to_appropriate: '{means_to_keep}|诈骗|隐瞒'
      means: {forged_bill: '(?:伪造|变造|假)的?~4(?:汇票|支票)', bad_cheque: 空头|无法承兑|无资金|余额不足, void_bill: 作废}
      knows_bill_is_bad: 明知|(?:购买|伪造|变造)~12(?:汇票|支票)
      amount: ['{in_all}', {when: '骗[取得]~24{figure}', take: sum}, '{figure}']
  - action: insurance_fraud
    when: 骗[取得]~16(?:保险金|理赔[款金]|保险赔)|骗保|(?:伪造|制造|编造)~12事故~~80[理索]赔
    account_has: 保险
    account_lacks: 医疗保险|医保|社保|养老保险|新农合|利用职务
    displaces: [defraud, contract_fraud]
    shows: {fault: intent}
    facts:
      party: {policyholder: 投保, insured: 被保险人|车主|其所有的}
      means:
        false_cause_or_loss: 顶[替包]|夸大|篡改|[酒醉]后|饮酒
        invented_accident: 虚[假构]|伪造|编造|谎
        caused_property_loss: 故意|制造
      with_insurance_party: {when: '伙同|预谋|商[议量]', account_has: 投保|被保险人|车主}
      amount: ['{in_all}', {when: '(?:骗[取得]|理赔)~24{figure}', take: sum}]
