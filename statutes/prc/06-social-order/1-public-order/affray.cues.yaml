acts:
  - action: affray
    when: (?:纠集|邀[约集]|召集)了?(?:被告人)?{defendant}
    of: named
    account_has: 斗殴|械斗|约架|对方~~20(?:纠集|持)|双方~~20(?:互殴|打斗|约定)
    account_lacks: 死亡|重伤
    displaces: [injure, pick_quarrel, destroy_property]
    shows: {fault: intent}
  - action: affray
    when: (?:纠集|邀[约集])~~60(?:互殴|对打|对砍|打斗)|斗殴|械斗|殴斗|约架|(?:纠集|邀[约集])~~80打架|约[定好]~20打架|相约~16打架|双方~~30(?:纠集|持械)~~60(?:互殴|打斗|对打|对砍)
    account_has: 纠集|邀[约集]|召集|叫[来上]|聚[众集]|喊[来上]
    account_lacks: 死亡|重伤
    displaces: [injure, pick_quarrel, destroy_property]
    shows: {fault: intent}
  # Where someone is gravely hurt, those who struck no blow answer for the brawl alone.
  - action: affray
    when: 斗殴|械斗|殴斗|约架
    account_has: ['纠集|邀[约集]|召集', 死亡|重伤]
    yields_to: [injure, kill]
    shows: {fault: intent}

actions:
  affray:
    crowd_fought: 纠集|邀[约集]|召集|聚[众集]|等人|[三四五六七八九十多]人|、~8、~~60(?:斗殴|互殴|打斗)|相约斗殴~~60带领
    took_active_part: '{beats}|持~6{weapon}|纠集|邀约|参[与加]|斗殴|械斗'
    harm: {minor_injury: '{hurt}', slight_injury: 轻微伤}
