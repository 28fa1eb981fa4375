acts:
  - action: traffic_person
    when: 拐卖|(?:婴儿?|[男女]孩|儿子|女儿|妇女|籍女子)~~30(?:卖给|出卖|贩卖)|(?:贩卖|出卖)~10(?:婴|儿童|妇女)
    account_lacks: 毒品|卖淫
    shows: {fault: intent, to_sell: true}
    facts:
      conduct: {sell: 卖给|出卖|贩卖, abduct: 拐}
      victim: {child: '婴|儿童|[男女]孩|儿子', woman: 妇女|女子|为妻}
