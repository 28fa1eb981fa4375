words:
  rallies_a_crowd: 组织|策划|指挥|煽动|鼓动|[纠召邀]集|串联|带[领头]|号召|唆使|邀约

actions:
  disturb_social_order, storm_state_organ:
    took_active_part: >-
      积极~2(?:参[与加]|响应|实施)|{rallies_a_crowd}|串通|指使|安排|多次~8(?:参[与加]|阻|堵)|(?:参[与加]|伙同)~24(?:阻[工挠拦止]|[围封]堵|堵[门路工]|冲击)
  disturb_social_order:
    # A hospital's work is also work, which is all that the text before November 2015 names.
    halted:
      production: >-
        停[工产窑建]|[阻堵窝]工|(?:阻[止挠扰碍拦]|不让|不准)~16(?:施工|生产|作业|开工|运输)|(?:无法|不能)~6(?:施工|生产|开工|作业)|
        (?:施工|生产|工程|作业)~12(?:无法|不能|停[止滞顿]|中断|瘫痪|延误)
      business: 停[业运]|(?:无法|不能|停止|暂停)~6(?:营业|经营|运营)|(?:营业|经营|运营)~12(?:无法|不能|中断|瘫痪)
      teaching: 停课|(?:无法|不能)~6(?:上课|教学)|教学~12(?:无法|不能|中断|瘫痪)
      work: >-
        停诊|停止运行|(?:无法|不能)~6(?:工作|办公|上班|运[行转]|接诊|就[诊医])|(?:工作|办公|诊疗|医疗)~12(?:无法|不能|中断|瘫痪|停[止顿])
  disturb_public_place:
    # Art. 97: whoever organises, plans or directs a crowd's offence is its ringleader.
    role: {when: '{rallies_a_crowd}', is: ringleader, of: subject, clause_lacks: '[在受]~12{rallies_a_crowd}|民警|政府'}
    blocked_traffic: >-
      堵[路车桥]|(?:[封围]堵|堵[塞住断]|阻[断塞]|拦[截堵停])~12(?:交通|[公道马]路|[国省县车]道|路[口段面]|高速|桥|过往车辆)|
      (?:交通|[公道]路|[国省]道|路段|车辆)~10(?:[堵阻]塞|拥堵|中断|瘫痪|滞留|无法通行)
    disturbed_venue: (?:车站|码头|机场|商场|购物中心|市场|公园|广场|影剧院|体育[场馆]|景区|天安门|公共场所)~~30(?:聚集|围观|混乱|横幅|口号|传单|堵)

acts:
  - action: disturb_social_order
    when: (?:组织|纠集|召集|煽动|带领)~40(?:村民|群众|居民)~~60(?:[阻堵]工|阻[止挠扰碍拦]~6施工)
    account_has: 损失
    account_lacks: 敲诈|索[要取]|强揽|黑社会|恶势力
    shows: {fault: intent, in_crowd: true}
