words:
  hunts: 猎捕(?!证|许可)|捕猎|狩猎(?!证|许可)|捕[捉获杀鸟]|猎[杀获得]|打猎|诱捕|套[住到死]|毒死|射杀|网捕|粘[鸟网]|抓[到了]|掏[得鸟]|电死
  # A province's own list is not the state's.
  listed_animal: >-
    (?<![省市区级非])(?<!地方)(?:[一二ⅠⅡ]级|重点)~6保护~8动物|国家[一二ⅠⅡI]{0,2}级~4(?:保护(?!区|~4植物)|野生动物)|国家保护动物|
    濒危|珍贵~4动物|附录
  tabled_animal: 虎纹蛙|大壁虎|穿山甲|鹦鹉|猫头鹰|鸮|隼|天鹅|白鹇|猕猴|锦鸡|岩羊|斑羚|马鹿|藏原羚|黑熊|麝(?![香鼠])|蜂猴|鬣羚|蟒|巨蜥|藏羚

actions:
  hunt_unlawfully, fish_unlawfully:
    closed_area:
      when: >-
        禁[渔猎捕]区|保护区|禁止~4[捕狩]~4区|禁猎~8(?:通告|公告|通知)|全[县市区省境域]~8禁(?:[猎渔捕]|止[猎狩捕])|
        禁[渔猎捕](?:水域|范围|[河江]段)|禁止猎捕~8动物的?(?:决定|通告)
      in: [account, argument, evidence]
    closed_season:
      when: '[禁休][渔猎捕]的?(?:期|时[间期段])|[全常]年禁|禁[渔猎捕]~6期间|禁止~4[捕狩猎]~4期|伏季休渔|封湖|十年禁渔'
      in: [account, argument, evidence]
    banned_tool: >-
      禁用~6(?:工具|[渔网猎]具)|禁止使用|[粘捕]鸟?网|电[网瓶捕猫]|诱捕[笼器]|地笼|[猎兽铁]夹|[猎钢丝铁]套|[气猎]枪|网目|
      密眼|绝户网|迷魂阵|电子诱|地[枪弓]|排铳
    banned_method: 禁[用止]~6方[法式]|照明|强光|头灯|矿灯|诱捕|播[放音]|毒[饵药]|农药|呋喃丹|火攻|烟熏

acts:
  - action: harm_protected_wildlife
    when: '{hunts}|杀害|收购|购[买得进]|买[来下]|出售|贩卖|卖[给出]|运输'
    account_has: ['{listed_animal}', '动物|制品|{tabled_animal}']
    account_lacks: 海关|职责
    displaces: [kill, conceal_proceeds]
    shows: {fault: intent}
    facts:
      protected_species: '{listed_animal}'
      hunted: '{hunts}'
      killed: 杀害|[猎捕射宰]杀|打死|宰了
      bought: 收购|购[买得进入]|买[下来了回]
      sold: 出售|[贩转售]卖|卖[给出]|销售|转让
      transported: 运[输送至往到]|托运|邮寄|送往
      products: 制品|象牙|犀牛?角|羚羊角|熊掌|甲片|鳞片|标本
      # Of several species the one that needs most animals comes first, since the count may be of any of them.
      species:
        rana_tigrina: 虎纹蛙
        gekko_gecko: 大壁虎
        manis_pentadactyla: 穿山甲
        psittacidae: 鹦鹉
        strigiformes: 猫头鹰|鸮
        falconidae: 隼
        cygnus: 天鹅
        lophura_nycthemera: 白鹇
        macaca_mulatta: 猕猴
        chrysolophus: 锦鸡
        pseudois_nayaur: 岩羊
        naemorhedus_goral: 斑羚
        cervus_elaphus: 马鹿
        procapra_picticaudata: 藏原羚
        selenarctos_thibetanus: 黑熊
        moschus: 麝(?![香鼠])
        nycticebus: 蜂猴
        capricornis_sumatraensis: 鬣羚
        python_molurus: 蟒
        varanus_salvator: 巨蜥
        pantholops_hodgsoni: 藏羚
      animals: '{tabled_animal}[蛇羊活死体共计”]{0,4}{number}[只条头]|{number}[只条头][^,:;、和及0-9]{0,16}?{tabled_animal}'
      value: '{worth_of}'
  - action: hunt_unlawfully
    when: '{hunts}'
    account_has: 野生(?:动物|鸟)|陆生动物|禁猎|三有|有益的|野[兔猪鸡]|麻雀|[省级]重点保护
    yields_to: harm_protected_wildlife
    shows: {fault: intent}
    facts:
      animals: {when: '{number}[只条头羽]', take: sum}
      wild_terrestrial: 野[生兔猪鸡]|三有|陆生
      value: '{worth_of}'
  - action: fish_unlawfully
    when: 捕捞(?!许可|证)|[电捕毒炸]鱼|电捕
    account_has: '[禁休][渔捕]|禁用'
    yields_to: conceal_proceeds
    shows: {fault: intent}
    facts:
      at_sea: 海域|出海|海区|伏季休渔
      destructive_method: '[电毒炸麻]鱼|电[捕瓶击网力]|带电|逆变器|[升增]压器|发电机|农药|菊酯|鱼藤|炸药|雷管'
      breeding_stock: 鳗鱼?苗|怀卵|种质资源保护区
      catch_weight: '{figure}'
      catch_value: '{worth_of}'
