words:
  gives_payment: >-
    行贿(?!人)|贿送|支付~4贿赂|
    (?:送给|送予|给予)(?![其的]|(?:被告人)?{defendant}|~6(?:关照|照顾|帮助|支持|[方便][便利]))~~50(?:现金|人民币|好处费|万元|回扣)
  hands_over: 行贿|贿送|送[给予去上了]|给予|[交塞付]给|汇[给去]|转[交送]
  # What a payment to an official buys is improper if it breaks a rule or puts the payer ahead of rivals.
  seeks_edge: >-
    不正当|违规|违法|关照|照顾|承[揽接]|中标|逃避|免受~6查处|提拔|销售?量|竞争优势|排挤|[独包]揽|垄断|标底|通融|庇护|
    不(?:符合|具备)~8(?:条件|资[质格]|规定)|不合格|[不未]经~4(?:招投?标|比选)|不[被受予]~4(?:查|处罚|追究)|[从减]轻~6(?:处[罚理]|罪责)|
    (?:资历|分数|条件)不够|违[建章]|无证|没有手续|挤掉|改~4成绩|
    [少免][缴交于被]|缓缴|多[得获分算]|虚[报假增]|超[载限标]|放行|提前~6(?:告知|获知|得到)|
    为了?(?:感谢|得到|获得|取得|求得|寻求|让|使|能|在|谋求)~40(?:帮[助忙]|支持|方便|便利|顺利|优先|尽快|早日|工程|业务|项目|采购|调[动整]|晋升)
  unit_pays: >-
    被告单位|被告(?!人)~20公司|为~12(?:公司|单位)谋取|(?:公司|单位)为了?谋取|(?:公司|单位|医院|企业)的?利益|代表~4(?:公司|单位)|
    (?:股东|董事|理事)会?~6(?:商[量议]|研究|[决议]定|同意)|(?:公司|单位)~2(?:财务|[账帐]上)~8(?:报销|[列支][支出])|
    以(?:公司|单位)的?名义~8(?:请托|送|行贿)|办公会研究
  paid_to_defendant: (?:给予|送给)(?:被告人)?{defendant}
  receiving_unit: 局|政府|医院|卫生院|[中小]学|学校|中心|[大中]队|[内外骨验醉剂]科|科室|管理[站所处]

actions:
  bribe_functionary:
    recipient_is_functionary: >-
      {public_body}|{service_post}|{public_unit}|{official_title}|部队|车管所|公安局|海关|执法人员|法官|检察官|民警|[局处]长|
      (?:监察|稽查|禁毒|[刑交]警|[刑经]侦|治安|城管)~2队|(?:拆迁|征[收地]|[农扶][开贫]|合疗|招标)办|国[电网家]~12公司
    improper_benefit: '{seeks_edge}'
    unlawful_kickback: 回扣|药扣|按~16(?:比例|%)~8(?:提成|返[点利])
    for_unit: {when: '{unit_pays}', anywhere: true}
    gains_kept_personally:
      - {when: '(?:利润|收益|所得)~6归~6个人', anywhere: true}
      - {when: '{unit_pays}|(?:公司|单位)~40为了?谋取', is: false, anywhere: true}
    serious_unit_bribery:
      when: (?:多|[三四五六七八九十3-9])次~30(?:行贿|贿送|送[给予钱]|给予)
      account_has: '{unit_pays}'
      anywhere: true
    for_promotion: 为了?~16(?:提拔|晋升|升迁|职务调整)
    amount:
      - (?:行贿|贿送|送[给予]|给予)~~30{in_all}
      - {when: '{figure}', take: sum, clause_has: '行贿|贿送|送[给予上去]|给予', clause_lacks: '{not_the_payment}'}
      - {when: '(?:行贿|贿送|送[给予]|给予)~30{figure}', take: sum}
      - '{in_all}'
      - {when: '(?:{hands_over}|给了)~16{figure}|{figure}~8(?:[送交塞]给|放[在进]|的银行卡)', take: sum}
      - '{figure}'
    recipients: 向{number}[名个位]~4(?:国家|工作人员|干部)
  bribe_state_unit:
    improper_benefit: {when: '{seeks_edge}', account_lacks: '{paid_to_defendant}'}
    unlawful_kickback:
      when: 回扣|返[点利]|[账帐]外|暗中|按~16(?:比例|%|成)~12(?:返|提成)
      account_lacks: '{paid_to_defendant}'
    amount:
      - (?:{hands_over}|支付)~~30{in_all}
      - {when: '(?:{hands_over})~30{figure}', take: sum}
      - '{in_all}'
  broker_bribe:
    amount: ['{in_all}', {when: '(?:{hands_over})~20{figure}|[将把]~8{figure}~8[送交转]', take: sum}, '{figure}']

acts:
  - action: bribe_functionary
    when: '{gives_payment}'
    of: named
    account_has: ['{public_post}|{service_post}|行贿|部队|疾[病控]|疫病|车管所', '{favours}|不正当|回扣']
    yields_to: [take_bribe, take_commercial_bribe]
    shows: {fault: intent}
  - action: bribe_functionary
    when: >-
      (?:塞给|送[上去]|[转汇][了给入])~24[0-9万]元|(?:装[着有]|[提拎]着)~8[0-9万]元~~24(?:[长记任]的?(?:家|办公室)|留下)|
      送给~12(?:[长记任])~12[0-9万]元
    of: named
    sentence_has: '{official_title}|[局院队所科]长|书记|主任'
    account_has: ['{official_title}|{public_unit}', '{seeks_edge}']
    account_lacks: 骗|谎称|被害人|捐[赠款助]|借款|收受|拒[绝收]|举报
    yields_to: [take_bribe, take_commercial_bribe]
    shows: {fault: intent}
  - action: bribe_state_unit
    when: >-
      向~20(?:{receiving_unit})(?:行贿|(?:支付|给付)~4(?:回扣|好处费))|
      (?:送给|给予)~16(?:{receiving_unit})(?:回扣|好处费|现金|人民币)
    of: named
    account_has: '{seeks_edge}|回扣'
    account_lacks: 民营|民办|私立|捐[赠款助]
    yields_to: [take_bribe_as_unit, take_bribe]
    displaces: [bribe_functionary, give_commercial_bribe]
    shows: {fault: intent, recipient_is_state_unit: true}
  - action: broker_bribe
    when: >-
      通过(?:被告人)?{defendant}(?:[将把]~16)?(?:送给|转[交送]给|向~16行贿)|
      (?:从中|居间)(?:牵线|撮合|引[见荐])~~80(?:行贿|贿赂)
    account_has: ['{organ_post}|{service_post}|办~6工作人员', '{favours}|行贿']
    account_lacks: 骗|谎称|毒品
    shows: {fault: intent}
