words:
  personal_data: (?:公民|个人|业主|客户|车主|学生)~4(?:信息|资料)

actions:
  provide_personal_data, obtain_personal_data:
    ordinary_records: '{number}条'
    illegal_gain: '{gained}'

acts:
  - action: provide_personal_data
    when: (?:出售|贩卖|非法提供|倒卖)~24{personal_data}|{personal_data}~~24(?:出售|卖|提供)给
    account_has: 条
    shows: {fault: intent, unlawful: true}
    facts:
      sold: 售|卖
  - action: obtain_personal_data
    when: (?:购买|非法获取|窃取|收买|交换|下载)~24{personal_data}
    account_has: 条
    yields_to: [provide_personal_data]
    displaces: steal
    shows: {fault: intent, unlawful: true}
