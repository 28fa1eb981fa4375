words:
  brawl: 斗殴|械斗|殴斗|约架
  musters: 纠集|邀[约集]|召集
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
  # Where someone is gravely hurt, those who struck no blow answer for the brawl alone.
  - action: affray
    when: '{brawl}'
    account_has: ['纠集|邀[约集]|召集', 死亡|重伤]
    yields_to: [injure, kill]
    shows: {fault: intent}

actions:
  affray:
    crowd_fought: 纠集|邀[约集]|召集|聚[众集]|等人|[三四五六七八九十多]人|、~8、~~60(?:斗殴|互殴|打斗)|带领~8、
    took_active_part: '{beats}|持~6{weapon}|纠集|邀约|参[与加]|斗殴|械斗'
    armed: {when: '持械~12(?:{brawl}|互殴|打斗|对砍)|持~10(?:{weapon})~~40(?:{brawl}|互殴|打斗|对砍)', of: subject}
    harm: {minor_injury: '{hurt}', slight_injury: 轻微伤}
