words:
  # What a borrower does that shows that the money was never to go back.
  means_to_keep: 非法占有|占为己有|挥霍|逃匿|潜逃|逃跑|失去联系|失联|更换~6(?:号码|联系方式)|逃避|(?:无|没有)~8(?:偿还|还款|履行|履约)~4能力|骗[取得走]|赌博|拆东|明知无力偿还
  makes_off: >-
    据为己有|携款|卷着~6跑|[外出]逃|逃[往离至]|跑路|躲[避藏债]|[停关]机|去向不明|不知去向|下落不明|避而不见|瓜分|私分|分赃|
    (?:销|烧|撕)毁~4账|从未打算|资不抵债|高利贷|个人(?:消费|花销|开支|债务)|(?:购[买置]|用于买)~4(?:豪车|房产|彩票|奢侈品)

acts:
  - action: fundraising_fraud
    when: '{raises_funds}|骗取~8公众|高额?~4(?:利?息|回报|分红)~4为诱饵'
    account_has: ['{the_public}', '非法占有|挥霍|携款|骗[取得]|拆东']
    displaces: [defraud, contract_fraud]
    shows: {fault: intent}
    facts:
      intent_to_appropriate: '{means_to_keep}|{makes_off}|被其占有|以新还旧|借新还旧'
      by_deception: '{pretends}|诱饵|幌子|旗号|夸大|吹嘘|捏造|化名|空壳|不存在|操控|编了|假~4平台|(?:没有|并?无)~6(?:盈利|经营|项目)'
      unlawful_public_raising: '{the_public}'
      amount:
        - (?:损失|实际骗[取得]|非法占有|未[能予]?(?:归还|兑付))~16{figure}|{figure}~4(?:未能?|无法|不能)(?:[归偿退返]还|兑付)
        - 骗[取得]~16{figure}
        - '{figure}'
