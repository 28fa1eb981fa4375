acts:
  - action: tamper_with_witness
    when: (?:指使|唆使|收买|贿买|利诱|授意)~~60(?:[作做]伪证|[作做]假证|(?:虚假|不实)的?(?:证言|陈述|证明)|改变证言|顶[替包罪])|阻止~8作证
    of: subject
    account_lacks: '{dies}'
    shows: {fault: intent, used_pressure: true}
    facts:
      procured_false_testimony: 伪证|假证|虚假|不实|改变证言|顶[替包罪]
      stopped_testimony: 阻止~8作证
  - action: tamper_with_evidence
    when: 帮助?~20(?:毁灭|伪造|销毁|掩埋|抛尸|焚烧|清理|清洗)~12(?:证据|尸|现场|血)
    of: subject
    displaces: [kill, injure]
    shows: {fault: intent, for_party: true}
    facts:
      destroyed: 毁|埋|抛|烧|清[理洗]|扔|丢弃|藏匿
      fabricated: 伪造
      serious_help: 情节严重
