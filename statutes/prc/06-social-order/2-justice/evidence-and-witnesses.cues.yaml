words:
  false_evidence: '[作做]~12伪证|[作做]假证|(?:虚假|不实)的?(?:证言|陈述|证明)|改变证言|顶[替包罪]'
  proof: 证据|尸|现场|血|肇事车|作案工具|凶器|监控

actions:
  tamper_with_evidence:
    destroyed: 毁|埋|抛|烧|[清冲][理洗]|扔|丢弃|藏匿|删除
    fabricated: 伪造|虚假
    serious_help: 情节严重

acts:
  - action: tamper_with_witness
    when: (?:指使|唆使|教唆|收买|贿买|利诱|授意|迫使)~~60{false_evidence}|阻止~8作证
    of: subject
    clause_lacks: 受~10(?:指使|唆使|教唆)|在~10(?:指使|授意)下
    shows: {fault: intent, used_pressure: true}
    facts:
      procured_false_testimony: 伪证|假证|虚假|不实|改变证言|顶[替包罪]
      stopped_testimony: 阻止~8作证
  - action: tamper_with_evidence
    when: 帮助?~20(?:毁灭|伪造|销毁|掩埋|抛尸|焚烧|清理|清洗)~12{proof}|明知~12(?:作案工具|凶器)~~20(?:藏匿|丢弃|销毁)
    of: subject
    displaces: [kill, injure, drive, harbour_offender]
    shows: {fault: intent, for_party: true}
  - action: commit_perjury
    when: (?:作为证人|作证时|以证人的?身份)~~50(?:虚假的?证[言明]|[作做]伪证)
    of: subject
    account_has: 侦查|公安|刑事
    displaces: [harbour_offender, injure, drive]
    shows: {fault: intent, capacity_in_case: witness, false_statement: true, in_criminal_case: true}
    facts:
      material: 逃避|开脱|陷害|导致|致使|妨害|犯罪的?事实
      to_frame_or_conceal: 逃避|开脱|陷害|隐匿|隐瞒|掩盖|串供
