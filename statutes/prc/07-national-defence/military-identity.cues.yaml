words:
  forces_name: 部队|军队|解放军|武警|军区|[海陆空]军|军分区|武装部|司令部
  military_paper: >-
    (?:军官|士兵|士官|文职干部|军人|退伍|退役|转业|残疾军人)~6证|军人保障卡|军[车用]~6(?:行驶|驾驶)证|(?:{forces_name})~8证

actions:
  forge_military_papers:
    forged: {when: '伪造|私刻|[仿刻印]制|制作|制假|自行打印|提供~8(?:照片|信息)', clause_lacks: '[要请]求?其|拒绝'}
    altered: 变造|[涂刮篡]改|换贴
    traded: 买卖|购[买得进]|买[来了得]|[出销转兜]售|[贩倒转]卖|卖[给出]
    certificates:
      - when: '{military_paper}(?:明书|[件书])?[”"共计各]{0,3}{number}[本个张份套]|{number}[本个张份套]~6{military_paper}'
        take: sum
      - {when: '{military_paper}', is: {min: 1}}
    seals:
      - {when: '(?:{forces_name})~24章[”"共计各]{0,3}{number}[枚个]|{number}[枚个]~8(?:{forces_name})~24章', take: sum}
      - {when: '(?:伪造|私刻|刻制|购买)~12(?:{forces_name})~24[公印用]章', is: {min: 1}}
    documents:
      - when: (?:公文|文件|批[复文]|命令|通知书?|介绍信|证明信)[共计各]{0,2}{number}[份件张]
        sentence_has: '{forces_name}'
        take: sum
      - {when: '(?:伪造|变造|制作|购买)~12(?:{forces_name})~16(?:公文|文件|命令|通知书|介绍信|调令)', is: {min: 1}}

acts:
  - action: pose_as_serviceman
    when: (?:冒充|假冒)~16(?:军人|军官|现役|解放军)
    clause_lacks: 被他人|军人的?家?属
    # Courts try a bogus order for the barracks, or a take of six figures, as fraud.
    account_lacks: '[订定采代]购|抢[劫走]|巨大|{six_figures}'
    account_has: 骗|恋爱|性关系
    displaces: [defraud, impersonate_official]
    shows: {fault: intent, false_military_identity: true, sought_advantage: true}
