words:
  staff_at_large: 职工|员工|干部|教师|干警|人员|大家|每个?人

actions:
  take_bribe_as_unit, share_out_state_assets:
    state_unit:
      - >-
        {public_body}|{service_post}|{public_unit}|局|教[育学]|[中小]学|供电|扶贫办|服务中心|[管监]理?督?[站所处]|[大中支]队|勘[查察探测]~6[队院]
      # The name of a unit on trial is hidden from cues, so its kind is read from its head's title.
      - {when: '[院校站所镇乡]长|[院所站校]务会|事业法人', account_lacks: '民[营办]|私立'}
  take_bribe_as_unit:
    for_unit: >-
      被告单位|单位~8(?:[账帐]外|开支|名义|支配)|小金库|科室|全体职工|集体(?:研究|决定|讨论)|(?:班子|[院局所站校]务会|党[组委]会)~6(?:研究|决定|商|开会)|
      以[^,;]{1,8}[局所站院校科队里心]的?名义|代表~16(?:部门?|单位|中心|[局所站院校科队])|(?:[交付送]给|[交付]付给)~12(?:中心|[局站院校队]|政府)的|
      (?:用[于作]|作为)~12(?:单位|部门|办公|公务|福利|政府|职工|[局所站院校]里?的?(?:支出|开支|经费))
    off_book_kickback: 回扣|手续费|返[点利款]|提成|按~16(?:比例|%|成)~16(?:返|支付)
    for_giver_benefit: '{favours}|{seeks_edge}|推[广荐]|方便|指定|拨付|采购|[征订]订|订购|少查|不罚|[发承]包|承建|业务'
    serious: 多次~24索[要取]|强行索|[逼胁强]迫|恶劣的?(?:社会)?影响|影响恶劣
    amount: ['(?:收[受取到]|索[要取])~~30{in_all}', '{in_all}', '{figure}']
  share_out_state_assets:
    state_assets:
      - 国有|国家|财政|国库|专项|公款|规费|罚没|行政(?:事业性)?(?:收费|经费)|应当?上[缴交]|单位的?(?:资金|收入|经费)
      - {when: '小金库|[账帐]外', account_lacks: 回扣}
    against_state_rules: >-
      违[反规法]|[私擅]自|私[设分]|套[取出现]|截留|虚[列增报开设构假]|空开|[捏伪编]造|隐[匿瞒]|小金库|[账帐]外|冲[账帐]|巧立名目|
      [不未](?:[入记][账帐]|上[缴交]|纳入)|未[经报向]~16(?:批准|审批|同意|报告)|存入~6个人
    shared_collectively: >-
      全[体所站局院校厂场]|集体|研究|职工|单位名义|班子|[开组务委]会|会议|(?:[分发]给|发放给?|分配给)~24(?:{staff_at_large})|为~8(?:职工|员工)|人人|人手|按人头|普遍
    in_charge: 决定|安排|同意|主持|拍板|提议|[局站所院校科处场厂队]长|主任|经理|书记|会计|出纳|负责
    amount:
      - {when: '(?:私分|发放|分[发给配掉]|发给)~~30{in_all}', clause_lacks: '(?:个人|本人|每人)~4[共合总累]计'}
      - {when: '(?:私分|发放|分掉)~20{figure}|{figure}~24(?:私分|发放|分[给发]|发给)', clause_lacks: 个人|本人|每人}
      - {when: '{figure}~~24(?:私分|发放|分[给发]|发给)', clause_lacks: 个人|本人|每人}
  hold_unexplained_wealth:
    # One who fails to explain has been asked to.
    ordered_to_explain: 责令|要求~8(?:说明|解释)|(?:不能|无法|拒不|未能)~6(?:说明|说清|解释)|[说讲]不[清出]
    exceeds_lawful_income: (?:超[过出]|[高多大]于)~16收入|差额|扣除~24收入|(?:不能|无法)说明~6来源|来源不明
    excess:
      - >-
        {figure}~16(?:(?:不能|无法)~4说明|来源不明)|(?:不能|无法)说明~6来源的~12{figure}|来源不明的~12{figure}|
        差额(?:部分|[为达是共计]|人民币){0,4}{figure}
      - {when: '(?:[尚仍还]有|其[中余])~8{figure}', sentence_has: '说明|来源|[说讲]不清'}

acts:
  - action: take_bribe_as_unit
    when: >-
      (?:单位名义|代表~12(?:部门|单位|科室))~16(?:收[受取]|索[取要])|
      (?:收[受取]|索[取要])~~60(?:单位[账帐]外|小金库|用于~8(?:单位|科室|[局所站])~2[开支][支出])
    account_has: 回扣|好处费|贿赂|索要|返[利点]
    displaces: [take_bribe, take_commercial_bribe]
    shows: {fault: intent}
  - action: share_out_state_assets
    when: >-
      (?:发放?|分发?)给~10(?:全体|干部职工)|(?:集体|单位名义)~12私分|职工~24私分|私分给~12(?:职工|教师|人员)|
      (?:截留|套取)~~40分发?给~10职工
    account_has: 国有|国家|财政|公款|小金库
    account_lacks: 回扣
    shows: {fault: intent}
