words:
  precursor: 易制毒|制毒物品|麻黄[碱素]|羟亚胺|溴代苯丙酮|邻酮

actions:
  handle_drug_precursors:
    produced: (?<!用于)生产(?!厂家|许可)|提[炼取]|加工(?![点厂])|合成|制造|[熬炼]制
    traded: 购[买进得入]|[收采套]购|买[卖进得来下]|销售|出售|[转贩倒]卖|卖[给出往]|转售|交易
    transported: 运[输送至往到]|托运|押运|拉[货到往]|送货
    smuggled: 走私|偷运~12(?:[出入]境|境外|缅甸|老挝|越南)|[运送带]出境|运[往至到](?:境外|缅甸|老挝|越南)|申报出口
    weight:
      # The herb and the waste weigh far more than the chemical that they hold.
      - {when: '{figure}', take: sum, clause_lacks: '麻黄草|废[液水渣]'}
      - (?:麻黄[碱素])~8{figure}
      - {when: '{figure}', take: sum}
    chemical:
      take: nearest
      anywhere: true
      when:
        ephedrine: (?<!甲基)(?<![去氯代])(?<!去甲)麻黄[碱素]
        methylephedrine: 甲基麻黄[碱素]
        phenylacetone: 苯基-?2?-?丙酮
        bromopropiophenone: 溴代?苯丙酮|溴-1-丙酮
        hydroxylimine: 羟亚胺
        chlorophenyl_cyclopentyl_ketone: 邻氯苯基环戊酮|邻酮
        acetic_anhydride: '[醋乙]酸酐'
        ephedra_extract: 麻黄浸膏
        piperonal: 胡椒醛
        safrole: 黄樟[素油]
        phenylacetic_acid: 苯乙酸
        chloroform: 三氯甲烷|氯仿
        ether: 乙醚
        toluene: (?<!二)甲苯
        acetone: (?<![苯基-])丙酮
        butanone: 甲基乙基酮|丁酮
        potassium_permanganate: 高锰酸钾
        sulphuric_acid: 硫酸(?![伪钠铜钡])
        hydrochloric_acid: 盐酸(?![伪麻羟甲])

acts:
  - action: handle_drug_precursors
    when: >-
      (?:非法|私自|擅自)(?:买卖|购买|销售|出售|生产|运输)~12{precursor}|(?:提炼|生产|制造|加工|倒卖|贩卖)~4麻黄[碱素]
    account_lacks: 冰毒|甲基苯丙胺|氯胺酮|甲卡西酮
    split: weight
    further: {times: 0}
    displaces: run_illegal_business
    shows: {fault: intent, broke_regulations: true}
