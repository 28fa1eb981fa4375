words:
  fells: 采伐(?!许可|证|手续|指标)|砍伐(?!许可|证|手续|指标)|[滥盗]伐|伐[掉倒除]|砍[倒掉了光]|锯[倒断]|偷砍|[锯部]放倒
  permit_lacking: >-
    (?:未|没有|无)~24[采砍]伐(?:许可)?(?:证|手续|许可|指标)|(?:未|没有?)去?(?:办理?|申[请领报])~8(?:手续|证)|
    未经~16(?:批准|许可|审批|同意)|擅自|私自|[滥盗]伐|偷[伐砍]|无证|(?:指标|证|手续)~4(?:没有?|未)[批办]
  steals_trees: 盗[伐砍走]|偷[伐砍锯偷]|偷着[砍锯放]|非法占有|窃取|秘密|据为己有|[摸潜溜][进入]~6林

units:
  立方: m3
  个立方: m3
  ㎥: m3

actions:
  trade_unlawful_timber:
    bought: 收[购买下]|购[买得进入]|买[进下来入]
    knew_origin: (?:明知|得知|知道)~~24(?:[盗滥]伐|偷[砍伐放锯]|私自~4[砍伐]|(?:未办理?|没有|无)~4采伐(?:许可|证|手续)|超出?~2采伐证)
    transported: 运[输送至往到费]|[装拉承]运|拉[到至往]
    volume: ['蓄积~~16{figure}', '{figure}']

acts:
  - action: fell_trees
    when: '{fells}'
    account_has: ['林木|树|蓄积|[松杉]', '{permit_lacking}|超[出过量伐]|多砍|{steals_trees}']
    account_lacks: 职责
    yields_to: [harm_protected_plants, occupy_farmland]
    displaces: [steal, destroy_property, contract_fraud]
    shows: {fault: intent}
    facts:
      owner:
        - {when: '{steals_trees}|[谎冒]称~12(?:自[己家]|其所有)', is: another}
        - {when: '未经~4(?:其|权属单位|所有权?人|林主|树主)(?:同意|许可|允许)', is: another, account_lacks: '滥伐|[购收]买|承包|自留'}
        - is: own
          when: >-
            滥伐|[购收][买得购]|买[下了来的]|承包|自留|(?:自[家己]|其家|本人)[的所有种栽植]{0,4}~6[山林树地田园]|
            其(?:所有|[栽种])|个人所有|责任[田山]|共有|受让|经(?:村民|群众|村委|集体)~6(?:同意|决定)
        - {when: '集体|国有|国家所有|林场|施业区|(?<![雇请佣用同集织给])他人', is: another}
      to_appropriate: '{steals_trees}|出售|销[售赃]|卖|[运拉拖扛背搬][回走]|追回|烧柴|柴火|自用|盖房|建房'
      permit:
        - {when: '超[出过量]~12(?:采伐|数量)|超[伐采砍]|多[伐砍]', is: over_quantity}
        - {when: '{permit_lacking}|[摸潜溜][进入]~6林', is: none}
        - {when: '越界|超[出越]?~12(?:范围|四至|界[限线])|异地采伐', is: outside_site}
        - {when: '证~6(?:过期|到期|失效)|逾期|违反~12(?:树种|方式|时间)', is: other_breach}
      volume:
        # Only what was felled beyond the permit counts.
        - (?:超[伐采砍]|超[量额]采?伐?|多[伐砍]|超[出过]~6(?:数量|指标|蓄积))~12{figure}
        - (?:[共合总累]计~12|总)蓄积~8{figure}|蓄积量?[共合总累]计~4{figure}
        - {when: '蓄积~~16{figure}', take: sum, account_has: '[又再]~4(?:{fells})', account_lacks: 其中}
        - 蓄积~~16{figure}
        - '{figure}'
        - 量(?:出来)?[有是]?{number}方(?=[,;])
      saplings: 幼[树林苗]~4{number}[株棵]|{number}[株棵]幼树
