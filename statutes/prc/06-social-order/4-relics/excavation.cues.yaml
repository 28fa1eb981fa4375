acts:
  - action: loot_ancient_site
    when: 盗[掘挖墓]|挖[掘开]~10墓
    account_has: 古墓|墓葬|[遗窑]址|文物保护单位
    each: episode
    tally: times
    displaces: [steal, damage_relics]
    shows: {fault: intent}
    facts:
      site: {when: {tomb: 墓, ruins: '[遗窑城]址|文化层'}, anywhere: true}
      of_value:
        when: >-
          (?:历史|艺术|科学|研究|考古|文物)~8价值|文物保护|[商周秦汉晋隋唐宋辽金元明清](?:代|朝|时期|墓)|
          [东西两][周汉晋]|[南北]宋|春秋|战国|六朝|南北朝|新石器|[省市县]级古|[一二三]级文物
        anywhere: true
      protected_site: {when: (?:全国重点|国家级|省级?(?:重点)?)文物保护单位, clause_lacks: 附近|以外|控制地带|未公布}
      precious_relics_taken_or_ruined: {when: '[一二三]级(?:珍贵)?文物(?!保护)', account_has: '[盗挖窃][得出走取]|追[回缴]'}
      times:
        - '(?:先后|共计?|盗掘~4){number}[次起]'
        - {when: '多次~20盗[掘挖墓]', is: {min: 3}}
