words:
  brawl: 斗殴|械斗|殴斗|约架|火[拼并]|群架
  musters: 纠集|邀[约集]|召集
  calls_up: '{musters}|叫[来上人]|喊[来上人了]|摇人|约集|纠合|联络了|[带领][着领了]~8(?:人|朋友)|带人'
  melee: 混战|群殴|互殴|对[打砍冲]|打成一[片团]|扭打成|[互相]{2}(?:追打|殴打|拳打)|打了起来
  arms_for_a_fight: (?<![剪菜果])刀(?![伤口疤])|菜刀|匕首|斧|[钢铁]管|[铁木甩球缩]棍|[铁木棍球]棒|[镐锹]把|铁锹|器械|凶器
  sides_fight: >-
    双方~~30(?:纠集|持|约定)~~60(?:互殴|打斗|对打|对砍)|(?:各自|分别|相互)~6{musters}~~12(?:打架|对砍|打斗)|[与和]~12{musters}的~~60(?:打斗|互殴|对打|互砸)|
    (?:相约|约[定好])~20打架

acts:
  - action: affray
    when: (?:纠集|邀[约集]|召集)了?(?:被告人)?{defendant}
    of: named
    account_has: 斗殴|械斗|约架|对方~~20(?:纠集|持)|双方~~20(?:互殴|打斗|约定)
    account_lacks: 死亡|重伤
    displaces: [injure, pick_quarrel, destroy_property]
    shows: {fault: intent}
  - action: affray
    when: (?:纠集|邀[约集])~~60(?:互殴|对打|对砍|打斗)|{brawl}|(?:纠集|邀[约集])~~80打架|{sides_fight}
    account_has: 纠集|邀[约集]|召集|叫[来上]|聚[众集]|喊[来上]
    account_lacks: 死亡|重伤
    displaces: [injure, pick_quarrel, destroy_property]
    shows: {fault: intent}
  # All who are mustered or come armed take part, though only the leader is the subject of the sentence.
  - action: affray
    when: (?:(?<=纠集|邀[约集]|召集|带领)|(?<=(?:纠集|邀[约集]|召集|带领)被告人)){defendant}|{defendant}~12(?:持|参[与加]~4(?:斗殴|打斗))
    of: named
    account_has: ['{brawl}|{sides_fight}', '{musters}|叫[来上]|喊[来上]|带领|持械']
    account_lacks: '{gravely_hurt}|(?<!已)死亡|无故|随意'
    yields_to: harbour_offender
    displaces: [injure, pick_quarrel, destroy_property]
    shows: {fault: intent}
  # Two sides that agree to meet, and bring others.
  - action: affray
    when: '{melee}|{brawl}'
    account_has: ['{calls_up}', '约[好定架]|[说商]定|各自|两[伙边帮]|另一[伙拨帮]|摆开', '对[方面]|双方|两[伙边帮]|另一[伙拨帮]']
    account_lacks: 死亡|重伤|无故|随意
    yields_to: [pick_quarrel]
    displaces: [injure]
    shows: {fault: intent}
  # Where someone is gravely hurt, those who struck no blow answer for the brawl alone.
  - action: affray
    when: '{brawl}'
    account_has: ['纠集|邀[约集]|召集', 死亡|重伤]
    yields_to: [injure, kill]
    shows: {fault: intent}

actions:
  affray:
    crowd_fought: 纠集|邀[约集]|召集|聚[众集]|等人|[三四五六七八九十多余3-9]几?[个来]?[个号]?人|十[来几]个|两车人|[三四五六七八九十][个名]|群[架殴]|、~8、~~60(?:斗殴|互殴|打斗)|带领~8、
    took_active_part: '{beats}|持~6{weapon}|{calls_up}|参[与加]|{brawl}|{melee}|冲在|乱[砍打]'
    armed:
      - when: 持械~12(?:{brawl}|互殴|打斗|对砍)|持(?!续)~10(?:{weapon})~~40(?:{brawl}|互殴|打斗|对砍)
        of: subject
      - when: >-
          (?:持(?!续)|携带|[拿带拎提扛]着|手拿|[取掏]出|备好|分发|发了)~10{arms_for_a_fight}~~60(?:{brawl}|{melee}|[追乱]砍|[追殴乱]打|砍伤)|
          用~4{arms_for_a_fight}~4(?:击打|殴打|砍)|{arms_for_a_fight}~2分[发给]
        of: subject
        clause_lacks: 被(?![告害])|对方~4持
      - 双方(?![^,;]{0,20}徒手)~16持(?:械|~6{arms_for_a_fight})~16(?:{brawl}|{melee}|打斗)
    in_public_place: 广场|[国省]道|[马公]路|路口|大街|闹市|[集夜]市|车站|商场
    serious_disorder: 秩序~4严重混乱|(?:交通|[国省]道|道路)~4(?:瘫痪|中断|堵塞)~6小时
    harm: {minor_injury: '{hurt}', slight_injury: 轻微伤}
