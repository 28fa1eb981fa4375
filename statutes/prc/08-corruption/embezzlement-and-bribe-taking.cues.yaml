words:
  takes_payment: >-
    收受|受贿|索贿|索[取要]~24(?:好处|回扣|财物|现金|贿赂)|收[取下]~24(?:好处费|回扣|感谢费|贿赂)|(?:所送|送给其?|给予)的~8(?:现金|人民币|好处)|
    送给(?:被告人)?{defendant}~12(?:现金|人民币|[0-9万]元)(?!~~24(?:拒[绝收]|当[场即]退))
  defendant_gives: >-
    {defendant}[^;收索]{0,60}(?:贿送|(?:送给|给予)(?![的其]|(?:被告人)?{defendant}|~4(?:关照|照顾|帮助|支持|方便)))
    [^;]{0,60}(?:予以收|收下)
  favours: 谋取~4利益|谋利|提供~2(?:帮助|便利|方便)|关照|照顾|帮[助忙]|感谢|请托|承[揽接]|支持|好处费|违规|承包权|中标
  public_body: '{public_post}|国有|国家(?:工作|资金|补|财)|政府|事业单位|公款|财政|卫生院|人民医院'

actions:
  take_bribe:
    route: {kickback: 回扣, own_office: '{used_post}|担任|任~24期间|身为|分管|负责'}
    for_giver_benefit: '{favours}'
    solicited: 索[取要贿]
    amount:
      - (?:收受|索取)~~20[款金物费赂]计~4{figure}
      - '{in_all}'
      - {when: '(?:收受|索[取要]|送|给予)~40{figure}', take: sum}
      - {when: '{figure}', clause_lacks: 损失|罚}

acts:
  - action: take_bribe
    when: '{takes_payment}'
    account_has: '{organ_post}|{service_post}|(?:协助|受)~12政府|公款'
    account_lacks: '投注|赌场|非国家工作人员|{village_officer}'
    clause_lacks: 向~12行贿
    sentence_lacks: '{defendant_gives}'
    shows: {fault: intent}
  - action: take_bribe
    when: '{takes_payment}'
    account_has: (?:协助|受)~12政府
    account_lacks: 投注|赌场|非国家工作人员
    sentence_lacks: '{defendant_gives}'
    shows: {fault: intent}
  - action: embezzle_public_property
    when: 贪污|侵吞|套取|骗取|私分|[占据]为己有|截留|冒领|虚报
    account_has: ['{used_post}|(?:协助|受)~12政府|报销~~60公款', '{public_body}|{organ_post}']
    clause_lacks: 挪用
    account_lacks: 谎称|被害人|玩忽|不负责任|不认真
    displaces: defraud
    shows: {fault: intent}
    facts:
      uses_office: '{used_post}|(?:协助|受)~12政府|借~12之机'
      public_property: 公款|国家|国有|财政|补[贴助偿]|资金|公共|单位|工程款|专项|截留~8款
      intent_to_appropriate: 贪污|侵吞|私分|己有|非法占有|个人|分得|骗取
      amount:
        - {when: '(?:贪污|侵吞|套取|骗取|私分|截留|冒领)~~30{in_all}', clause_lacks: 收受|挪用}
        - {when: '(?:贪污|侵吞|套取|骗取|私分|截留|冒领)~24{figure}', take: sum, clause_lacks: 收受|挪用|账外|小金库}
        - '{in_all}'
        - '{figure}'
