words:
  newborn: '[男女弃]婴|婴儿|新生儿|婴幼儿'
  close_kin: 女儿|儿子|[父母]亲|[继养岳][子女父母]|[妻孙]子|孙女|丈夫|儿媳|婆婆|其[妻夫父母子女]|之[子女]
  ill_treats: 殴打|打骂|抽打|拳打脚踢|体罚|罚[跪站]|不给~2[饭吃]|冻饿|虐待|家暴|家庭暴力
  time_after_time: 长期|经常|时常|多次|动辄|反复|屡次|常以

acts:
  - action: marry
    when: 以夫妻(?:名义|关系|身份|相称)|重婚|(?:未|没有)~12(?:离婚|解除婚姻)~~60(?:登记结婚|结婚登记|同居)|婚姻~4存续~~60(?:登记结婚|结婚登记)
    account_has: 结婚|配偶|婚姻|离婚
    until: 登记结婚|结婚登记|以夫妻(?:名义|关系|身份|相称)
    yields_to: [kill, injure, defraud]
    shows: {fault: intent}
  - action: abandon_dependant
    when: (?:婴儿?|女儿|儿子|孩子|[父母]亲)~~30(?:遗弃|[丢抛]弃|弃置)(?:[在于至到]|(?=[,;]))|[遗丢抛]弃~6(?:婴|女儿|儿子)|将~12{newborn}~8[丢扔弃][在至到于]
    clause_lacks: 被人|被他人|发现|捡
    account_lacks: 尸|杀
    shows: {fault: intent}
  - action: abandon_dependant
    when: 拒[不绝]~6(?:[抚赡扶]养)(?!费)
    account_has: '{close_kin}|{newborn}'
    account_lacks: 尸|杀|执行|卖
    shows: {fault: intent}
  - action: abuse_family_member
    when: '{time_after_time}~24{ill_treats}'
    sentence_has: '{close_kin}|婚后|共同生活'
    account_has: 不堪|虐待|罚[跪站]|冻饿|不给~2[饭吃]|营养不良
    account_lacks: 杀[死害]|[捅砍刺]
    shows: {fault: intent}

actions:
  marry:
    already_married: 登记结婚|结婚登记|结婚证|有配偶|未~12离婚|存续|隐瞒~6已婚|有[夫妇]之[妇夫]|事实婚姻|未解除|[与和]~16结婚
    knew_partner_married: (?:明知|知道|得知|告知)~20(?:配偶|已婚|结婚|有[妻丈家]|有[夫妇]之|未~4离婚|婚姻)
  abandon_dependant:
    duty_to_support: '{close_kin}|亲生|[生产][下育]|分娩|早产|所生|生[父母]|监护人|[抚赡扶]养(?:义务|权)'
    dependent_victim: >-
      婴|满月|出生|新生|年[幼迈老]|幼[儿子女]|未成年|患|瘫|残疾|智障|失明|自理|老人|[七八九]旬|
      (?<![0-9十])(?:1?[0-9]|[7-9][0-9]|[一两二三四五六七八九十])周?岁
  abuse_family_member:
    family_member: '{close_kin}|夫妻|婚后|结婚|共同生活|同居|家庭成员|[抚收]养'
    vile: 情节恶劣|{time_after_time}~24(?:{ill_treats}|耳光)|不堪|自杀|轻微?伤|重伤|死亡|营养不良|[烫烙]|针扎|恶劣~4影响
    harm: {death: '{dies}', serious_injury: '{gravely_hurt}', minor_injury: '{hurt}', slight_injury: 轻微伤}
  abduct_child:
    victim_age:
      - {when: '(?<![不未]满)(?<![0-9十]){number}周?岁', take: first, clause_lacks: '被告人{defendant}\(|保姆'}
      - {when: '\(~8{date}出?生', take: latest}
      - {when: '{newborn}|月龄|幼儿|[男女儿]童|小学生|[未不]满(?:十四|14)周?岁', is: {max: 13}}
