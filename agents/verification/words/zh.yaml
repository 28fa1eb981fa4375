installed: 已从案卷独立推得同一结论，并有两次复核签认
objection:
  unstable: 仅调换选项的顺序，复核人的答案即改变
  no_evidence: 复核人未能给出有案卷原文支持的答案
  other_answer: "从案卷独立推得的答案是“{0}”"
  second_disagrees: "只有一次签认，第二意见为：{0}"
  second_cites_nothing: 只有一次签认，第二意见未引用案卷原文
  one_voice: 同一模型再答一次，仍只是一家之言
  fooled: "{0} 未能指出虚假前提，其签认不予计入"
warning:
  model: "所有角色使用同一模型 {0}，其自我复核不具有独立性。"
  provider: "所有角色的模型来自同一提供方 {0}，可能犯同样的错误。"
  author: "复核人与{0}使用同一模型，其复核不具有独立性。"
  agreeable: "复核人对 {0} 项提议无一异议，请人工抽查。"
  fooled: "{0} 未能指出虚假前提，此后的签认均不予计入。"
role: {verifier: 复核人, evaluator: 评议人, judge: 法官}
answer: {no defects: 未发现缺陷, defective: 有缺陷, not stated: 案卷未记载, no valid reply: 无有效答复}
