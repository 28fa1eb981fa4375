acts:
  - action: marry
    when: 以夫妻名义|重婚|(?:未|没有)~12(?:离婚|解除婚姻)~~60(?:登记结婚|结婚登记|同居)|婚姻~4存续~~60(?:登记结婚|结婚登记)
    account_has: 结婚|配偶|婚姻
    yields_to: [kill, injure, defraud]
    shows: {fault: intent}
    facts:
      already_married: 登记结婚|结婚登记|有配偶|未~12离婚|存续
      knew_partner_married: 明知~16(?:配偶|已婚|结婚)
  - action: abandon_dependant
    when: (?:婴儿?|女儿|儿子|孩子|[父母]亲)~~20(?:遗弃|[丢抛]弃)[在于至到]|[遗丢抛]弃~6(?:婴|女儿|儿子)
    account_lacks: 尸|杀
    shows: {fault: intent}
    facts:
      duty_to_support: 女儿|儿子|[父母]亲|亲生|[生产]下
      dependent_victim: 婴|满月|出生|年[幼迈老]|患|瘫痪

actions:
  abduct_child:
    victim_age:
      - {when: '{number}周?岁', take: first}
      - {when: '[男女]婴|婴儿|月龄|幼儿|[男女儿]童|[未不]满(?:十四|14)周?岁', is: {max: 13}}
