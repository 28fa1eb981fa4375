acts:
  - action: embezzle_from_employer
    when: 侵占|侵吞|[占据]为己有|截留|私吞|非法占有|私自~20(?:出售|变卖|卖给)|{steals}|[花挥][用霍]
    account_has: ['{used_post}', '公司|[厂店]|企业|村']
    account_lacks: 挪用|收受|贿赂|公款
    shows: {fault: intent}
    facts:
      employee: 担任|任职|员工|[系任]~20(?:员|经理|主管|主任|会计|出纳|司机|店长)|职务
      used_position: '{used_post}'
      value: {when: '{figure}', take: largest, clause_lacks: '{repaid}|注册资'}
