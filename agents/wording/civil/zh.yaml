# What replaces the words of ../zh.yaml where a pack decides claims. en.yaml has the same keys.
date: "交易日期"
side: {prosecution: 原告, defence: 被告}
verdict:
  liable: 应当承担给付责任
  not_liable: 不承担给付责任
  discharged: 已经清偿
  barred: 抗辩成立，请求不予支持
  undetermined: "待定（事实未明，暂不判令给付）"
verdict_word: {liable: 应当给付, not_liable: 不承担责任, discharged: 已经清偿, barred: 抗辩成立, guilty: 请求权成立, not_guilty: 请求权不成立}
charge: "请求权"
article: "条文 {0}"
clause: "情形 {0}"
governs: "适用情形 {0}"
at_worst: "也可能适用情形 {0}"
barred: "抗辩成立"
step: {offence: "条文 {0} 的请求权成立", defeater: "未被条文 {0} 排除"}
excluded: "已审查并排除的请求权"
verb: {bar: 不予支持}
no_principal: "无给付"
plain:
  prohibited: "下列情形产生请求权"
  obligated: "不履行下列行为产生请求权"
  permitted: "下列情形不产生请求权"
  yields: "同一行为另有请求权的，本条不适用"
notices: {no-law: "{day} 没有任何施行中的请求权涵盖行为 {act}"}
award:
  principal: "本金"
  interest: "计至 {0} 的利息及费用"
  total: "应付合计"
  overpaid: "超付金额"
  account: "{0} 的账目"
  barred: "抗辩成立"
  maybe_barred: "抗辩可能成立"
  opening: "初始金额"
  paid: "已抵充的还款"
  from: "{0} 起"
  between: "{0} 至 {1}"
  rate: "年利率 {0}"
  ceiling: "上限 {0}"
  no_bound: "无上限"
  bounds: "列出两个数额的，无论存疑事实如何认定，较低者均应给付。"
