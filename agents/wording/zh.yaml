# The words of a printed ruling. en.yaml has the same keys.
list: "、"
alternatives: "或者"
clauses: "；"
pair: "{0}：{1}"
aside: "{0}（{1}）"
quote: "“{0}”"
heading: "裁断意见"
heading_for: "案件 {0} 的裁断意见"
law: "适用法律"
date: "行为日期"
date_from: {case: 案件给定, narrative: 读自案情, judged: 未给出，取裁判日, today: 未给出，取今日}
judged: "裁判日期"
region: "地区"
view: "仅依{0}的主张"
side: {prosecution: 控方, defence: 辩方, court: 法院认定, record: 无争议}
verdict:
  guilty: 有罪
  undetermined: "待定（疑点未除，不得定罪）"
  not_guilty: 无罪
  barred: 不予追诉
  inconsistent: "事实矛盾（下列事实不能同时成立，请更正）"
verdict_word: {guilty: 有罪, undetermined: 待定, not_guilty: 无罪, barred: 不予追诉, inconsistent: 自相矛盾}
status: {established: 成立, open: 存疑, excluded: 排除}
charge: "罪名"
range: "法定刑"
range_if: "如定罪，法定刑"
lawful_range: "计入情节后的处断刑"
may_exempt: "可以免除处罚"
sentence: "量刑建议"
cited: "援引条文"
on_view: "仅依{0}主张"
article: "第{0}条"
interpretation: "解释 {0}"
clause: "第{0}档"
governs: "适用第{0}档"
at_worst: "最重可至第{0}档"
in_force: "{0} 起施行"
repealed: "{0} 起失效"
barred: "不予追诉"
rests_on_sentence: "以量刑建议为前提"
for_act: "行为 {0}，依 {1} 的法律"
more_acts: "另涉及行为 {0}"
step:
  act: "实施了行为：{0}"
  omission: "未履行：{0}"
  offence: "构成第{0}条之罪"
  defeater: "未被第{0}条排除"
  finding: "法院认定"
basis: {presumed: 推定, unknown: 未述及, parameter: 依地区而定}
unknown: 不明
"true": 是
"false": 否
weak: 把握较低
excluded: "已审查并排除的罪名"
sentencing: "{0}的量刑"
addition: {required: "并处{0}", optional: "可以并处{0}", or_only: "并处或者单处{0}", alternative: "或者{0}"}
modal: {may: 可以, must: 应当}
verb:
  lighten: 从轻处罚
  mitigate: 减轻处罚
  exempt: 免除处罚
  aggravate: 从重处罚
  suspend: 宣告缓刑
  bar: 不予追诉
  unfloor: 不受最低刑限制
in_doubt: "存疑，作有利于被告人的认定"
partial: "仅及于部分行为"
sentence_step: {start: 起点, extend: 基准, adjust: 调节, limit: 限于处断刑, advise: 依量刑模型，限于处断刑}
interval: "八成类案的刑期"
probation_chance: "类案缓刑比例"
factor:
  offence: 本罪本档的量刑惯例
  guideline: 基准刑与调节幅度
  amount: 涉案数额、数量
  acts: 行为次数
  defendants: 被告人人数
  year: 年份
  region: 地区
  other: 其余较小因素合计
open: "存疑事项及其解决"
settled: "无存疑事项：未定事实均不影响本裁断。"
question: "{0} 可能改变{1}的结论"
settle: "以证据确定其值，或由法院认定，即可解决。"
superset: "检索超出预算，其中可能含有不影响结论的事实。"
presumptions: "所依据的推定（无人提出异议）"
warnings: "提示"
official_text: "法条原文"
review: "本意见由程序算出，不是判决。事实与法律须经人工审核并签署。"
years: "{0}年"
year: "1年"
months: "{0}个月"
month: "1个月"
years_months: "{0}{1}"
span: "{0}至{1}"
from: "{0}以上"
up_to: "{0}以下"
term: "{0}{1}"
no_principal: "无主刑"
exempt: "免予刑事处罚"
probation: "缓刑{0}"
amounts: {min: "{0} 以上", over: "超过 {0}", max: "不超过 {0}", under: "不满 {0}"}
days: {min: "{0} 或之后", over: "{0} 之后", max: "{0} 或之前", under: "{0} 之前"}
but: "且"
ask:
  any_one: "下列任何一项变化都会改变裁断"
  together: "没有哪一项事实能单独决定。下列变化同时发生，则为：{0}"
  change: "{0}：{1}（现为 {2}）"
  would_hold: "有下列变化，本条即成立"
  cannot_hold: "就这些行为，未找到能使本条成立的事实变化。"
  no_such_act: "本案没有本条所规定的行为：{0}"
  not_in_force: "本条在 {0} 不生效"
  prompt: "{0}：{1} [{2}]？"
is: {"<": "{0} 不满 {1}", "<=": "{0} 不超过 {1}", "=": "{0} 为 {1}", "!=": "{0} 不是 {1}", ">=": "{0} 达到 {1}", ">": "{0} 超过 {1}"}
day: {"<": "{0} 早于 {1}", "<=": "{0} 不晚于 {1}", "=": "{0} 为 {1}", "!=": "{0} 不是 {1}", ">=": "{0} 不早于 {1}", ">": "{0} 晚于 {1}"}
condition:
  occurred: "行为发生"
  undisputed: "无争议"
  parameter: "标准“{0}”"
  interpretation: "司法解释“{0}”"
  guideline: "量刑指引“{0}”"
  nth: "{0}（第{1}起）"
  verbs: {
    add: 并处, award: 判令给付, combine: 数罪并罚：, supervise: 确定考验期, exclude: 不适用, limit: 限于, cap: 以此为限：, accrue: 计息,
    compound: 计入本金, credit: 抵充, deduct: 扣除, claim: 请求, reduce: 减少, raise: 增加}
  signs: {
    and: 且, or: 或, not: 并非：, is: 为, is not: 不是, in: 属于, not in: 不属于, ">=": ≥, "<=": ≤, "!=": ≠, "==": "=", "*": ×,
    ",": 、, "(": （, ")": ）, action: 行为, date: 行为日期, judgment date: 裁判日期, this.: 本次的, of: 限于, where: 只计,
    total: 合计, count: 个数, count(acts: 行为次数（, exactly: "", at: 按, once: 总和达到, until: 至, "on": 于,
    count(distinct: 个数（不同的, stated: 已知, acts: 行为, offences: 罪名, convicted of: 所定之罪为条文,
    punishable by: 法定最高刑达到, sentenced to: 判处, sentence is suspended: 宣告缓刑, up to: 至多, from: 自, to: 至, "true": 是, "false": 否}
plain:
  prohibited: "实施下列行为的，构成犯罪"
  obligated: "不实施下列行为的，构成犯罪"
  permitted: "下列行为不是犯罪"
  acts: "行为是下列之一："
  any_act: "适用于任何行为"
  many_acts: "适用于 {0} 种行为"
  conditions: "须同时具备："
  all: "同时具备："
  any: "具备其一："
  not_all: "不同时具备："
  not_any: "均不具备："
  not: "并非 {0}"
  overrides: "本条成立时，不适用：{0}"
  yields: "同一行为构成更重之罪的，从重罪"
  when: "适用条件："
  instead: "具备下列条件时，取代其他各档："
  otherwise: "其他各档均不适用时适用"
  penalty: "刑罚：{0}"
  total: "{0} 的合计"
  count: "行为的次数"
  distinct: "不同的 {0} 的个数"
  where: "只计 {0} 者"
  means: "{0} 指符合下列之一："
  is_sum: "{0} 为下列适用各项之和："
  undefined: "{0} 在当日没有定义"
  unofficial: "非官方依据：{0}"
  omits: "未予形式化：{0}"
counsel:
  arguments: "控辩意见（由模型撰写，不决定结论）"
  speaker: "{0}就{1}"
  grounded: "改写的数值"
  usage: "由 {0} 读取：调用 {1} 次，{2} 个词元，{3} 美元"
notice_details:
  repair:
    cause: {inconsistent: "的事实自相矛盾", open: "尚有事实未定"}
  dropped:
    reason:
      quote: "引文不在案情之中"
      figure: "数值不在引文之中"
      date: "案情中没有这一日期"
      redated: "该行为已有另一日期"
      value: "规则包不允许这一取值"
      action: "该行为没有这项事实"
      name: "案情中没有此人"
      act: "所属行为未予采用"
      unalleged: "控方未指控这一行为"
      counted_twice: "与已计入的内容重复"
      another_person: "所述的是他人"
      unsupported: "引文不能说明这一主张"
      derived: "已由另一日期推算"
      clash: "与同一方的其他主张冲突"
notices:
  dropped: "关于 {suspect} 的主张 {id}（{claim}）未予采用：{reason}"
  narrowed: "提示词超出模型的上下文，故只询问了较少的罪名，且未附各项事实的说明"
  repair: "{suspect} {cause}，第 {round} 轮追问了 {about}；变动：{changed}"
  no-law: "{day} 没有任何施行中的罪名涵盖行为 {act}"
  undefined-term: "需要用到术语 {term}，但 {day} 没有施行中的定义"
  unofficial: "{rule} 并非官方依据：{reason}"
  estimated: "{actor}：规则包未收录“{words}”当时的标准，此项系依同类判决估计，有待法院认定"
  assessed: "{actor}：“{words}”系依所述情节推断，有待法院认定"
  stands-in: "规则包未收录 {day} 当时的文本，故以 {rule}（{start} 起施行）代替"
  retroactive: "{rule}（{start} 起施行）溯及 {day} 的行为"
  earlier-law: "{rule} 在判决前已修改；{judged} 的法律并不更轻，故适用 {day} 的法律"
  choice-of-law: "已依照第 {article} 条比较新旧法"
  later-law: "{day} 的行为 {act} 适用了 {law_day} 较轻的法律"
  series: "{day} 的行为 {act} 属连续行为，适用最后一次行为时（{law_day}）的法律"
  unknown-region: "规则包没有地区 {region} 的数额标准"
  judged-first: "裁判日 {judged} 早于行为 {act} 的日期 {day}"
  quote: "事实 {fact} 的引文不在案情之中"
  undated: "行为 {act} 没有自己的日期，按 {day} 入账"
  unentered: "{day} 的行为 {act} 未计入任何账目，请核对其日期和所指的债务"
  no-facts: "未找到被告人和事实，故未作裁断"
  no-acts: "没有对 {name} 提出规则包所知的任何行为"
