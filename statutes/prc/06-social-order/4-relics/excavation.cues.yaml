acts:
  - action: loot_ancient_site
    when: 盗[掘挖墓]|挖[掘开]~10墓
    account_has: 古墓|墓葬|遗址|文物保护单位
    each: episode
    tally: times
    displaces: [steal, damage_relics]
    shows: {fault: intent}
    facts:
      site: {when: {tomb: 墓, ruins: 遗址}, anywhere: true}
      of_value: {when: '(?:历史|艺术|科学)~8价值|文物保护|[周秦汉唐宋元明清]代|战国|[省市县]级古', anywhere: true}
      times:
        - '(?:先后|共计?|盗掘~4){number}[次起]'
        - {when: '多次~20盗[掘挖墓]', is: {min: 3}}
