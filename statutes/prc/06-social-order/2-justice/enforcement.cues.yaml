acts:
  - action: refuse_judgment
    when: 拒不(?:执行|履行)|逃避执行|未~4履行~16(?:义务|判决|裁定)
    account_has: ['判决|裁定|调解书', 强制执行|执行通知|执行程序|申请执行|被执行]
    displaces: [defraud, contract_fraud, withhold_wages]
    shows: {fault: intent, refused: true}
    facts:
      judgment_in_effect: 生效|法律效力|执行通知|强制执行
      bound_to_perform: 被执行人|执行通知|判[决令]~~40(?:偿还|支付|返还|赔偿|给付|归还)
      able_to_perform: 有~10能力|存款|收[取到入]|领取|转[移让]|出售|变卖|名下
      enforcement_defeated: 无法执行|(?:不能|未能|无法)~4执行|未将~16用于履行|挪作他用
      disposed_of_assets: 转[移让]|隐[藏匿]|变卖|出售|挪作他用|赠与|过户
      hid_means_or_overspent: 虚假~2[申报][报告]|未~8(?:申报|报告)财产|拒绝报告|高消费
      fined_or_detained: {when: 罚款|司法拘留, in: [account, history]}
      serious: 情节严重
