words:
  long_while: (?:[四五六七八九十4-9]|十[一二]|1[0-9])个多?月|(?<![0-9])[半一两二三1-9]年

actions:
  misappropriate_public_funds:
    uses_office: '{used_post}|私自|擅自|任~40期间|个人决定|利用~30的机会|{office_held}'
    public_funds: 款|资金|费|[账帐]上|(?:单位|学校|医院)的
    recipient: {individual: '个人|自己|本人|借给|用于|私人|给~6使用|给~2妻子|帮妻子|赌|炒股|亲[友属戚]|儿子|女儿|与他人合伙|供(?:其|对方)~2(?:经营|使用)|给[他她]~2(?:用|本钱)|收益归己'}
    use:
      unlawful: '{unlawful_use}|六合彩|赌资'
      profit: >-
        (?:用于|购买|进行)~12{for_profit_use}|[营盈]利性?活动|[炒买]卖?股票?|证券账户|期货|余额宝|理财产品|验资|注册资[本金]|
        做~4生意|开办|入股|承[包揽]工程|[赚获收]取~2(?:利息|收益)|月息|揽储|周转|进货|买~2理财|(?:竞买|投标)保证金|买了?基金|本钱
      other: 用于|个人使用|借给|[购买建婚]房|装修|[购买]车|治病|还债|消费
    unreturned_for:
      when: >-
        {stayed_out}|超过?(?:三|3)个?月|未能?[归退偿]还|(?:没有|无法|无力)[归退偿]还|(?:至|到)(?:案发|立案)~12[未没]|
        (?:发现|审计|检查|立案|[到归]案)~~80(?:[归退]还|退[缴赃出]|补[上齐交])|
        (?:使用|占用|挪用|逾期|过了)~4{long_while}|{long_while}~4(?:才|[没未])~2[归还回]|{long_while}后~2[归补收退][还回]
      is: {over: 3 months}
      anywhere: true
    amount:
      - {when: '{in_all}', clause_lacks: 收益|获利|利息|收受}
      - {when: '挪用~30{figure}', take: sum}
      - {when: '{figure}', take: sum, clause_has: 分别, clause_lacks: 收益|获利|利息}
      - '{figure}'

acts:
  - action: misappropriate_public_funds
    when: 挪[用作归]
    account_has: 公款|{organ_post}|{service_post}|国有|补[助贴偿]款|扶贫
    shows: {fault: intent}
  - action: misappropriate_public_funds
    when: >-
      (?:私自|擅自|悄悄|瞒着|未经)~~24(?:借给|取出|划出|转出|动用)|
      (?:账上|经手|保管|单位|学校)的?~16(?:[转拿]去|转[到入]|划到)~~12(?:炒股|赌博|理财|证券|验资)
    account_has: ['{public_job}', '{office_held}', '[0-9万]元']
    account_lacks: 谎称|被害人|举报|拒绝|[做平][平账]|销毁|己有|侵吞|贪污|套取
    shows: {fault: intent}
