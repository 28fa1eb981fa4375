words:
  lender: 银行|信用社|信用联社|支行|金融机构|农商行

actions:
  bill_fraud, bank_voucher_fraud:
    amount:
      - '[共计](?:诈骗|骗[取得])~16{figure}'
      - {when: '(?:骗[取得走]|诈骗)~24{figure}', take: sum}
      - '{in_all}'
      - '{figure}'
  bank_voucher_fraud:
    voucher:
      deposit_slip: 存单|存款单
      remittance: '[电信]汇|汇款(?:凭证|单)'
      collection: 委托收款
      other_settlement: 存折|进账单|结算(?:凭证|业务)|[缴取]款(?:单|凭[条证])|转账凭证|回单
    voucher_forged: 伪造|变造|[涂篡]改|仿制|假的?~8(?:存[单折]|凭证|进账单|委托书)

acts:
  - action: loan_fraud
    when: (?:骗[取得]|诈骗)~24贷款
    account_has: ['{lender}', '非法占有|挥霍|逃匿|潜逃|(?:无|没有)~12(?:偿还|还款)~4能力']
    displaces: [defraud, contract_fraud]
    shows: {fault: intent, lender_is_financial_institution: true}
    facts:
      intent_to_appropriate: '{means_to_keep}|{makes_off}|[变转]卖|卖掉|拒不[归偿]?还|无力[归偿]还'
      means:
        false_contract: (?:虚假|伪造|编造)~10合同
        false_document: (?:假|伪造)~12(?:证|材料|资料|流水)
        false_reason: 虚构|编造|谎称
        false_security: 重复抵押|(?:假|伪造)~12(?:[抵质]押|担保)
        other: 骗|冒[名用充]
      amount: ['骗[取得]~24{figure}', '{figure}']
  - action: bill_fraud
    when: >-
      空头支票|(?:伪造|变造|假|作废|克隆|无法承兑)的?~4(?:承兑汇票|支票)~~60(?:支付|购买|[质抵]押|贴现|骗)|
      明知~12(?:无资金|余额不足)~~40支票
    account_has: 骗|隐瞒
    displaces: [defraud, contract_fraud, obtain_credit_by_deceit]
    shows: {fault: intent}
    facts:
      intent_to_appropriate: >-
        {means_to_keep}|{makes_off}|诈骗|隐瞒|谎称|冒充|私刻|[变转]卖|低价~4[卖售]|用于~6(?:还|个人)
      means:
        forged_bill: (?:伪造|变造|假|克隆)的?~6[汇支本]票|[汇支本]票~16(?:伪造|变造)|假票|克隆票|私刻~~30支票
        unfunded_bill: 无资金保[证障]的~6[汇本]票
        bad_cheque: 空头|无法承兑|无资金|[额款]不足|印鉴~4不[符一]|[签印]章不符|密码错误
        void_bill: 作废|挂失|除权|[销注][户销]
        impersonation: 冒[用充]|捡到|拾得
      knows_bill_is_bad: >-
        明知|知道|(?:购买|买来|伪造|变造|复制|克隆|私刻)~24(?:[汇支本]票|章)|[汇支本]票~4(?:复制|变造|涂改)|
        [用持以将]~24(?:假|作废)~6[汇支本]票~~40(?:骗|购买)
  - action: bank_voucher_fraud
    when: (?:伪造|变造|假)的?~8(?:存单|存折|进账单|[电信]汇凭证)~~60骗[取得](?!~6信任)
    displaces: [defraud, contract_fraud]
    shows: {fault: intent}
  - action: insurance_fraud
    when: 骗[取得]~30(?:保险金|理赔[款金]|保险赔)|骗保|(?:伪造|制造|编造)~12事故~~80[理索]赔
    account_has: 保险
    account_lacks: 医疗保险|医保|社保|养老保险|新农合|利用职务
    displaces: [defraud, contract_fraud]
    shows: {fault: intent}
    facts:
      party:
        policyholder: 投保|[购补]买~16险|参保|续保
        insured: 被保险人|车主|(?:其|自己|本人)(?:所有|名下|经营)?的~12车|{defendant}(?:所有|名下)?的~8车
        beneficiary: 受益人
      means:
        false_cause_or_loss: 顶[替包]|[调掉]包|冒[充名用]|[夸扩]大|篡改|[酒醉]后|饮酒|[酒醉]驾|无证驾驶|虚[报增]|隐瞒|脱保
        invented_accident: 虚[假构]|伪造|编造|谎|假(?:病历|事故|现场|发票)|摆[放拍]
        caused_property_loss: 故意|制造|[放纵]火
      with_insurance_party: {when: '伙同|[预合共]谋|商[议量]|串通|指使|授意', account_has: 投保|被保险人|车主}
      amount: ['{in_all}', {when: '(?:骗[取得]|理赔|保险金|赔款)~30{figure}', take: sum}]
