words:
  takes_payment: >-
    收受|受贿|索贿|索[取要]~24(?:好处|回扣|财物|现金|贿赂)|收[取下]~24(?:好处费|回扣|感谢费|贿赂)|(?:所送|送给其?|给予)的~8(?:现金|人民币|好处)|
    送给(?:被告人)?{defendant}~12(?:现金|人民币|[0-9万]元)(?!~~24(?:拒[绝收]|当[场即]退))
  # A payment told with no word for a bribe.
  pockets_payment: >-
    收下|照单全收|笑纳|拿取~10回扣|开口要|提出要~8元|按销?量返|干股|
    收~16老板~6元|让~8(?:替|为)(?:自己|其)支?付|以借款?为名
  # The figures of the business that was favoured, and of the harm done.
  not_the_payment: 损失|罚|造价|标的|中标价|合同[价金]|货款|[少欠偷]缴|税款|元的?~6(?:工程|项目|贷款)
  siphons: >-
    套出|多领|[领弄][出走]|虚[列开增构]|多[报开]|不入[账帐]|假(?:发票|退费|表)|造假|编[了造]|大头小尾|记在~6名下
  defendant_gives: >-
    {defendant}[^;收索]{0,60}(?:贿送|(?:送给|给予)(?![的其]|(?:被告人)?{defendant}|~4(?:关照|照顾|帮助|支持|方便)))
    [^;]{0,60}(?:予以收|收下)
  favours: 谋取~4利益|谋利|提供~2(?:帮助|便利|方便)|关照|照顾|帮[助忙]|感谢|请托|承[揽接]|支持|好处费|违规|承包权|中标
  public_body: '{public_post}|国有|国家(?:工作|资金|补|财)|政府|事业单位|公款|财政|卫生院|人民医院'
  public_unit: >-
    公[立办]|(?<!民营)中医院|妇幼保健|(?:预防控制|疾控|[社医]保|公积金管理)中心|防疫站|粮[库管]|国营|林场|殡仪馆|福利院|研究[所院]|
    供电[局所公]|房管所|环卫[所处]|(?:公路|运输|[房地]产|河道|水库)管理[所站处段]|
    国企(?=~8(?:长|主任|经理|会计|出纳))|社保所|(?:公积金|住房保障)中心|县医院|(?:水利|治超)站
  keeps_it: >-
    腰包|私下分|[己自私]用|自己留下|[领取]出来?花|(?:给|用[于来]~4)(?:自己|自家|家庭)|记在~4(?:妻|儿|女|自己)~2名下|
    自己~2(?:兜|口袋)|自己花|(?:[俩两二几]人|对半)~4分[了掉]|(?:[他她]|一人)分了|拿回家|给~2(?:儿子|女儿)(?:买|付)
  graft: >-
    {used_post}|公款|收[受下]|回扣|好处费|贿|挪用|套[取出]|侵吞|私[分下自]|关照|专款|补[偿贴]款|财政|不入[账帐]|腰包|经[手管]|
    送来|开口要|账上|单位的|学校的|挥霍|借给|网开一面|绿灯|个人账户|
    收了|所收|审批|送钱|[验签][收字]|公家|假发票|低保|保费|补助|包工头|开发商|动了|[转打]了~8万
  # 中铁三局 is a builder, and a body's canteen or company is no organ.
  state_organ: >-
    (?:[^书邮药饭牌赌酒棋设做骗一二三四五六七八九十]局|建设局|政府|街道办|法院|检察院|看守所|(?:民政|财政|司法|工商|税务|车管|车辆管理)所)
    (?!集团|[下所]属|食堂|[对旁附门])
  # In speech, a post is told by what its holder is in charge of.
  in_charge_of: (?<![主保城监接看不尽只托代分房车])管着?(?:[账帐钱]|~4(?:审批|验收|财务|报销|收[钱费账款]|低保|补[助贴]|征地|拆迁|采购|考试|招标))
  holds_rank: '[当任做]~6(?:[局科处所站队股]长|主任|书记|会计|出纳)'
  # The defendant is named, then a relative's tie to them may follow before the post does.
  then_the_post: '{defendant}(?:是我~4,)?'
  hired_hand: 保安|保洁|临时工|劳务派遣|外包|门卫
  official_title: >-
    (?:[^书邮药]局|[镇乡县区市]委|政府|街道办|[政迁收防]办|[出政务法]所|法院|检察院|看守所)~8(?:[长员警]|主任|书记|会计|出纳)
  office_held: >-
    (?:担任|身为|作为|时任|在任|[系任是当])~30(?:[长员]|主任|书记|经理|会计|出纳|干部)|经[手管办]|负责|[保主分]管|工作(?:期间|时)|
    (?:[长员]|主任|支书|书记|经理|会计|出纳)的?被告人{defendant}|{in_charge_of}|收费处|[叫让](?:出纳|会计)
  public_job: '{official_title}|{public_unit}|国有|协助~12政府|局~2管[账帐审]'

actor:
  in_public_service:
    - when: '{serves_as}~24(?:{public_unit})|{defendant}在~24(?:{public_unit}|{service_post})~16(?:工作|任)'
      of: subject
      clause_lacks: '{no_official}|民[办营]|私立'
      account_has: '{graft}'
    - when: >-
        {defendant}在?担?任~20(?:[中小]学~4报账员|(?:拆迁|征[收地])办)|时任~16(?:拆迁|征[收地])办~4主任{is_the_defendant}|
        {defendant}[时原现]任~12(?:{public_unit})~8(?:长|主任|会计|出纳)|
        {defendant}(?:按照|根据)~16政府~24(?:部署|安排),负责(?:收[取缴]|代收|发放)
      clause_lacks: '{no_official}|民[办营]|私立'
      account_has: '{graft}'
    - when: >-
        (?:{public_unit}|国有)~14(?:[长员]|主任|经理|会计|出纳)的?被告人{defendant}|
        {then_the_post}(?:[是当在]~8)?(?:{public_unit}|国有(?!土地|控股|参股))~14(?:[长员]|主任|经理|会计|出纳|负责人|上班|{in_charge_of})
      clause_lacks: '{no_official}|民[办营]|私立|{hired_hand}'
      account_has: '{graft}'
  state_organ_staff:
    - when: >-
        {official_title}的?被告人{defendant}|{defendant}[是当]~8{official_title}|
        {defendant}(?:利用)?在~12(?:[^书邮药]局|看守所)~8(?:管[账帐审]|负责|任管教|[代经]收)|
        {then_the_post}(?:利用)?(?:在|担?任)~8(?:{state_organ})~4(?:{in_charge_of}|{holds_rank}|科长)|
        在~8(?:{state_organ})~4(?:{in_charge_of}|{holds_rank})的被告人{defendant}|{then_the_post}[是当]副?[镇乡县区]长
      clause_lacks: '{no_official}|{village_post}|{hired_hand}'
      account_has: '{graft}'
    - when: '{defendant}(?:在~24(?:[^书邮药]局|政府|法院)~16任|系~24(?:公安局|车管所)~12员)'
      clause_lacks: '{no_official}|保安|保洁'
      account_has: '{graft}'

actions:
  trade_on_influence:
    relation:
      relative: '[胞哥姐][弟妹哥姐兄]|弟弟|妹妹|丈夫|妻子|配偶|父亲|母亲|儿子|女儿|之[子女妻夫父兄弟]|夫妻|近亲属'
      former_functionary: 退休|离[职任休]|退居二线|原任?职[务权]
      close_associate: 密切|司机|驾驶员|开车|秘书|情[人妇夫]|同学|战友|[朋好]友|老乡|[岳姑姨舅叔伯]父|[姐妹]夫|女婿|[表堂][兄弟哥姐妹]|侄|外甥|亲戚
    improper_benefit: '{seeks_edge}|打招呼|说情|疏通|[更篡]改|未达到|取保候审|安排~8(?:工作|入学)|调动|录用|承[包建]'
    amount:
      - (?:收[受取下]|索[取要]|送给)~~30{in_all}
      - {when: '(?:收[受取下]|索[取要]|[送转]给)~30{figure}', take: sum}
      - '{in_all}'
      - '{figure}'
  embezzle_public_property:
    uses_office: '{used_post}|(?:协助|受)~12政府|借~12之机|{office_held}'
    public_property: >-
      公款|国家|国有|财政|补[贴助偿]|资金|公共|单位|工程款|专[项款]|截留~8款|[医社低五]保|基金|经费|救[助济灾]|拨[付款]|
      公[立办]|罚[款没]|供养金|抚恤|扶贫|国营|国企|公家
    intent_to_appropriate: >-
      贪污|侵吞|私[分吞]|己有|非法占有|个人|[分实]得|[骗套]取|[骗冒]领|[平均瓜]分|挥霍|腰包|家庭~4[开支][支出]|(?:给|归|到)自己|做平|平账|用于~12(?:购买?住?房|炒股|赌博|还贷)|
      {keeps_it}|给自己家?~4多[写报记算]|账做得?平|留在自己~2(?:抽屉|手)
    amount:
      - {when: '(?:贪污|侵吞|套取|骗取|私分|截留|冒领)~~30{in_all}', clause_lacks: 收受|挪用}
      - {when: '(?:贪污|侵吞|套取|骗取|私分|截留|冒领)~24{figure}', take: sum, clause_lacks: 收受|挪用|账外|小金库}
      - '{in_all}'
      - '{figure}'
  take_bribe:
    route: {kickback: 回扣, own_office: '{used_post}|担任|任~24期间|身为|分管|负责|{office_held}'}
    for_giver_benefit: >-
      {favours}|打招呼|说情|[给予]予?方便|优先|[不免][予于被]~2(?:处罚|查处)|未被处罚|网开一面|绿灯|高抬贵手|通融|摆平|
      提[拔成]了?~2[长任]|帮~12(?:拿下|办[成理])|答应~12请求|(?:业务|工程|项目)交给|
      为(?:其|对方|他人|{masked})~12(?:办理|审批|安排|解决|争取|协调)|予以(?:通过|放行|批准)|从轻处理|放宽~2标准|放水|
      签了?字|字给?签了|(?:顺利|顺顺当当)地?通?过|手续~2办[妥成好]|点了?头|工程~4给了
    solicited: 索[取要贿]|开口要|提出要~8元|以借款?为名|让~8(?:替|为)(?:自己|其)支?付
    amount:
      - (?:收受|索取)~~20[款金物费赂]计~4{figure}
      - {when: '{in_all}', clause_lacks: '{not_the_payment}|侵吞|贪污|挪用|说明~4来源'}
      - {when: '{figure}', take: sum, clause_has: '收[受下]|索[取要]|送|给予|其中~6某', clause_lacks: '{not_the_payment}'}
      - {when: '(?:收受|索[取要]|送|给予)~40{figure}', take: sum}
      - {when: '{figure}', clause_lacks: '{not_the_payment}'}

acts:
  - action: take_bribe
    when: '{takes_payment}'
    account_has: '{organ_post}|{service_post}|(?:协助|受)~12政府|公款'
    account_lacks: '投注|赌场|非国家工作人员|{village_officer}'
    clause_lacks: 向~12行贿
    sentence_lacks: '{defendant_gives}'
    shows: {fault: intent}
  - action: take_bribe
    when: '{takes_payment}'
    account_has: (?:协助|受)~12政府
    account_lacks: 投注|赌场|非国家工作人员
    sentence_lacks: '{defendant_gives}'
    shows: {fault: intent}
  - action: take_bribe
    when: '{pockets_payment}'
    account_has: ['{public_job}|{service_post}', '[0-9万]元']
    account_lacks: 投注|赌场|非国家工作人员|{village_officer}|拒[绝收]|退[回还]|上交|纪委|礼金|行贿|送[给上去]
    shows: {fault: intent}
  - action: trade_on_influence
    when: >-
      利用~40(?:密切关系|关系密切|[长记]~4(?:司机|秘书)的)|
      (?:利用|通过)其?(?:[丈姐妹]夫|[父母]亲|哥哥|弟弟|岳父|妻子)~30的影响
    account_has: ['{takes_payment}|索要|好处费', '{organ_post}|{service_post}|[院局]长']
    account_lacks: 骗|谎称|黑社会|恶势力|共同收受
    displaces: [take_commercial_bribe, take_bribe]
    shows: {fault: intent, through_official_act: true}
  - action: embezzle_public_property
    when: 贪污|侵吞|套取|骗取|私分|[占据]为己有|截留|冒领|虚报
    account_has: ['{used_post}|(?:协助|受)~12政府|报销~~60公款', '{public_body}|{organ_post}']
    clause_lacks: 挪用
    account_lacks: 谎称|被害人|玩忽|不负责任|不认真
    displaces: defraud
    shows: {fault: intent}
  - action: embezzle_public_property
    when: '{siphons}'
    account_has: ['{keeps_it}', '{public_job}', '{office_held}']
    account_lacks: 谎称|被害人|玩忽|不负责任|不认真|挪用|归还|举报|拒绝|收受
    displaces: [defraud, issue_false_invoices]
    shows: {fault: intent}
