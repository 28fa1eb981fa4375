words:
  makes_up: 捏造|虚构|编造|杜撰|谎称|谎报|凭空|无中生有|[瞎胡]编|编出~~16瞎话
  a_crime: 强奸|抢[劫走]|盗|[偷窃][走得取]|诈骗|贩毒|贩卖毒品|贪污|[受索]贿|贿赂|杀人|打伤|轻伤|绑架|猥亵|刑讯|拘禁|敲诈
  takes_own_life: 自杀|自残|割腕|跳[楼河]|投[河江湖井]|自缢|上吊|[喝服]~2(?:农药|毒)|精神失常

acts:
  - action: accuse_falsely
    when: 诬告|(?:捏造|虚构|编造)~~40(?:报案|报警|告发)|意图使~12受到?刑事(?:追究|处罚)|栽赃
    account_has: 刑事|立案|羁押|拘留
    account_lacks: 骗[取得]
    displaces: [rape]
    shows: {fault: intent, fabricated: true}
  - action: accuse_falsely
    when: (?:报案|报警|控告|举报)(?=~~12(?:谎称|捏造|虚构))|报假[案警]
    sentence_has: ['{a_crime}', '(?:被|遭|称|系)(?:被害人)?{masked}|被害人']
    account_has: 立案|羁押|刑事拘留|刑拘
    account_lacks: 骗[取得]|保险|肇事|事故
    displaces: [rape, rob]
    shows: {fault: intent, fabricated: true}
  - action: defame
    when: 诽谤
    shows: {fault: intent}
  - action: insult
    when: (?:粪|屎|尿液)~8[泼糊抹涂淋浇]~12(?:头|脸|身上|嘴)|当众~8[扒脱撕][光掉下]
    account_lacks: 猥亵|强奸|摸|拘禁|轻伤|重伤|民警~12(?:执法|处警)
    yields_to: [molest, rape, rob, confine, obstruct_official]
    shows: {fault: intent}

actions:
  accuse_falsely:
    # To lay a crime at someone's door before the authorities shows the aim of a prosecution.
    sought_prosecution:
      - 刑事(?:追究|责任|处罚)|陷害|诬[告陷]|栽赃|坐牢|送进监狱|判~4刑
      - {when: '报[案警假]|控告|举报|告发|检举|110|向(?:警方|公安)', account_has: '{a_crime}|骨折|殴打'}
    serious: 情节严重|羁押|关押|刑事拘留|刑拘|逮捕|立案|追逃|通缉|强制措施|取保候审|监视居住|接受侦查
    grave_result: (?:被害人|致使?)~12被~8(?:错误?判|判处~6徒刑)|{takes_own_life}
  insult:
    openly: >-
      公然|当众|当着|围观|众人|在场|公[开共]|广场|街|集市|市场|路[上边口]|门[口前]|村[头口民]|张贴|散发|喇叭|
      网[上络站]|微[信博]|朋友圈|QQ|直播|抖音|快手|论坛
    serious: >-
      情节严重|{takes_own_life}|抑郁|应激障碍|粪|屎|[扒脱撕][光掉下]|裸[照体露]|不雅|游街|恶劣~4影响|影响恶劣|
      (?:多次|长期|连续|反复)~20(?:辱骂|谩骂|张贴|发布|侮辱)|[多十百][余名]?人~4围观|大量~6(?:围观|转发|点击)
  defame:
    fabricated: '{makes_up}|篡改|伪造|造谣|谣言|虚假|不属?实|失实|子虚乌有'
    online: 网|微信|微博|论坛|贴吧|发帖|帖[子文]|公众号|朋友圈|QQ|抖音|快手|博客|头条|点击
    views: (?:点击|浏览|阅读|播放|查看|访问)~8{number}(?:人?次|(?=[,;]))
    reposts: (?:转发|转载)~6{number}(?:人?次|条|(?=[,;]))
    victim_broke_down: '{takes_own_life}'
    serious: 情节严重|{takes_own_life}
    harmed_state_image: (?:损害|损及)~6国家形象
