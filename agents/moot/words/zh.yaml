opening: "本庭于{0}开庭，辩论共{1}轮。"
ready: 准备完毕。
whole_claim: 诉讼请求应否支持？
favours: {plaintiff: 支持原告, defendant: 支持被告}
interrupted: 被中断
cost: "调用{0}次，{1:,}个词元，{2:.4f}美元"
corrected: "法官拟判本金{0}、利息{1}、年利率{2}，超出规则包允许的范围，主文已改为范围内最接近的数额。"
order:
  dismissed: 驳回诉讼请求。
  pay: "被告支付本金{0}，以及计至{2}的利息和费用{1}。"
  rate: "此后的利息以未还本金为基数，按年利率{0}计算。"
  but: "其中{0}按年利率{1}计算。"
bounds:
  title: 规则包允许的范围
  principal: "本金：{0}"
  interest: "计至{1}的利息和费用：{0}"
  percent: "此后的年利率：{0}"
  void: 合同无效。
  barred: 已过诉讼时效。
  cited: "依据：{0}"
  fact: "事实：{0}"
warning:
  alleged: 上述范围依据模型从诉状中读出的事实，请核对，或在 `case` 下给出事实。
  unread: 本案似属规则包的适用范围，但未能从诉状中读出请求，给付数额因此不受约束。请在 `case` 下给出事实。
  adjourned: "庭审中止，未从中学习：{0}"
  no_sources: 未提供法律文本，引用均未经核实，也不学习任何法条。
memory:
  title: 记忆
  counts: "法条{0}条，经验{1}条，案例{2}件"
  recalled: "{0}调取：{1}"
  learnt: "{0}新增：{1}"
  provision: "✓ {0}（{1}）"
  refused: "✗ {0}（未能核实，不予保存）"
person:
  help: "{1}：每个争点写一行，不超过{0}字；空行表示放弃。用 C1、D2 指明诉状段落，用 P1 指明所回应的论点。"
  refused: "未被接受：{0}"
  prompt: "{0} {1}"
