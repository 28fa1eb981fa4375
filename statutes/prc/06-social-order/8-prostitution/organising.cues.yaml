words:
  prostitutes: 卖淫女|卖淫人员|失足(?:妇女|女|人员)|小姐|技师|女子|妇女

actions:
  organise_prostitution, procure_prostitution:
    prostitutes:
      # Two caught in a raid do not show that there were no more, so a smaller count comes last.
      - '(?![一二两12][名个位对人]){number}[名个位]~4{prostitutes}|(?![一二两12]对){number}对~6(?:卖淫|男女)|{prostitutes}~20(?![一二两12][名人]){number}[名人](?!次)|等(?![二两2][名人]){number}[人名]~20卖淫'
      - {when: '多[名人]|众多|、~12、~12等|{prostitutes}{masked}、{masked}、|、~6等人?~8卖淫', is: {min: 3}}
      - '{number}[名个位]~4{prostitutes}|{number}对~6(?:卖淫|男女)|{prostitutes}~20{number}[名人](?!次)|等{number}[人名]~20卖淫'
      - {when: '{prostitutes}({masked})(?![某甲乙0-9])(?:[、和与及]{masked}|[^\n]{0,200}?{prostitutes}(?!\1){masked})', is: {min: 2}}
      - {when: '(?:组织|容留|介绍|招[募聘]|安排|管理)了?{list}(?:[等在从进]|卖淫)', clause_has: '{masked}'}
  organise_prostitution, assist_organised_prostitution:
    illegal_gain: '{gained}'

acts:
  - action: force_prostitution
    when: (?:强迫|逼迫|迫使|胁迫)~30卖淫
    yields_to: [organise_prostitution]
    displaces: [injure, procure_prostitution]
    shows: {fault: intent, coerced_victim: true}
  - action: assist_organised_prostitution
    when: 协助~16(?:组织|管理|卖淫)|(?:负责|担任|从事|充当)~16(?:收银|望风|放哨|接送|记账|接待|带客|引[导领]|服务员|保安|发[放送]~6卡片|键盘手|司机)|受雇|[被受]~8(?:雇佣|聘)
    of: subject
    account_has: 组织~40卖淫|卖淫~~60(?:管理|统一)
    displaces: [procure_prostitution, organise_prostitution]
    shows: {fault: intent}
    facts:
      knew_of_organising: 明知|卖淫
      help: {keep_accounts: 收银|记账, transport: 接送|司机, guard: 望风|放哨|保安, recruit: '招[募聘]', other_help: 协助|帮助|负责|接待|受雇|担任|从事|提供}
  - action: organise_prostitution
    when: (?<!协助)组织~40(?:卖淫|性服务|性交易)|(?:招募|招聘|管理|控制)~12(?:{prostitutes}|卖淫)|统一~6管理
    account_has: 卖淫
    displaces: procure_prostitution
    shows: {fault: intent}
    facts:
      managed_or_controlled: 管理|控制|统一|制定|规定|安排|招[募聘]|组织|纠集|考勤|培训
