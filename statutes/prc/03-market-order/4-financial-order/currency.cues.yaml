words:
  fake_money: 假(?:币|人民币|钞|钱|硬币|货币|美元)|伪造的?~2(?:人民币|货币)|伪造币|伪钞
  # The value of one note is not that of the lot.
  of_the_lot: (?!(?:100|[125]0?|一?百|[一二五]|[二五]?十)元){figure}
  hundreds: (?<![0-9二三四五六七八九千])(?:100|一?百)元
  twenties: (?<![0-9])(?:20|二十)元

actions:
  counterfeit_currency, deal_in_counterfeit_currency, hold_or_use_counterfeit_currency:
    face_value:
      - {when: '(?:面[额值]|票面金?额)(?:金额|总额)?[共合总累]计?~4{of_the_lot}', take: sum}
      - (?:面[额值]|票面|{fake_money})~10{of_the_lot}|{of_the_lot}~3{fake_money}
      # With a count of notes and no total, the lot is worth this much at least.
      - {when: '(?<![0-9])(?:[2-9][0-9]{3}|[0-9]{5,6})余?张', clause_has: '{hundreds}', is: {min: 200000 yuan}}
      - {when: '(?<![0-9])(?:[5-9]|1[0-9])[0-9]{2}余?张', clause_has: '{hundreds}', is: {min: 50000 yuan}}
      - {when: '(?<![0-9])[34][0-9]{2}余?张', clause_has: '{hundreds}', is: {min: 30000 yuan}}
      - {when: '(?<![0-9])(?:[4-9]|[12][0-9])[0-9]余?张', clause_has: '{hundreds}', is: {min: 4000 yuan}}
      - {when: '(?<![0-9])(?:[2-9][0-9]{2}|[0-9]{4,6})余?张', clause_has: '{twenties}', is: {min: 4000 yuan}}
      - {when: '(?<![0-9])[23][0-9]余?张', clause_has: '{hundreds}', is: {min: 2000 yuan}}
      - {when: '(?<![0-9])1[0-9]{2}余?张', clause_has: '{twenties}', is: {min: 2000 yuan}}
      - '{of_the_lot}'
    pieces: '{number}[张枚]'
  counterfeit_currency:
    imitated_currency: >-
      (?:伪造|制[造作成]|[印仿]制|印刷|[打套复]印(?!机)|加工|做出)~~40(?:{fake_money}|人民币)|{fake_money}~~30(?:[打套]印|烫金|裁[切剪])|
      (?:[印仿][制印]|印刷|[打套复]印(?!机))~16(?:纸币|人民币|美元)|(?:仿照|照着)~8(?:真[钱钞币]|[硬纸]币|人民币)
    made_plates: (?:制[造作]|提供)~30版样

acts:
  - action: counterfeit_currency
    when: (?:伪造(?![的币])|制造|制作|印制|打印(?!机)|加工成)~16(?:假币|假人民币|假钞)
    account_has: 打印机|印刷机|胶印机|模板|版样|油墨|烫[金印]|半成品
    of: subject
    displaces: [deal_in_counterfeit_currency, hold_or_use_counterfeit_currency]
    shows: {fault: intent}
  - action: deal_in_counterfeit_currency
    when: >-
      (?:购[买得进入]|买[得进入]|出售|贩卖|卖[给出]|运[输送])~24{fake_money}|
      携带~4{fake_money}~~24(?:运[送往输]|列车)
    clause_lacks: 用~16{fake_money}
    account_lacks: 打印机|模板|版样|印制
    displaces: [defraud, hold_or_use_counterfeit_currency]
    shows: {fault: intent, knew_counterfeit: true}
    facts:
      bought: >-
        (?:[购买][买得进入来回了到]|[网订求]购|换[得购])~24(?:{fake_money}|伪造)|向~16[购买]~16(?:假|面[额值])|
        真[币钱]~16[换买]~8{fake_money}
      sold: 出售|[贩售转倒]卖|卖[给出]|[销兜]售|批发给
      transported: 运[送往输至到回]|托运|列车|{fake_money}~~24[带拉送][回往到至]
      used_after_buying: 使用|[用花][掉出]
  - action: hold_or_use_counterfeit_currency
    when: (?:持有|使用|[查缴起]获|[搜查]出|携带)~~30{fake_money}|[张元]~16[均系为]假币
    displaces: defraud
    shows: {fault: intent}
    facts:
      conduct: {used: '使用|[用花][掉出]|找[零补]|支付|递给', held: '持有|[查缴起]获|[搜查]出|携带|藏'}
      knew_counterfeit:
        - {when: '并?不知[道情]~8假|才知道|误收', is: false}
        - 明知|知道|购买|藏|以假充真|[调掉]包|[夹掺混][在进入]|(?:用|持有?|携带|带着|支付)~16{fake_money}
        - (?:从其|在其|{defendant})~20(?:[查缴起]获|[搜查]出)~24{fake_money}
