words:
  the_dead: 尸[体骨身首块]|[女男死]尸|遗[体骨骸]|骸骨|骨[骸灰]

actions:
  violate_remains:
    remains:
      corpse: 尸[体身首]|遗体|[女男死]尸(?!骨)
      ashes: 骨灰
      bones: 尸骨|遗[骨骸]|骸骨|骨骸
    stole:
      - '[盗偷窃]~16(?:尸|{the_dead})|{the_dead}~8[盗偷窃]'
      - when: '[挖刨]出~8{the_dead}|{the_dead}~10(?:[挖刨取]出|[带拿抱运]走)'
        account_has: 趁|卖|[阴冥]婚|深夜|私自|勒索|索要
    insulted: >-
      [奸抛鞭弃辱]尸|(?:侮辱|猥亵|奸淫)~6{the_dead}|
      {the_dead}~16(?:[丢遗抛]弃|[抛扔][入至在到进撒洒]|侮辱|猥亵|奸淫|抠摸|性[交关行]|泼|倒入~4(?:厕所|粪)|肢解)|(?:抽打|踩踏|踢打)~4死者
    destroyed: >-
      [焚碎分毁]尸|{the_dead}~~24(?:焚烧|烧[毁掉]|肢解|分[解割]|毁|[敲砸碾]碎|抛[撒洒]|冲[掉走])|(?:焚烧|肢解|毁[坏损]|[砸敲][碎烂毁])~6{the_dead}

acts:
  - action: violate_remains
    when: '[盗偷][走取出窃]~8(?:女尸|尸[体骨]|遗[体骨]|骨灰)|(?:女尸|尸[体骨]|遗[体骨]|骨灰盒?)[盗偷][走出]'
    displaces: steal
    shows: {fault: intent}
  - action: violate_remains
    when: (?:尸体|遗体)~16[丢遗抛]弃
    account_has: 病理性|猝死|排除他杀|因病
    displaces: [kill, injure]
    shows: {fault: intent}
  - action: teach_crime
    when: >-
      传授~~30(?:诈骗|盗窃|扒窃|抢劫|制毒|犯罪|作案|开锁)的?(?:方法|技[术巧]|手[段法])|(?:窃取|骗取|盗窃|诈骗|制[造作]~6毒品?)~20方法~~6传授给
    of: subject
    shows: {fault: intent, criminal_method: true}
