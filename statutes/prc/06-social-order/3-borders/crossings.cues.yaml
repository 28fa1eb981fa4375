words:
  slips_across: 偷[越渡]|非法[出入越]境

actions:
  cross_border:
    party_size: ['{number}人', {when: '{defendant}、~8、|(?:伙同|与|同)~8、~8(?:、|等人)|(?:伙同|与)多[名人]', is: {min: 3}}]
    times: ['{number}次', {when: '多次~24(?:偷[越渡]|[出入]境)', is: {min: 3}}]
    drew_in_others: {when: '(?:拉拢|引诱|邀约)~16(?:一[起同]|共同)~12{slips_across}', of: subject}
    penalised_within_year:
      when: 因~8{slips_across}~~30(?:行政[处拘]|罚款)~10[;,](?:同年|一年内)|一年内~12因~8{slips_across}
      in: [account, history]
  organise_border_crossing, transport_across_border:
    migrants: >-
      (?:组织|运送|招[募收揽]|串联|[搭接运]载|接[上到送应]|送出|带领|安排|共计)~20{number}[人名]|{number}[人名]~8(?:偷渡|籍|无证|非法[出入]境)
    times: {when: '(?:先后|分){number}[次批]|{number}次(?:组织|运送)'}
    illegal_gain: '{gained}'

acts:
  - action: cross_border
    when: (?:相约|相互邀约|结伙|商量)~8偷[渡越]|多次偷[渡越]
    account_lacks: 组织~16偷[渡越]|运送~16偷[渡越]
    displaces: organise_border_crossing
    shows: {fault: intent, unlawful_crossing: true}
