acts:
  - action: lead_into_drug_use
    when: (?:引诱|教唆|欺骗|强迫|怂恿)~20(?:吸食|吸毒|注射)
    shows: {fault: intent}
    facts: {lured: 引诱, incited: 教唆|怂恿, deceived: 欺骗, forced: 强迫}
