# The words of a published site. en.yaml has the same keys.
html_language: zh-Hans
label: {article: "第{0}条", guideline: "量刑指引 {0}", interpretation: "解释 {0}"}
kinds: {article: 条文, guideline: 量刑指引, interpretation: 解释}
kind: {guideline: 量刑指引, interpretation: 解释}
skip: 跳到正文
contents: 目录
breadcrumbs: 本页位置
neighbours: 上一页与下一页
on_this_page: 本页内容
search: 搜索
search_hint: 条号、罪名或关键词
search_needs_script: 搜索需要 JavaScript。目录页列有全部条文。
found: "找到 {0} 页"
found_first: "找到 {0} 页，以下是前 {1} 页。"
found_near: 没有页面包含全部词语，以下是最接近的。
found_none: 没有找到。请减少词语，或输入条号。
law_on: "{0} 的法律"
footer: 本站是法律的形式化表述，不是法律本身，也不是法律意见。
digest: "规则包摘要 {0}"
not_in_force: 当日不施行
in_force: 现行
undated: 未注明日期
reach: {retroactive: 也适用于此前的行为, stands_in: 代替规则包未收录的旧文本}
reach_from: "上溯至 {0}"
other_versions: 其他版本
borrows: 法定刑援引自
plain_words: 规则说明
brackets: 刑档
axis: {years: 横轴单位为年。, months: 横轴单位为月。}
defines: 所定义的术语
terms: "所用术语（按 {0} 的定义）"
no_definition: 当日没有定义。
court_may_find: 也可由法院认定。
facts: 所用事实
fact: 事实
meaning: 含义
presumed: 推定
parameters: 各地区自定的数额
source: 规则源码
formalised_from: 依据：
changed: 此文本与编写规则时所依据的不同。
unofficial: 非官方
omits: 未收录
interpretations: 定义其术语的解释
references: 引用关系
no_references: 本页与其他页面没有引用关系。
arriving: 指向本页
leaving: 本页指向
every_reference: 全部引用关系
more: "另有 {0} 项"
arrives: {overrides: 优先于本页, borrows: 援引本页法定刑, references: 以本页为条件, cites: 一并引用本页, terms: 使用本页术语}
leaves: {overrides: 被本页排除, borrows: 法定刑来源, references: 作为条件, cites: 一并引用, terms: 术语来源}
cases: 测试案例
cases_note: 所示为作者预期的结果，可用 lexhorn test 核对规则是否与之一致。
no_cases: 没有与本条相关的已发布案例。
more_cases: "另有 {0} 个案例"
skipped: 无需形式化的条文
