# What a defendant did afterwards, which the guideline weighs.

actor:
  pleaded_guilty_in_court: {when: 自愿认罪|当庭认罪|表示认罪, in: [account, argument, evidence]}
  accepted_guilt_and_penalty: {when: 认罪认罚, in: [account, argument, evidence]}
  made_restitution: 退赃|退赔|退缴|退[还出回]~12(?:赃|所得|款|元)
  compensated_victim: {when: '赔偿了|[已并代][为其]?~4赔偿|赔偿~24(?:损失|元)|达成~6赔偿', clause_lacks: '要求|请求|判决|判令|愿意|应当?赔'}
  forgiven_by_victim: (?:取得|获得|得到)了?~20谅解|(?:表示|予以)了?~2[谅原][解谅]|出具了?~4谅解书
  reconciled_with_victim: 达成了?~2刑事和解
