acts:
  - action: force_labour
    when: (?:强迫|逼迫|迫使)~20(?:劳动(?!合同|报酬)|劳作|干活|做工|做苦[工力]|从事~8(?:搬运|体力))
    account_lacks: 卖淫|传销|抢劫|诈骗
    shows: {fault: intent}

actions:
  force_labour:
    means:
      violence: '{beats}|暴力|抽打|毒打|打骂|体罚|罚跪'
      threat: 威胁|恐吓|胁迫|要挟|强迫|逼迫
      confinement: 限制~8自由|看[守管押]|[反上]锁|锁在|不[准让许]~4(?:外出|离开)|(?:扣押|收走)~8(?:身份证|证件)
