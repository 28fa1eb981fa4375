actions:
  take_bribe_as_unit:
    for_unit: 被告单位|单位~8(?:账外|开支|名义)|小金库|科室|全体职工|集体(?:研究|决定)
    off_book_kickback: 回扣|手续费|返[点利]
    for_giver_benefit: '{favours}|推广'
    state_unit: '{public_body}|{service_post}|卫生局|教[育学]|供电|扶贫办|服务中心'
    amount: ['{in_all}', '{figure}']
  share_out_state_assets:
    state_unit: '{public_body}|{service_post}|研究所|[管监]理?督?[站所]|局'
    state_assets: 国有|国家|财政|专项|公款|小金库|[账帐]外
    against_state_rules: 违反|违规|[私擅]自|私设|套取|截留|虚[列增报开]|小金库
    shared_collectively: 全体|集体|研究决定|职工|单位名义
    in_charge: 决定|安排|同意|主持|[局站所院校科处]长|主任|经理|会计|负责
    amount: ['(?:私分|发放|分[发给配])~~30{in_all}', '(?:私分|发放)~20{figure}|{figure}~24(?:私分|发放|分给)']

acts:
  - action: take_bribe_as_unit
    when: (?:单位名义|代表~12(?:部门|单位|科室))~16(?:收[受取]|索[取要])|(?:收[受取]|索[取要])~~60(?:单位[账帐]外|小金库|用于~8(?:单位|[局所站])~2[开支][支出])
    account_has: 回扣|好处费|贿赂|索要
    displaces: [take_bribe, take_commercial_bribe]
    shows: {fault: intent}
  - action: share_out_state_assets
    when: (?:发放?|分发?)给~10(?:全体|干部职工)|(?:集体|单位名义)~12私分|职工~24私分
    account_has: 国有|国家|财政|公款|小金库
    account_lacks: 回扣
    shows: {fault: intent}
