acts:
  - action: traffic_person
    when: >-
      (?<![被打])拐卖|(?:婴儿?|[男女][孩童]|儿子|女儿|妇女|籍女子)~~30(?:卖[给与予于]|出卖|贩卖|转卖)|(?:贩卖|出卖)~10(?:婴|儿童|妇女)|
      卖[给与予于]~24(?:为妻|[做当](?:老婆|媳妇|妻))
    account_lacks: 毒品|卖淫
    shows: {fault: intent, to_sell: true}
  - action: buy_trafficked_person
    when: (?:收买|购买|买[来下得回了])~12(?:[男女]婴|婴儿(?![奶用车床服])|[男女][孩童](?![服装鞋]))|收买~8被拐
    account_has: 抚养|收养|抱养|为妻|媳妇|老婆|户口
    account_lacks: 转卖|转手|加价|获利|牟利
    yields_to: [traffic_person]
    shows: {fault: intent, knew_trafficked: true}

actions:
  traffic_person:
    conduct:
      sell: 卖[给与予于出掉]|出[卖售手]|[贩转]卖|成交|的价格
      abduct: 拐|[哄诱]骗|骗[至到]
      escort: 接送|运送|接应
    seized_by_force: (?:捆绑|麻醉|迷药|持刀|暴力)~~40(?:抢走|劫持|掳)
    stole_infant: (?:[偷盗抢]走|偷盗|盗出)~8(?:婴|幼儿)|(?:婴儿?|幼儿|\([1-5]周?岁\))~4[偷盗抢哄]走
    victims:
      - (?:拐卖|贩卖|卖出|出卖)了?~4(?:妇女|儿童|婴儿|[男女]婴){number}[名人]
      - '{number}[名个]~4(?:妇女|女子|儿童|婴儿|[男女]婴)'
    into_prostitution: (?:强迫|逼迫|迫使|诱骗)~8卖淫
  traffic_person, buy_trafficked_person:
    victim:
      # A buyer's own son is often named, so a word for a child counts only beside the sale.
      child: 婴|儿童|[男女]童|幼[儿女]|男孩|新生儿|亲生|(?:孩子|小孩|女孩|儿子|女儿)~~20(?:卖|送养|抱养)|[卖买]~8(?:孩子|小孩|儿子|女儿)
      woman: 妇女|女子|为妻|[做当](?:老婆|媳妇|妻)|女青年|籍女|彩礼
  buy_trafficked_person:
    allowed_rescue: (?:未|没有|不)予?(?:阻[碍拦挠止])~8解救|解救~12(?:未|没有)予?阻[碍拦挠止]|配合~8解救
