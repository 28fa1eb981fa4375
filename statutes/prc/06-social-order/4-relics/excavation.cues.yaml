acts:
  - action: loot_ancient_site
    when: 盗[掘挖墓]|挖[掘开]~10墓
    account_has: 古墓|墓葬|遗址
    displaces: steal
    shows: {fault: intent}
    facts:
      site: {tomb: 墓, ruins: 遗址}
      of_value: (?:历史|艺术|科学)~8价值|文物保护|[周秦汉唐宋元明清]代|战国
      times:
        - '(?:先后|共计?|盗掘~4){number}[次起]'
        - {when: '多次~20盗[掘挖墓]', is: {min: 3}}
