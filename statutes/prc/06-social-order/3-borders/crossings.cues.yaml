actions:
  cross_border:
    party_size: ['{number}人', {when: '{defendant}、~8、', is: {min: 3}}]
    times: ['{number}次', {when: '多次~24(?:偷[越渡]|[出入]境)', is: {min: 3}}]
