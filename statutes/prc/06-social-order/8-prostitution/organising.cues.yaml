words:
  prostitutes: 卖淫女|卖淫人员|失足(?:妇女|女|人员)|小姐|技师|女子|妇女|女青年|女性
  sex_trade: 卖淫|性交易|性服务|嫖[资娼客]|接客|皮肉生意
  minor_prostitute: >-
    (?:容留|介绍|组织|招[募聘]|强迫|引诱)~16未成年|未成年~8(?:卖淫|{prostitutes})|其中~16(?:未成年|[未不]满(?:十八|18)周?岁)|
    (?:某{suffix}?|小{han})\((?:女,)?(?:时年|案发时)?1[4-7]周?岁
  brothel_chore: >-
    收[银账款]|收取~2嫖资|[望放]风|放哨|盯梢|通风报信|接送|[记管做对]账|记钟|账目|财务|接[待客]|带[客路]|拉客|引[导领]|招揽|服务[员生]|保安|安保|客服|
    发[放送]~6卡片|键盘手|司机|看场|开门|监控
  runs_brothel: 组织~40(?:卖淫|性服务)|卖淫~~60(?:管理|统一)|招[募聘](?!~6为名)~~40卖淫|管[理着]~8卖淫|(?:别人|他人)开~4卖淫

actions:
  organise_prostitution, procure_prostitution:
    prostitutes:
      # Two caught in a raid do not show that there were no more, so a smaller count comes last.
      - '(?![一二两12][名个位对人]){number}[名个位]~4{prostitutes}|(?![一二两12]对){number}对~6(?:卖淫|男女)|{prostitutes}~20(?![一二两12][名人]){number}[名人](?!次)|等(?![二两2][名人]){number}[人名]~20卖淫'
      - {when: '多[名人]|众多|、~12、~12等|{prostitutes}{masked}、{masked}、|、~6等人?~8卖淫', is: {min: 3}}
      - '{number}[名个位]~4{prostitutes}|{number}对~6(?:卖淫|男女)|{prostitutes}~20{number}[名人](?!次)|等{number}[人名]~20卖淫'
      - {when: '{prostitutes}({masked})(?![某甲乙0-9])(?:[、和与及]{masked}|[^\n]{0,200}?{prostitutes}(?!\1){masked})', is: {min: 2}}
      - {when: '(?:组织|容留|介绍|招[募聘]|安排|管理)了?{list}(?:[等在从进]|卖淫)', clause_has: '{masked}'}
  organise_prostitution, force_prostitution:
    involves_minor: '{minor_prostitute}'
  organise_prostitution, force_prostitution, procure_prostitution:
    vulnerable_prostitutes:
      - '{number}[名个位]未成年|其中{number}[名人]~2未成年'
      - {when: '{minor_prostitute}', is: {min: 1}}
  procure_prostitution, organise_prostitution:
    illegal_gain: ['{gained}', '(?:抽[成头]|提成|渔利|[台房]费)(?:共计?|合计|累计)~4{figure}|共~2(?:抽[成头取]|收取[台房]费)~4{figure}']
  organise_prostitution:
    managed_or_controlled: >-
      管理|控制|统一|制定|规定|安排|招[募聘]|组织|纠集|考勤|培训|排[班钟]|派单|调度|工号|编号|请假|管着|归[他她其]管
  assist_organised_prostitution:
    # The takings of the house are not the gain of one who helps there.
    illegal_gain: {when: '{gained}', of: named}
    knew_of_organising: 明知|卖淫|嫖[客娼资]|性服务
    help:
      keep_accounts: 收银|[记管做]账
      transport: 接送|司机|运送
      guard: '[望放]风|放哨|保安'
      recruit: 招[募聘]
      other_help: 协助|帮助|负责|接待|雇|担任|从事|提供

acts:
  - action: force_prostitution
    when: (?:强迫|逼迫|迫使|胁迫|威逼|逼[着她])~30(?:卖淫|接客)|被迫~6(?:卖淫|接客)
    yields_to: [organise_prostitution]
    displaces: [injure, procure_prostitution]
    shows: {fault: intent, coerced_victim: true}
  - action: assist_organised_prostitution
    when: >-
      协助~24(?:组织|管理|卖淫)|(?:负责|担任|从事|充当)~16{brothel_chore}|受~10雇|[被受]~8聘|
      明知~40组织~12卖淫~~30(?:仍|协助|帮助|为)|(?:提供|实施)~4协助|
      [帮替]~2(?:老板|他|她)~6(?:接送|记[账钟]|收嫖资|[望放]风)|(?:[里内]|门口)[望放]风
    of: subject
    clause_lacks: 全面|(?:管理|培训)~4(?:卖淫[女人]|技师)|日常管理|店长|运营|公安机关
    account_has: '{runs_brothel}'
    displaces: [procure_prostitution, organise_prostitution]
    shows: {fault: intent}
  # The one who is hired is the object of the clause.
  - action: assist_organised_prostitution
    when: (?:(?<=[雇聘][佣请用]被告人)|(?<=[雇聘][佣请用]了被告人)|(?<=[雇聘][佣请用])){defendant}
    of: mentioned
    clause_lacks: 管理|店长|经理
    account_has: '{runs_brothel}'
    displaces: [procure_prostitution, organise_prostitution]
    shows: {fault: intent}
  - action: organise_prostitution
    when: >-
      (?<!协助)组织~40(?:卖淫|性服务|性交易)|(?:招募|招聘|管理|控制)~12(?:{prostitutes}|卖淫)|统一~6管理|
      (?:招募|纠集)~30卖淫|(?:规定|制定)~30(?:上下?班|提成|价格|制度)|
      (?:管着|手下有)~8{prostitutes}|招[来了]~8{prostitutes}~~40(?:排[班钟]|[编工]号|定价)|{prostitutes}~6归[他她其]管
    clause_lacks: 举报
    account_has: '{sex_trade}'
    account_lacks: 未发现~6(?:色情|卖淫)
    displaces: procure_prostitution
    shows: {fault: intent}
