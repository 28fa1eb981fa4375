actions:
  join_mafia:
    rank:
      - when: >-
          以(?:被告人)?{defendant}(?:[、和]~8)?为(?:首|组织|领导)|{defendant}~4[系是为]~8(?:组织、?领导者|组织者|领导者)|以其为首|其本人为~4领导者
        is: organiser_and_leader
        of: named
      - when: '{defendant}(?:、[^,;、]{2,12}){0,8}(?:等人?)?[系是为]~6(?:骨干|积极参加者)|积极参加(?!者)|,[系为](?:骨干|积极参加者)'
        is: active
        of: named
      - {when: '一般(?:成员|参加者)|其他参加者', is: member, of: named}

acts:
  # Membership goes on, so it takes the date of the last crime told, and not that of the founding.
  - action: join_mafia
    when: (?:加入|参加)了?以~30为(?:首|组织|领导)~12黑社会性质|以(?:被告人)?{defendant}~20为(?:首|组织|领导)~~80黑社会性质
    of: named
    until: 该组织|组织成员|殴打|[砍打]伤|威胁|开设|拘禁|强迫|打砸
    shows: {fault: intent}
