words:
  fake_goods: 假冒|仿冒|冒牌|假[酒烟货]|假的~6[酒烟]|(?:灌装|勾兑)~30冒充|侵权(?:产品|商品)|高仿|冒充正品|当真[酒货品]|不是正品
  puts_mark_on: (?:缝制?|喷[印涂]|印[有上制]|[刻打贴钉]上?|带有|使用)~16(?:商标|标[识志]|的~2标(?![准价]))|灌[装进]成?~8(?:茅台|五粮液|名酒)

actions:
  counterfeit_trademark, counterfeit_labels:
    marks: {when: '”[、和及]“~16”~~50(?:商标|品牌)|[两二三四五多]种(?:以上)?(?:注册)?商标', is: {min: 2}}
  counterfeit_labels:
    conduct:
      make_and_sell: (?:印[制刷]|制[造作]|生产|加印)(?!的)~~80(?:[销出]售|卖给|批发)
      make: (?<!公司)(?:印[制刷]|制[造作]|生产|加印)(?!的)
      sell: '[销出]售|卖给|批发'
    labels: ['[共合总累]计~12{number}[件个枚张套只份片]', '{number}[件个枚张套只份片]']
    turnover: (?:经营总?[数金]?额|销售总?金?额|价值|货值|得款)~12{figure}
    gains: '{gained}'

acts:
  - action: counterfeit_labels
    when: (?:非法制造|擅自制造|印制|印刷)~24商标~2标识(?!罪)
    sentence_lacks: 灌装|勾兑|贴[上在附]
    shows: {fault: intent}
  - action: counterfeit_trademark
    when: >-
      (?:生产|制[造作假]|加工(?!部)|灌装|勾兑|组装|贴[上标牌附]|包装成|分装|翻新|仿制|喷涂|[张粘]贴|打印|换上)~~40(?:{fake_goods}|注册商标|商标标识)|换成~16包装|
      (?:没~4授权|擅自)~~24{puts_mark_on}|灌[装进]成?~8(?:茅台|五粮液)|刻上~6商标|
      (?:假冒|商标包装|未经~16许可)~~50(?:生产|制[造作]|加工|[灌填分]装|勾兑|翻新|使用~16商标)
    account_has: '商标|假冒~12(?:[酒牌]|手机)|贴标|授权'
    clause_lacks: 不是|并非|(?:公司|厂)生产(?!假冒|的~24上使用)|明知~24(?:生产|制造)的
    sentence_lacks: 处~4(?:购[买进入]|进购)了?假冒(?!~16(?:包装|标[识签贴]|配件|[酒空]瓶|箱))
    displaces: defraud
    shows: {fault: intent}
    facts:
      identical_mark: '{fake_goods}|相同的?~2商标|{puts_mark_on}'
      without_licence:
        - '{fake_goods}|{unlicensed}|(?:未|没有?)(?:拿到|得到)?(?:任何)?(?:授权|许可)|[不并][是非]~6(?:生产|授权)'
        - {when: '(?:经|取得|获得)~10(?:授权|许可)', is: false, clause_lacks: '[未没无]'}
      used_on: {same_goods: '{fake_goods}|同一?种商品|商标|{puts_mark_on}'}
      turnover:
        - when: '{sold_or_seized}'
          take: sum
          account_has: ['已经?[销售卖]', '查[获扣]|扣押']
          account_lacks: '{whole_turnover}'
          clause_lacks: 购[进买]
        - (?:经营总?[数金]?额|销售的?总?[金总]?额|(?:总|涉案|犯罪)[数金]额|价值|货值|共计|合计|共销售~12)~14{figure}
        - '{figure}'
      gains: '{gained}'
  - action: sell_counterfeit_goods
    when: (?:销售|出售|售卖|购进|进购|购入|卖给|贩卖)~~50{fake_goods}|{fake_goods}~~50(?:销售|出售|卖[给出]|批给|成交)
    account_has: 商标|假冒~16[牌酒]|假酒|高仿|冒牌|是仿冒
    yields_to: [counterfeit_trademark]
    displaces: defraud
    shows: {fault: intent, counterfeit_goods: true}
    facts:
      knows_counterfeit: 明知|低价|低于|(?:购[进入买]|[销出]售|卖)~12(?:假冒|仿冒|冒牌|高仿)|知道~16[假仿]冒|当真的?卖|进~4冒牌
      sales:
        - {when: '得款~4{figure}', take: sum, account_lacks: '(?:销售|经营)的?总?[数金总]?额'}
        - (?:销售总?[金总]?额|经营总?[数金]?额|销售~20|得款|货款|卖出|成交|售出)~14{figure}
        - '{in_all}'
      unsold_value: '{worth_of}'
      gains: '{gained}'
