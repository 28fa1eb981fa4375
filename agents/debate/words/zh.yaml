language: Chinese
heading: {gate: 辩论范围, decisions: 认定, omissions: 裁断未予回应的内容}
gate:
  open: "本次辩论 {0} 个争点。"
  shut: "不调用模型进行辩论：没有可由法庭认定且会改变结论的事实，也没有被标记的引用。"
left_out:
  harmless: "{0} 虽有争议，但不影响结论。"
  parameter: "{0} 可能改变结论，但由法律规定而非由辩论决定；请给出案件的地区或参数。"
  inconsistent: "{0} 不能同时为真；请先更正其中一项。"
  unchoosable: "{0} 尚未确定，但无法列成少数几个选项。"
  too_many: "{0} 留待下次辩论：一次至多 {1} 个争点。"
  unverified: "{0} 缺少可供核对的文本，未经核实。"
question:
  fact: "就{0}而言，案卷表明 {1} 如何？"
  occurred: "{0}是否实施了行为 {1}？"
  act: "{0}行为 {1} 指：“{2}”"
  quote: "案卷能否印证这一陈述：{0}？"
  citation: "这处引用是否无误：{0}？"
option:
  undecided: 案卷不足以认定
  borne_out: 能够印证
  not_borne_out: 不能印证
  sound: 引用无误
  unsound: 引用有误
stake: {kept: 保留该陈述, struck: 排除该陈述}
passage: {agreed: "无争议：{0}", claimed: "一方陈述：{0}", check: "核对 {0} 的结果：{1}"}
nothing_to_answer: 对方没有可供回应的主张。
swing:
  no_record: 未引用案卷中的任何段落。
  nothing_new: 心证大幅变动，却未引用辩论中新出现的段落。
  refused: "{0}：法官认为 {1}（{2}%）。{3}"
status:
  installed: 已采纳
  unchanged: 维持
  flagged: 黄色标记
  proposal: 仅为提议
  UNSTABLE: 不稳定（UNSTABLE）
  weak: 未采纳
  undecided: 未决
  no_verdict: 未决
reason:
  unchanged: 与案件原有事实一致
  flagged: 该项未通过文本核对，辩论不能推翻核对结果，须人工查看
  UNSTABLE: 仅调换主张和选项的顺序，法官的答案即改变
  weak: 法官的确信程度低于 50%
  undecided: 法官认为案卷不足以作答
  no_verdict: 法官没有作出可计入的裁断
decision: "{0} {1}：{2}［{3}：{4}］"
sign_off: {line: "  {0}（{1}）：{2}，{3}", found: "依据“{0}”（{1}）", nothing: 未引用案卷原文}
omission: "{0}，{1}：{2}（{3}）"
shift: "原为 {0}；现为 {1}"
still_open: "仍未确定：{0}"
nobody: 本案没有被告人。
usage: "调用 {0} 次，{1:,} 个词元，{2:.4f} 美元，{3:.1f} 秒"
warning:
  yellow: "{0} {1} 已作黄色标记，请人工查看：{2}。"
  silent: "第{0}轮后，法官没有给出可用的答复。"
  no_narrative: 本案没有案情叙述，案卷仅由各项事实陈述及其引文构成。
  cut: "案卷过长，未能全部出示；略去与争点关系最小的 {0} 个段落。"
