actions:
  overstate_registered_capital:
    # Where nothing was paid in, the shortfall is the whole of the capital, whatever its figure.
    serious: >-
      分文未[缴出]|(?:未|没有)实际(?:出资|缴纳|投入)|实际~4(?:未|没有)出资|没有(?:注册)?资金|
      (?:全部|全额|悉数)~4(?:转[出走]|抽[走回出逃]|划[走回])
  hide_or_destroy_accounts:
    conduct:
      hid_and_destroyed: 隐匿[、并和]~2销毁
      destroyed: '[销烧焚撕砸]毁|[烧撕粉][掉碎]|焚烧|当废[纸品]卖'
      hid: 隐[匿藏]|藏[匿在于]|转移|拒[不绝]~4(?:交|提供)
    vouchers: 凭证|[单票收]据|传票|发票|会计资料|财务资料
    books: '[账帐][簿本册套目页]|(?:总|明细|日记|流水)[账帐]'
    reports: 报表|会计报告|财务报告
    amount: (?:金额|数额|涉及)~8{figure}
    demanded_by_authority:
      when: 拒[不绝]~6(?:交出|提供|移交|提交)
      account_has: (?:公安|经侦|法院|检察|监察|纪[委检]|审计|税务|财政|政府|办事处)~~30(?:通知|责令|要求|调[取阅])
