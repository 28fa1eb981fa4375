words:
  intercourse: 发生了?~4性(?:关系|行为)|[与和同][其她]发生了?关系|实施性行为|强奸|奸淫|奸污|轮奸|性交|两性关系
  helpless: 性~2防卫能力|精神(?:发育迟滞|分裂|不正常|疾?病)|弱智|智[力障]|痴呆|醉酒|酒醉|熟睡|昏迷|不知反抗|不省人事|灌醉|失去[意知][识觉]|无意识|[昏沉]睡|睡得很沉|呆傻
  pins_down: 按[倒压住在]|[压摁卡扼][住倒在]|[摔扑推]倒|骑在|撕[扯破烂]|[扒扯拽][下掉]~6[衣裤]|捆绑|不顾~10(?:[哭呼]喊|[推抗]拒|拒绝|挣扎|哀求)

acts:
  - action: rape
    when: '{intercourse}'
    clause_lacks: 曾被|怀疑|自愿|报警称|捏造|卖淫|嫖
    account_has: 强行|强奸|奸淫|轮奸|反抗|胁迫|威胁|幼女|[未不]满(?:十四|14)|(?:1[0-3]|[^0-9][5-9])周?岁|出生\)|生于|{helpless}|{pins_down}|吓唬|逼着|违心
    account_lacks: 诬告|卖淫
    shows: {fault: intent}
    facts:
      means:
        violence: 强行|暴力|殴打|{pins_down}|捂[住嘴]|掐|反抗|强迫|挣扎|硬是
        threat: 威胁|胁迫|恐吓|要挟|逼迫|迫使|裸照|吓唬|逼着|相逼|扬言|持刀|(?:不雅|私密)~2(?:视频|照)
        other: '{helpless}|下药|迷药|药水|强奸|轮奸|迷信|[做作]法|(?:治病|看病)~4为[名由]|(?:误以为是|冒充)~6(?:丈夫|男友)'
      victim_age:
        - '(?:被害人|幼女|\(女|时年|女[孩童]|年仅|\(案发时)~12{number}周?岁'
        - '(?:被害人|受害人|[幼继养孙]女|女儿|\(女)~12{date}出?生'
        - {when: '幼女|[未不]满(?:十四|14)周?岁', is: {min: 10, max: 13}}
      victims: (?:强奸|奸[淫污])了?(?:妇女|幼女){number}[人名]|(?:强奸|奸[淫污])了?{number}名|[与对]{number}名~4女~8{intercourse}
      harm_done_before_desisting: 强行|暴力|抚摸|[按摁压][倒住在]
      gang_rape:
        - 轮奸|(?:轮流|轮番|依次)~16{intercourse}|{defendant}[、与和伙]~~50先后~4强行~16{intercourse}
        - '[二两三四]人先后~10{intercourse}|先[与和对]~8{intercourse},(?:随后|接着|之后|后)~6[也又][与和对]~10{intercourse}'
      in_public: 当众
      harm:
        - {when: '(?:跳[楼窗河车]|坠[楼落]|落水)~~40(?:死亡|身亡|溺亡)', is: death}
        - {when: {serious_injury: '{gravely_hurt}', minor_injury: '{hurt}', slight_injury: 轻微伤}}
      stage:
        - when:
            desistance: 犯罪中止|(?:自动|主动|自行)(?:放弃|停止|中止)|[而遂便后]放弃|停止侵害
            attempt: >-
              未能?得逞|未遂|未能?插入|未果|欲~20{intercourse}~~80(?:反抗|呼救|挣脱)~~40(?:逃|离开|作罢)|
              未能~6{intercourse}|未能?(?:成功|得手|勃起|实施|进入)|
              (?:欲|意图|企图|准备)~20(?:{intercourse}|奸)时~~12被~16(?:发现|制止|抓获)
        # The account tells of the aim and of the escape, and never of the act done.
        - when: '(?:欲|想|[意企试]图)~20{intercourse}'
          is: attempt
          account_has: 挣脱|逃[跑离脱走]|跑[掉开]|[呼求]救|抓获|制止|作罢
          account_lacks: 发生了|插入|射精|精斑|(?<![欲图备想])(?:强行|先后|[多两二]次)[与和]~12发生|(?<![欲图])(?:实施了?|将~8)(?:强奸|奸[淫污])
