actions:
  relend_at_high_interest:
    gain: ['{gained}', '(?:利息?差|息差)~8{figure}', '(?:收[取到回]|获[取得])~8利息~8{figure}']

acts:
  - action: obtain_credit_by_deceit
    when: >-
      骗[取得]~30(?:贷款|承兑|信用证)|(?:虚假|伪造|虚构|冒用|编造)~~100(?:申请|办理|获[得取]|取得)~20(?:贷款|承兑汇票)|
      (?:虚假|伪造|虚构|冒用|顶名|借用~20身份|以~24(?:名义|身份))~~60[贷借]款|骗取~10授信|
      (?:假报表|假~2合同|编造~6用途|虚构的~4合同|说成自己的)~~30(?:贷出|开出~8承兑|取得~2贷款)
    account_has: '{lender}'
    account_lacks: 违法发放|信用卡|职责|被害人~8借
    yields_to: [loan_fraud]
    displaces: [defraud, contract_fraud, forge_official_document, forge_company_seal]
    shows: {fault: intent, by_deception: true}
    facts:
      credit: {acceptance: 承兑, instrument: 信用证|保函, loan: '[贷借]款|贷出'}
      loss:
        - >-
          (?:损失|逾期本金|[尚仍][欠有余]|垫[款付]|未[能予]?(?:归还|偿还|收回|还))~16{figure}|
          {figure}~8(?:(?:未[能予获]?|无法)(?:归还|偿还|收回|清偿)|还不上|收不回)
        - {when: '贷款~12{figure}', account_has: '(?:未[能予]?|无[法力]|没有)~4(?:归还|偿还|收回|还款)|全部逾期', account_lacks: '还清|全部(?:归还|偿还)|代偿'}
  - action: relend_at_high_interest
    when: (?:高利|高息|月利?息|[年月]利率)~20转[贷借]|转[贷借]~20(?:牟利|[利息]差)
    account_has: ['{lender}', '套取|获利|牟利|[利息]差|违法所得']
    yields_to: [take_public_deposits, fundraising_fraud, defraud]
    displaces: obtain_credit_by_deceit
    shows: {fault: intent}
