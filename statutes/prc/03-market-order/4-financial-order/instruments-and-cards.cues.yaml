words:
  bank_card: 信用卡|银行卡|储蓄卡|借记卡|贷记卡
  bank_voucher: 存单|存折|存款(?:单|凭[证条])|进账单|缴款单|[电信]汇凭证|汇款(?:凭证|单)|回单|结算凭证|开户证实书

actions:
  forge_financial_instrument:
    instrument:
      bill: '[汇支本]票'
      settlement_voucher: '{bank_voucher}'
      letter_of_credit: 信用证
      credit_card: (?:伪造|复制|克隆|制作|写)~20{bank_card}|伪卡
      blank_card: 空白~2卡
    conduct: {altered: '变造|[涂篡]改|挖补|刮[去掉]', forged: '伪造|[仿复定]制|制作|克隆|假'}
    quantity: '{number}[张份本]'
    face_value: ['{in_all}', '(?:面[额值]|[金数]额)~8{figure}', {when: '{figure}', clause_has: '{bank_voucher}|[汇支本]票'}]

acts:
  - action: forge_financial_instrument
    when: (?:伪造|变造)(?!的)~30(?:存单|存折|存款单|承兑汇票)
    yields_to: [bill_fraud, bank_voucher_fraud, defraud, contract_fraud, loan_fraud, obtain_credit_by_deceit]
    shows: {fault: intent}
  - action: trade_credit_card_data
    when: (?:[窃盗]取|收买|购买|非法提供|出售|侧录|倒卖)~16(?:(?:信用卡|银行卡)的?(?:信息|资料|数据)|磁[条道](?:信息|数据))
    displaces: steal
    shows: {fault: intent}
    facts:
      conduct: {stole: '[窃盗截][取得]|侧录|采集|偷拍|读卡器', bought: '收[买购]|购买|买进', provided: 提供|出售|卖给}
      usable_data: 真实|有效|足以|密码|磁[条道]|U盾|安全码|校验码|CVV|[三四八]件套
      cards: ['{number}[条张套组份]', '{number}[名位]~4(?:储户|[客商]户|客人|顾客|持卡人|被害人)']
  - action: obstruct_credit_card_control
    when: >-
      (?:持有|[查缴起]获|[搜查]出|查扣|携带|收购)~~30(?:他人|伪造|非本人|户名~16等人)~16{bank_card}|
      银行卡~6他人身份|骗领~8{bank_card}|
      (?:虚假|他人|伪造|冒用|假冒)~8身份~~30(?:骗领|办理|申领|申办)~30{bank_card}
    yields_to: [credit_card_fraud, aid_network_crime, defraud, steal]
    shows: {fault: intent}
    facts:
      conduct:
        false_identity: >-
          骗领|(?:虚假|冒用|他人|假)~8身份~~30(?:办理|申领|申办|开[户卡])|(?:假冒|冒充|冒名)~~30(?:办理|开[户卡])|
          (?:伪造|未经~4同意)~~80(?:申[领办]|办理)~8{bank_card}
        held_blank: 伪造的?空白~2卡|空白的?伪
        held_forged: 伪造的~6{bank_card}|伪卡|克隆卡
        held_others: 他人|别人|非本人|收[购买]|户名|卡主|开户人|持卡人
      cards: '{number}[张套]'
