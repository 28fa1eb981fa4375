acts:
  - action: infringe_copyright
    when: 未经~10著作权~~80(?:复制|发行|出售|销售|传播|印刷)|(?:销售|出售|贩卖|复制|印刷)~16盗版|私服
    account_lacks: 淫秽
    shows: {fault: intent, without_licence: true}
    facts:
      for_profit: '[营盈牟获谋]利|[牟谋]取|售|卖|批发|赚|收[费取]|充值|会员费|广告[费收联]|违法所得|经营[数金]?额|加工费'
      means: {put_online: 网站|信息网络|网盘, copy_recordings: '光[盘碟]|音像', copy_works: '复[制印]|[翻盗]印|印刷|盗版|软件|游戏'}
      copies: '{number}[张册本份套盒]'
      works_online: {when: '{number}[部首集篇]', account_has: 网站|网络|APP|服务器}
      turnover: (?:经营总?[数金]?额|销售总?金?额|码洋|充值|收入|得款|货值|[销出]售~12共计)~12{figure}
      gains: '{gained}'
