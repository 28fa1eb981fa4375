acts:
  - action: loot_in_crowd
    when: 哄抢
    sentence_has: 组织|纠集|煽动|召集|带领|带头|伙同|参与
    clause_lacks: 劝阻|制止|防止
    of: named
    displaces: [snatch, steal]
    shows: {fault: intent, crowd_gathered: true}

actions:
  loot_in_crowd:
    active_participant: 积极参[加与]|组织|纠集|煽动|召集|串联|邀[集约]|带[头领]|率先|指挥|多次~12哄抢|参与~4哄抢
    large: ['数额较大', {when: '(?:价值|损失)~12{five_digits}'}]
    huge: 数额巨大
    timber: (?:木|蓄积|材积)~8{figure}
