acts:
  - action: accuse_falsely
    when: 诬告|(?:捏造|虚构|编造)~~40(?:报案|报警|告发)
    account_has: 刑事|立案|羁押|拘留
    account_lacks: 骗[取得]
    shows: {fault: intent, fabricated: true}
    facts:
      sought_prosecution: 刑事追究|刑事责任|陷害|向公安~4诬告
      serious: 情节严重|羁押|刑事拘留|逮捕|立案侦查|追逃
  - action: defame
    when: 诽谤
    shows: {fault: intent}
    facts:
      fabricated: 捏造|虚构|编造
      online: 网|微信|微博
      views: (?:点击|浏览|阅读)~8{number}次
      reposts: 转发~6{number}次
