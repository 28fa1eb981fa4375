words:
  left_behind: 遗忘|遗留|未取[出走]|未退|没有?[退拔取]出|没拔|忘记?[拔取]
  in_anothers_name: >-
    身份证~~12(?:背着|冒名|私自|擅自)~12(?:办|申[请领])|(?:捡|拾|偷)~10身份证~~16(?:办|申[请领])|
    身份(?:证|信息)~~24(?:背着~4|冒~4名)(?:办|申[请领])

acts:
  - action: credit_card_fraud
    when: 透支|欠[费款下]~6本金
    account_has: [信用卡|贷记卡, '催[收缴讨还要了]']
    displaces: defraud
    shows: {fault: intent, means: overdraft}
    facts:
      beyond_limit: 逾期|[逃躲]避|超[过期]|拒不|仍[未不]|未~2[归偿]?还|不再?还款|[拖结]欠|分文[未不]
      intent_to_appropriate: '{means_to_keep}|恶意|拒不|仍[未不拒]|变更|改变联系|逾期不还|催[收缴讨]后?[未不]还|分文[未不]|换号|搬家'
      bank_demands: [{when: '(?:多|数)次~24(?:催|要求~6还款)|催~4多次|反复催', is: {min: 2}}, '{number}次~12催', '催~4{number}次']
      unpaid_after_demands:
        when: >-
          (?:超过|逾期?|已[达有])了?(?:[三四五六3-9]个多?月|半年|[一两二三]年|90[天日])|(?:三|3)个月以[上后]|
          拒不~2[归偿]?还|(?:半年|[一两]年)多?~4没还|[仍尚][未不拒]~4还|逾期不还|(?:至今|一直|始终)[未没]~4还|(?:半年|[一两]年)多?~2[未不]还
        is: {over: 3 months}
      amount:
        - (?:共计|合计|累计)透支~8{figure}|本金[共合总]计~4{figure}
        - {when: '本金~12{figure}', take: sum, clause_lacks: 利息|费用|滞纳金|还, account_has: '又[持在用向]|另一张'}
        - 本金~12{figure}
        - '{figure}'
  - action: credit_card_fraud
    when: >-
      冒用(?:(?!身份)[^,;]){0,16}(?:信用卡|银行卡)|信用卡~~12冒用~12(?:消费|取现)|
      (?:拾得|捡到|捡得)~20(?:银行卡|信用卡)[^\n]{0,120}?取[款出走现]|
      (?:拾得|捡到|捡得|遗忘|遗留)~~30(?:银行卡|信用卡|储蓄卡|借记卡)~~80(?:取[款出走现]|消费)|
      {left_behind}~8卡~~80取[款出走现]|卡~8{left_behind}~~80取[款出走现]|信用卡~~24捡到~~24[刷消]
    displaces: [defraud, steal]
    shows: {fault: intent, means: impersonation}
    facts:
      amount: ['{in_all}', {when: '(?:取[款现走出]|消费|刷卡)~12{figure}', take: sum, clause_lacks: 各|每}, '{figure}']
  - action: credit_card_fraud
    when: >-
      (?:骗[取得]|获取|窃取|套取)~24(?:信用卡|银行卡)~12(?:并使用|[卡账]?号|信息|密码|验证码)|盗刷|
      的(?:信用卡|银行卡)~~12未经~6同意~~16(?:套现|刷卡|消费)|{in_anothers_name}~12信用卡|
      使用(?:被害人|他人)的?~4信用卡|(?:伪造|复制|克隆)的?(?:信用卡|银行卡)~~30(?:取[款现]|消费)
    account_has: 刷掉|消费|取[款现走]|套现|刷卡|盗刷|并使用|购买
    sentence_lacks: 骗[取得]~16现金
    yields_to: [steal]
    displaces: defraud
    shows: {fault: intent}
    facts:
      means:
        forged_card: (?:伪造|复制|克隆)好?的?(?:[别他]人的)?{bank_card}|伪卡|克隆卡
        false_identity_card: 骗领|(?:假|冒用|他人|用其)~8身份~~30(?:申[领办请]|办理)|{in_anothers_name}
        impersonation: 被害人|他人|盗刷|冒[用充签名]|擅自|私自|绑定|试出|猜[出中]|未经~6同意|钓鱼|木马|持卡人的?(?:身份|名义)
      amount: ['{in_all}', {when: '(?:骗得|盗刷|消费|套现|取[款现走]|透支|刷掉|划走)~30{figure}|{next_figure}', take: sum}]
