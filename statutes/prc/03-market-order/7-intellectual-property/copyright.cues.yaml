acts:
  - action: infringe_copyright
    when: 未经~10著作权~~80(?:复制|发行|出售|销售|传播|印刷)|(?:销售|出售|贩卖|复制|印刷)~16盗版|私服
    account_lacks: 淫秽
    shows: {fault: intent, without_licence: true}
    facts:
      for_profit: 营利|牟利|获利|出售|销售|贩卖
      means: {put_online: 网站|信息网络, copy_recordings: '光[盘碟]|音像', copy_works: 复制|印刷|盗版|软件|游戏}
      copies: '{number}[张册本份]'
      turnover: (?:经营[数金]?额|销售金额|码洋)~12{figure}
      gains: '{gained}'
