actions:
  cross_border:
    party_size: ['{number}人', {when: '{defendant}、~8、', is: {min: 3}}]
    times: ['{number}次', {when: '多次~24(?:偷[越渡]|[出入]境)', is: {min: 3}}]

acts:
  - action: cross_border
    when: (?:相约|相互邀约|结伙|商量)~8偷[渡越]|多次偷[渡越]
    account_lacks: 组织~16偷[渡越]|运送~16偷[渡越]
    displaces: organise_border_crossing
    shows: {fault: intent, unlawful_crossing: true}
