# What there is to recover, return or confiscate.

actor:
  has_illegal_proceeds:
    - when: 违法所得|非法所得|赃款|获利|获赃|毒资|得款|挥霍|抽头|好处费|骗[取得]~20元|销赃|退赃|退缴|贿赂款|侵吞|佣金|侵占|挪用|[占据]为己有|(?:吸收|集资)~24元|[赚收]取~12(?:开票|手续|好处)费
      of: anyone
    - {when: '元的价格~~30(?:贩卖|卖给|出售)', of: anyone, account_has: '{drug}'}
    - {when: '{steals}', of: anyone, account_lacks: '发还|追回|退[还赔]|赔偿|未遂|当场'}
  victim_property_to_return: {when: '未能?(?:追回|起回|退赔|退还|归还|兑付)|发还|被[盗抢骗]~12追回', of: anyone}
  contraband_seized: {when: '(?:查获|缴获|扣押|收缴|搜出|查扣)~~24(?:{drug_goods}|{gun}|{gaming_machine}|光盘|假冒|伪造|涉案(?:货物|物品))|{gun}~~40(?:查获|扣押|收缴)', of: anyone}
  crime_tools_seized: {when: '(?:查获|缴获|扣押|收缴|查扣)~24作案工具|作案工具~12(?:扣押|收缴|没收)', of: anyone}
  civil_damages_claimed: {when: 附带民事诉讼原告, of: anyone}
