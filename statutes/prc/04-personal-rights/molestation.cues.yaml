acts:
  - action: molest
    when: 猥亵|强行亲吻|强吻|(?:抚摸|抠摸|[乱揉抓]?摸|亲吻)~16(?:胸|乳房|阴部|下体|生殖器|阴道|臀)
    yields_to: [rape]
    shows: {fault: intent, conduct: molestation}
    facts:
      means: {violence: '强行|强制|暴力|殴打|扼颈|按[倒住]|不顾|[搂抱]住', threat: 挟持|持刀|威胁|胁迫|恐吓, other: '{helpless}|趁'}
      victim_female: 女|妻|她|乳房|阴[道部]|胸部
      victim_age:
        - {when: '(?:被害人|幼女|女童|男童|\([男女]|时年)~12{number}周?岁', take: first}
        - '(?:被害人|幼女|\([男女])~12{date}出?生'
        - {when: '幼女|女童|男童|儿童|[未不]满(?:十四|14)周?岁', is: {max: 13}}
