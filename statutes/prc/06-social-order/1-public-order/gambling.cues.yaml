words:
  gaming_machine: 赌博机|[捕打]鱼机|老虎机|赌博功能|赌博游戏机|苹果机|连线机|赌币机
  rakes: 抽头|抽水|渔利|[获营牟盈]利|提成|水钱|返点|佣金|场地费|头[薪钱]|抽[成取]|[台房]费|洗码|返水|赢利

actions:
  run_gambling, open_casino:
    for_profit: '{rakes}|(?:接受|收[受取])~20(?:[投下]注|赌资)|[坐做]庄|供~6赌博|代理~8[账帐]号|担任~6代理'

acts:
  - action: open_casino
    when: >-
      (?<!涉嫌)(?:开设|经营|合开|开办|设立)(?!的赌场)~10赌[场档局]|赌场~10(?:抽头|望风|放哨|发牌|管理)|
      (?:[摆放设安]置|摆放|安装|经营|提供|购[买进])~~30{gaming_machine}|
      赌博网站~~20代理|(?:百家乐|博彩|赌球)网站~8代理|微信群~~40赌博|(?:场地|场所|空地|房[间屋])~4提供~~80赌博|提供~8(?:场地|场所)~~40赌博|网站~~20赌博~~30代理
    shows: {fault: intent, operated: true}
    facts:
      venue:
        machines: '{gaming_machine}'
        website_agent: 网站~~20代理
        website: 网站|微信群|(?:QQ|红包|投注|赌博)群|亲友圈|(?:赌博|博彩)~2(?:平台|软件|APP)
        premises: 赌[场档局]|场地|场所|棋牌室|麻将[馆室]|[租茶][屋房楼馆]|包[间厢]
  - action: run_gambling
    when: (?:组织|召集|聚集|纠集|邀[集约]|招引)~~60赌博|聚众赌博|(?:接受|收受|接收)~40(?:投注|下注|报码)|坐庄
    account_lacks: 投标
    yields_to: [open_casino]
    shows: {fault: intent, organised: true}
    facts:
      gamblers:
        - '(?:参赌|赌博|组织|召集)~16{number}[人名]'
        - '{number}[人名]次?~6(?:参赌|参与赌|[下投押]注|[彩码]民|赌客)'
        - when: (?:组织|召集|纠集|邀[约集]|接受|收受)~8、~40等多?人|多[人名]|众人|聚众|(?:他人|[彩码村]民)~12(?:[投下押]注|[报买]码)
          is: {min: 3}
      rake: '{rakes}~8{figure}'
      stakes: '(?:赌资|[投下赌]注|码[款金]|收单)~12{figure}'
