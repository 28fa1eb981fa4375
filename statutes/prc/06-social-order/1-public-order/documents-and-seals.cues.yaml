words:
  forges: 伪造|变造|私刻|刻制|制作~4假|办理?了?~6假|购买~12(?:假|伪造)|假证|假的|仿[刻制造]|[定订]做
  identity_paper: 身份证|驾驶证|护照|社保卡|社会保障卡
  official_paper: 房产证|产权证|所有权证|使用权?证|行驶证|登记证|结婚证|离婚证|户口[本簿]|营业执照|许可证|资格证|操作证|移动证|不动产~2证|土地证|林权证|居住证|准生证|出生~4证明|完税证明|[裁调][定解]书|判决书|公文|批文|检疫~4证|运输证|国家机关~4证件
  state_seal: (?:局|政府|法院|派出所|委员会|支队|大队|管理所|国家机关)~12(?:印章|公章|专用章|印文)

actions:
  forge_official_document, forge_identity_document:
    forged: 伪造|私刻|刻制|制作|办理?了?~6假|仿[刻制造]|[定订]做|做~2假|[让找]~4做了
    altered: 变造|[涂篡修]改|改成|换[贴成]~4照片
    traded: 购[买得]|买[卖来了]|收购|转[售卖]|出售|[贩倒]卖|[卖倒]给|出手
    traded_fakes: 伪造|假

acts:
  - action: forge_official_document
    when: >-
      {forges}~~40(?:{official_paper}|{state_seal})|(?:{official_paper}|{state_seal})~~20(?:伪造|假证)|
      (?:买卖|收购|转售)~24{official_paper}
    clause_lacks: 使用伪造|持伪造|用伪造
    yields_to: [defraud, contract_fraud, loan_fraud, credit_card_fraud, drive, impersonate_official]
    shows: {fault: intent, of_state_organ: true}
    facts:
      certificate: '{official_paper}'
      document: 判决书|[裁调][定解]书|公文|批[文复]|红头文件
      seal: '{state_seal}'
  - action: forge_company_seal
    when: (?:伪造|私刻|[刻仿]制|刻了|[仿偷]刻)~~40(?:印章|公章|专用章|[的一]枚?章)|印章系伪造|制作印文
    sentence_has: 公司|企业|[厂院校]|大学|中心|协会|银行
    yields_to: [defraud, contract_fraud, loan_fraud, embezzle_from_employer]
    shows: {fault: intent, forged: true}
    facts:
      company_seal: 公司|银行
      enterprise_seal: 企业|厂
      institution_seal: 医院|学[校院]|大学|中心
      association_seal: 协会|工会
  - action: forge_identity_document
    when: '{forges}~~24{identity_paper}|{identity_paper}~10[系为是属](?:伪造|假)'
    clause_lacks: 使用伪造|持伪造|用伪造
    yields_to: [defraud, contract_fraud, loan_fraud, credit_card_fraud, obstruct_credit_card_control, drive]
    shows: {fault: intent}
    facts:
      identity_paper: {resident_card: 身份证, driving_licence: 驾驶证, passport: 护照, social_security_card: 社保卡|社会保障卡}
