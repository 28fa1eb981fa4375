words:
  past_customs: 走私|未~6申报|无申报通道|绿色通道|伪报|低报|瞒报|夹藏|绕关|逃避~4监管|偷运|非法通道|非设关|便道|绕~4设关

actions:
  smuggle_ordinary_goods, smuggle_rare_animals, smuggle_arms, smuggle_banned_goods, smuggle_waste:
    evaded_customs: '{past_customs}'
  smuggle_banned_goods:
    goods:
      from_epidemic_area: 疫区|冻[品肉牛]|活体|生猪|牛皮
      resource: 木炭|硅砂|[矿煤]
      rare_plant: 沉香|檀香|紫檀|黄檀
      other: 旧~4(?:车|机电)
    banned: 禁止~4[进出入][出口境]|疫区|濒危~12(?:公约|证明书)
    weight: '{figure}'
    value: '{worth_of}'

acts:
  - action: smuggle_ordinary_goods
    when: 偷逃~8税
    account_has: 海关|走私
    shows: {fault: intent}
    facts:
      evaded_tax: 偷逃~24{figure}
      penalties_within_year: {when: '一年内~~30(?:二|两|2)次', is: 2, in: [account, history]}
  - action: smuggle_rare_animals
    when: '{past_customs}'
    account_has: ['海关|[入进]境|境内', '象牙|犀牛角|穿山甲|濒危|珍贵动物|保护~4动物']
    account_lacks: 木材|黄檀|紫檀|沉香
    displaces: harm_protected_wildlife
    shows: {fault: intent}
    facts:
      protected_species: 濒危|保护|珍贵|象牙|犀牛角
      form: {product: '制品|[牙角]|鳞片|死体', animal: '活体|{a_number}只'}
      value: '{worth_of}'
  - action: smuggle_arms
    when: '{past_customs}|境外~~30邮寄|邮寄至~16境内'
    account_has: ['海关|[入进]境|境内', '枪|[子铅]弹']
    displaces: [possess_arms, deal_in_arms]
    shows: {fault: intent, evaded_customs: true}
    facts:
      arms: {firearm: 火药为动力, air_gun: '气体为动力|气步?枪{a_number}[支把]', pellet: '铅弹|气枪子弹', bullet: 子弹}
      quantity: ['枪支?{number}[支把]|{number}[支把]~6枪', '{number}[发颗粒]']
