words:
  past_customs: 走私|未~6申报|无申报通道|绿色通道|伪报|低报|瞒报|夹藏|绕关|逃避~4监管|偷运|非法通道|非设关|便道|绕~4设关
  goods_banned: 禁止~6(?:[进出入][出口境]|输入)|禁止~8[进出]口

actions:
  smuggle_ordinary_goods, smuggle_rare_animals, smuggle_arms, smuggle_banned_goods, smuggle_waste:
    evaded_customs:
      - '{past_customs}'
      - >-
        (?:没有|不)~4申报|虚假申报|申报不实|少报|绑藏|暗格|夹层|水客|包税|套购|化整为零|偷逃~8税|[绕避][开过]~4(?:海关|口岸)|未设~2关|
        (?:未|没有|无)~8(?:海关|报关|通关|进口|合法)手续|(?:借用|冒用|利用他人|购买)~16(?:许可证|批文)|低于~8(?:成交|实际|真实)价
      - {when: '边境~4[小山][路道]|界[河江]|渡运|过驳|藏[匿在于]', account_has: '[入进出]境|境[内外]|海关|缉私|越南|缅甸|老挝|朝鲜'}
      - {when: '以~12(?:名义|品名)~12(?:申报|报关)', account_has: '实际|实为|查获|查验|鉴[定别]'}
    bought_from_smuggler: 直接向~12(?:走私人|走私分子)~6[收购]
  smuggle_ordinary_goods:
    evaded_tax: 偷逃~24{figure}|(?:应缴|漏缴|少缴)~4税[款额]~8{figure}
    diverted: {when: {bonded: 保税}, account_has: '(?:擅自|未经~8许可|倒卖)', account_lacks: 跨境电商}
    penalties_within_year:
      - {when: '一年内~~30(?:二|两|2)次', is: 2, in: [account, history]}
      # A cue cannot subtract dates, but two penalties and the crossing in one calendar year are within a year.
      - when: >-
          (20[0-9]{2})年~~60(?:两次~12行政处罚|行政处罚[\s\S]{0,20}?(?:同|\1)年~~80行政处罚)[\s\S]{0,20}?(?:同|\1)年~~60[入进]境
        is: 2
        in: [account, history]
  smuggle_rare_animals:
    protected_species: 濒危|保护|珍贵|附录|象牙|犀牛?角|穿山甲|红珊瑚|玳瑁|[虎豹][骨皮]|羚羊角|熊[掌胆]|砗磲
    form: {product: '制品|[牙角]|[鳞甲]片|死体|[虎豹狼][骨皮]|熊[掌胆]|鱼鳔', animal: '活体|{a_number}[只条尾]'}
    value: '{worth_of}'
  smuggle_arms:
    arms:
      - when:
          firearm: 火药~2(?:动力|能源|发射)|猎枪(?![子霰]?弹)
          air_gun: 气体~2(?:动力|能源|发射)|气[步手]?枪(?![子铅]?弹)|仿真枪
        account_has: '{a_number}[支把件]'
      - when: {pellet: '铅弹|气枪子?弹', bullet: 子弹|猎枪霰?弹}
    form: {when: {loose_parts: '[散零配]件'}, account_lacks: '{a_number}[支把]'}
    quantity:
      - '(?:其中|有){number}[支把]~20(?:枪支|动力)'
      - '枪[支形状]?物?~2{number}[支把]|{number}[支把]~6枪'
      - {when: '(?!零){number}件', sentence_has: '[散零配]件'}
      - {when: '{number}[发颗粒枚]', account_lacks: '{a_number}[支把]'}
  smuggle_banned_goods:
    goods:
      from_epidemic_area: 疫区|疫[情病]|猪瘟|口蹄疫|疯牛病|禽流感|冻[品肉牛猪鸡]|活[体牛猪]|生猪|[黄水]牛|牛皮
      key_fossil: 重点保护~6化石
      ordinary_fossil: 化石
      resource: 木炭|[硅河海然]砂|稀土|[矿煤]
      rare_plant: 沉香|檀香|紫檀|黄檀|红豆杉|酸枝
      other: (?:旧|二手|切割)~4(?:车|机电|发动机|设备)|{goods_banned}
    banned:
      - '{goods_banned}|疫区|濒危~12(?:公约|证明书|许可)|公约~2附录|限制[进出]{1,2}口|(?:未|没有|无)~8(?:检疫|[进出]口许可|审批单)'
      # Livestock enters only under a quarantine permit, which none that is smuggled has.
      - {when: '活体?[黄水]?[牛猪羊]|生猪', account_has: 走私|偷运, account_lacks: 偷逃}
      - {when: 未经~12批准, sentence_has: 化石}
    quantity: {when: '{number}[件株]', sentence_has: 化石|植物}
    weight: '{figure}'
    value: '{worth_of}|案值~6{figure}'
  smuggle_waste:
    waste:
      hazardous: (?<!非)危险性?(?:固体)?废物
      non_hazardous: '{goods_banned}'
      restricted: 限制进口|许可证|批文
    weight: '{figure}'

acts:
  - action: smuggle_ordinary_goods
    when: 偷逃~8税
    account_has: 海关|走私|口岸
    shows: {fault: intent}
  - action: smuggle_rare_animals
    when: '{past_customs}'
    account_has: ['海关|[入进]境|境内', '象牙|犀牛角|穿山甲|濒危|珍贵动物|保护~4动物']
    account_lacks: 木材|黄檀|紫檀|沉香
    displaces: harm_protected_wildlife
    shows: {fault: intent}
  - action: smuggle_arms
    when: '{past_customs}|境外~~30邮寄|邮寄至~16境内'
    account_has: ['海关|[入进]境|境内', '枪|[子铅]弹']
    displaces: [possess_arms, deal_in_arms]
    shows: {fault: intent, evaded_customs: true}
