words:
  personal_data: (?:公民|个人|业主|客户|车主|学生|户籍|征信)~4(?:信息|资料)
  closest_data: 行踪|轨迹|定位|征信|财产信息|通信内容
  close_data: 住宿|开房|通[信话]记录|通话清单|健康|生理|交易信息
  entries: '[条组份套]'

actions:
  provide_personal_data, obtain_personal_data:
    highly_sensitive_records: '{closest_data}[^,;、0-9]{0,8}{number}{entries}|{number}条~4{closest_data}'
    sensitive_records: '{close_data}[^,;、0-9]{0,8}{number}{entries}|{number}条~4{close_data}'
    ordinary_records:
      - {when: '(?:去重|[去剔排扣]除~4重复)~~24{number}{entries}', clause_lacks: '{closest_data}|{close_data}'}
      - {when: '{number}条', clause_lacks: '(?:{closest_data}|{close_data})[^,;、0-9]{0,8}{a_number}条'}
      - {when: '{number}[组份套张个人]', clause_has: 信息|资料|身份证|面单|照片|号码, clause_lacks: '{closest_data}|{close_data}'}
    illegal_gain: ['{gained}', '(?:得款|赚取|收费|收取|获得|报酬|佣金|提成|销售[金总]?额)~8{figure}']
  provide_personal_data:
    sold: 售|卖|获利|好处费|报酬
    obtained_in_service: '{used_post}|(?:办理~6业务|提供服务|履行职责|履职)(?:之机|时|的?过程中)'
    knew_of_criminal_use: 明知~20(?:用于|实施|从事)~8(?:诈骗|犯罪)

acts:
  - action: provide_personal_data
    when: (?:出售|贩卖|非法提供|倒卖)~24{personal_data}|{personal_data}~~24(?:出售|卖|提供)给
    account_has: 条|获利|违法所得
    shows: {fault: intent, unlawful: true}
  - action: obtain_personal_data
    when: (?:购[买入进]|非法获取|窃取|收买|交换|下载)~24{personal_data}
    account_has: 条|去重|非法购买
    yields_to: [provide_personal_data]
    displaces: steal
    shows: {fault: intent, unlawful: true}
