aside: "{0}（{1}）"
pair: "{0}：{1}"
kind: {debate: 辩论, moot: 模拟庭审}
seat:
  prosecution: 控方
  defence: 辩方
  judge: 法官
  clerk: 书记员
  plaintiff: 原告
  defendant: 被告
  plaintiff_lawyer: 原告代理人
  defendant_lawyer: 被告代理人
phase:
  opening: 开场陈述
  rebuttal: 反驳
  closing: 总结陈词
  verdict: 裁断
  preparation: 庭前准备
  pleading: 诉辩陈述
  disputes: 争议焦点
  argument: 辩论
  ruling: 裁判
  archive: 归档
section:
  record: 案卷
  findings: 认定
  ruling: 裁判
  cost: 用量
  complaint: 起诉状
  defence: 答辩状
  award: 给付
seats: 席位
person: 真人
issues: 争点
turns: 经过
turn: "第{0}轮"
answers: "回应 {0}"
forfeited: "视为放弃：本轮发言均未被接受。"
refusals: "被退回 {0} 次"
strategy: "内部策略，不向他方出示"
unverified: 未经核实
checkpoint: "第{0}轮后法官的心证"
not_counted: 不予计入
confidence: "法官各轮的确信程度"
axis: 轮次
legend: "实心点已计入，连线依此绘制；空心点未计入。确信程度是法官的自述，不是测得的概率。"
review: "本件是辩论记录，不是判决，须经人工审阅并签署。"
