words:
  for_profit_use: >-
    营利|经营|炒股|股票|证券|期货|理财|投资|基金|生意|注册公司|验资|入股|股权|放贷|虚拟货币|承包的?工程|开[饭商]?店|周转|[进买购置]设备|
    进货|经商|本钱|跑运输|合开|盈利
  unlawful_use: 赌博|去赌|赌球|赌债|赌场|网赌|六合彩|非法活动|走私|[购吸]~2毒
  # The narrative seldom counts the months; these words say that the money stayed out.
  stayed_out: >-
    超过?(?:三|3)个月|长期(?:占用|未还|不还)|(?:至今|至案发|至起诉|截至)~12(?:未|没有)|[尚仍]未~2[归退]还|(?:未|没有|无法|无力)~2[归退偿]还|
    (?:案发后|发现)~~60(?:归还|退还|退缴|退赃)|(?:半年|[一两二三]年|[四五六七八九十4-9]个多?月)(?:多?后才?~4[还填补收]|~2[没未]还)|
    [尚仍]未~2还|(?:半年|[一两二三]年)多?后~8发现|(?:查账|审计|报案)后~12(?:归还|退还)|
    (?:拖了|过了|拖就是|历时|逾){long_while}|{long_while}~2[没未]~2[还补回]
  job_title: 会计|出纳|店长|司机|经理|主[管任]|总监|理事长|调度|顾问|代理人|(?<![人警党学官])员
  at_work: >-
    {job_title}被告人|以~2{job_title}身份|(?:公司|[厂店校社企]|超市)~2(?:[做跑管当干]~2(?:销售|采购|财务|仓库|业务|运营|会计)|管[账帐]|管?收[账费款]|送货收[钱款])|
    管(?:仓库|[账帐]|财务|采购)的被告人|
    公司~2(?:聘用|指派|委派)|[做当干]~6{job_title}|{defendant}[是系]~16{job_title}
  a_post: '[系任为是]~30(?:员|经理|主管|主任|会计|出纳|司机|[店厂组站队班线]长|理事长|书记|顾问|管家|负责人|法人|代表人|总监|厨师长)'
  # Judgments often tell of the duty and leave out the formula.
  through_the_post: >-
    {used_post}|负责|职责|经手|[保代]管|掌管|[结收]回的~2款|不记账|库款|管理(?:权限|的)|[代收][收取回]~12(?:款|费|租金|定金)|不入[账帐]|(?:未|没有|不)~2(?:上[交缴]|入[账帐]|交[回给])|
    截留|虚[列报增开]|报[销账]|[平做][账帐]|派送|运输途中|考勤|过磅|
    工资表|收银记录|出库单|营业款|押[送运]|承运|运送~8途中|[做管]采购|
    所收的?~2[款费]|自己管的|管(?:着~12)?(?:仓库|货款|收费)|收[账帐]|送货收[钱款]|收了~2不~4交|不往~6[交记]|
    让~4(?:[打转]到|扫)自己的?~2[卡码账]|[点做报填]成(?:退货|损耗|报废)
  relief_money: 救灾|救济|抢险|防汛|优抚|扶贫|移民|低保|五保|危房改造|灾后|贫困户|失业保险|救助|抚恤|赈灾|受灾|社会保障|特定款

acts:
  - action: embezzle_from_employer
    when: >-
      侵占|侵吞|[占据]为[己已][有用]|截留|私吞|非法占有|私自~20(?:出售|变卖|卖给|收取)|{steals}|[花挥][用霍]|(?:未|没有|不)~2(?:上交|入账|交[回给])|
      套取|虚报|冒领|假的?~6单
    account_has: ['{used_post}', '公司|[厂店]|企业|村|单位']
    account_lacks: 挪用|收受|贿赂|公款
    yields_to: [embezzle_public_property]
    displaces: defraud
    shows: {fault: intent}
  - action: embezzle_from_employer
    when: 自己的?腰包|留给自己|[打转][进入]自己(?:掌握|控制)的|退到~2个人卡|(?:自己保管|押送)的~24卖
    account_has: ['{at_work}', '{through_the_post}|货款']
    account_lacks: 挪用|收受|贿赂|公款|国有
    yields_to: [embezzle_public_property]
    displaces: defraud
    shows: {fault: intent}
  - action: divert_employer_funds
    when: 私[下自]动用|(?:账上|公司的|[货公]款|股金|学费)~~16(?:转[进去]|借给|拿去|垫了)
    account_has: ['{at_work}', '[补填还转收][回上]|再还|[没未]还|归位']
    account_lacks: 公款|国有|侵占|骗
    yields_to: [misappropriate_public_funds]
    displaces: embezzle_from_employer
    shows: {fault: intent}
  - action: divert_employer_funds
    when: 挪[用作出]|擅自~~40(?:转入|转至|借给)~~80(?:个人|偿还)
    account_has: 公司|企业|村|合作社|资金
    yields_to: [misappropriate_public_funds]
    displaces: embezzle_from_employer
    shows: {fault: intent}

actions:
  embezzle_from_employer, divert_employer_funds:
    employee: >-
      {staff}|{a_post}|{at_work}|劳动合同|本单位|供职|从事~8工作|受[雇聘]于|[应招]聘|经营管理|
      (?:公司|厂|店|社)~2(?:任|负责|工作|上班)
  embezzle_from_employer:
    used_position: '{through_the_post}'
    value:
      - '{in_all}'
      - {when: '(?:其余|剩余|差额)~4{figure}~4(?:[占据]为[己已]有|侵吞|私分)', take: sum}
      - when: (?:价值|款|现金|人民币|侵占|侵吞)~6{figure}|{next_figure}
        take: sum
        clause_lacks: 销赃|分得|平分|得款|所得赃款
      - {when: '(?:得款|赃款)~6{figure}', take: sum, clause_lacks: 分得|平分}
      - '{figure}'
  divert_employer_funds:
    used_position: '{through_the_post}|擅自|私自|未经~12(?:同意|批准|研究)|(?:公司|单位|集体|社)的?~6(?:资金|账[户上])|[货车团]款|账上|自作主张|私下动用|管财务|没~8(?:打招呼|说一声)|瞒着|擅借'
    for_personal_use: >-
      个人|自己|自用|本人|借给|借贷给|用于|挪[作给]|自家|{unlawful_use}|营利|炒股|
      留作己用|(?:供(?:其|对方)|给其?[他她兄弟姐妹])~2(?:{for_profit_use})|股票~~24[挪拿]去买
    use:
      illegal: '{unlawful_use}'
      profit: >-
        (?:用于|进行|从事|购买|投入|借给|挪给|转[入进去]|供(?:其|对方)|给(?:[其他她]|自己))~16(?:{for_profit_use})|营利活动|炒股|放贷|
        [赚收]取~2利息|股票~~24[挪拿]去买
      other: 用于|个人使用|借给|自用|装修|购房|买[房车]|首付|房款|还信用卡|还债
    outstanding: {when: '{stayed_out}', is: {over: 3 months}}
    value: ['{in_all}', {when: '(?:挪用|[将把])~30{figure}|{next_figure}', take: sum, clause_has: 挪用|借给|用于}, '{figure}']
  divert_relief_funds:
    earmarked_for_relief: '{relief_money}'
    serious:
      - 情节严重|(?:群众|灾民|贫困户|对象|农户|移民)~16(?:未能?|没有|无法)~2(?:领|得到|受益)|上访|生活~4困难|恶劣~4影响
      - when: (?:{relief_money}|挪用|扣除|截留|合计|共计)~16{five_digits}
        account_lacks: 用于个人|个人使用|[占据]为己有
