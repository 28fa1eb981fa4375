words:
  hunts: 猎捕|捕猎|狩猎|捕[捉获杀鸟]|猎[杀获得]|打猎|诱捕|套[住到死]|毒死|射杀|网捕|粘[鸟网]|抓[到了]
  listed_animal: (?:[一二ⅠⅡ]级|重点)~6保护~8动物|濒危|珍贵~4动物|附录

actions:
  hunt_unlawfully, fish_unlawfully:
    closed_area:
      when: 禁[渔猎捕]区|保护区|禁止~4[捕狩]~4区|禁猎~8(?:通告|公告|通知)|全[县市区省境域]~8禁(?:猎|止[猎狩])|禁[渔猎捕](?:水域|范围)
      in: [account, argument, evidence]
    closed_season:
      when: '[禁休][渔猎捕]的?(?:期|时[间期段])|全年禁|禁[渔猎捕]~6期间|禁止~4[捕狩猎]~4期'
      in: [account, argument, evidence]
    banned_tool: 禁用~6(?:工具|[渔网猎]具)|禁止使用|[粘捕]鸟?网|电[网瓶捕猫]|诱捕[笼器]|地笼|[猎兽铁]夹|[猎钢丝]套|气枪|网目
    banned_method: 禁用~6方法|照明|强光|头灯|诱捕|播[放音]|毒[饵药]|农药|火攻|烟熏

acts:
  - action: harm_protected_wildlife
    when: '{hunts}|杀害|收购|购[买得进]|出售|贩卖|卖给|运输'
    account_has: ['{listed_animal}', 动物|制品]
    account_lacks: 海关|职责
    displaces: [kill, conceal_proceeds]
    shows: {fault: intent}
    facts:
      protected_species: '{listed_animal}'
      hunted: '{hunts}'
      killed: 杀害|[猎捕射宰]杀|打死
      bought: 收购|购[买得进]
      sold: 出售|贩卖|卖给|销售
      transported: 运输|托运|运[至往]
      products: 制品
      value: '{worth_of}'
  - action: hunt_unlawfully
    when: '{hunts}'
    account_has: 野生动物|禁猎|三有|野[兔猪鸡]|麻雀
    yields_to: harm_protected_wildlife
    shows: {fault: intent}
    facts:
      animals: {when: '{number}[只条头]', take: sum}
      wild_terrestrial: 野[生兔猪鸡]|三有
      value: '{worth_of}'
  - action: fish_unlawfully
    when: 捕捞|[电捕毒炸]鱼|电捕
    account_has: '[禁休][渔捕]|禁用'
    yields_to: conceal_proceeds
    shows: {fault: intent}
    facts:
      at_sea: 海域|出海
      destructive_method: '[电毒炸]鱼|电[捕瓶击]|逆变器'
      catch_weight: '{figure}'
      catch_value: '{worth_of}'
