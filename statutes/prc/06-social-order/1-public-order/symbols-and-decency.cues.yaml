actions:
  violate_remains:
    remains: {ashes: 骨灰, bones: 尸骨|遗骨, corpse: 尸体|遗体|女尸}
    stole: '[盗偷窃]~16(?:尸|遗[体骨]|骨灰)|(?:尸[体骨]|遗[体骨]|骨灰)~8[盗偷窃]'
    insulted: '[奸抛]尸|(?:尸体|遗体)~16(?:[丢遗抛]弃|抛[入至在]|侮辱)'
    destroyed: '[焚碎分]尸|(?:尸[体骨]|遗体)~12(?:焚烧|肢解|毁)'

acts:
  - action: violate_remains
    when: '[盗偷][走取出窃]~8(?:女尸|尸[体骨]|遗[体骨]|骨灰)|(?:尸[体骨]|遗[体骨]|骨灰盒?)[盗偷][走出]'
    displaces: steal
    shows: {fault: intent}
  - action: violate_remains
    when: (?:尸体|遗体)~16[丢遗抛]弃
    account_has: 病理性|猝死|排除他杀|因病
    displaces: [kill, injure]
    shows: {fault: intent}
  - action: teach_crime
    when: 传授~~30(?:诈骗|盗窃|犯罪|作案|开锁)的?(?:方法|技术|手段)|(?:窃取|骗取|盗窃|诈骗)~20方法~~6传授给
    of: subject
    shows: {fault: intent, criminal_method: true}
