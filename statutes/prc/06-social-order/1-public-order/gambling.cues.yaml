words:
  gaming_machine: 赌博机|[捕打]鱼机|老虎机|赌博功能|赌博游戏机
  rakes: 抽头|抽水|渔利|[获营牟盈]利|提成|水钱|返点|佣金|场地费

actions:
  run_gambling, open_casino:
    for_profit: '{rakes}|接受~20投注|坐庄|供~6赌博'

acts:
  - action: open_casino
    when: >-
      (?:开设|经营|合开|开办|设立)(?!的赌场)~10赌[场档局]|赌场~10(?:抽头|望风|放哨|发牌|管理)|(?:[摆放设安]置|摆放|安装|经营|提供|购[买进])~~30{gaming_machine}|
      赌博网站~~20代理|微信群~~40赌博|(?:场地|场所|空地|房[间屋])~4提供~~80赌博|提供~8(?:场地|场所)~~40赌博|网站~~20赌博~~30代理
    shows: {fault: intent, operated: true}
    facts:
      venue: {machines: '{gaming_machine}', website_agent: 网站~~20代理, website: 网站|微信群, premises: '赌[场档局]|场地|场所'}
  - action: run_gambling
    when: (?:组织|召集|聚集|纠集|邀[集约]|招引)~~60赌博|聚众赌博|(?:接受|收受|接收)~40(?:投注|下注|报码)|坐庄
    yields_to: [open_casino]
    shows: {fault: intent, organised: true}
    facts:
      gamblers:
        - '(?:参赌|赌博|组织|召集)~16{number}[人名]'
        - {when: '(?:组织|召集|接受|收受)~8、~40等多?人|多人|众人|聚众|他人~12投注', is: {min: 3}}
      rake: '{rakes}~8{figure}'
      stakes: '(?:赌资|投注|赌注|码款)~12{figure}'
