units: {瓦: watt, W: watt, w: watt, 千瓦: kilowatt, kW: kilowatt, KW: kilowatt, kw: kilowatt, 公里: 1000 m}

actions:
  disrupt_radio:
    transmitter:
      fake_base_station: 伪基站|短信(?:群发|发射)[器设]
      pirate_radio: 黑广播|黑电台|调频|广播(?:电台|发射|设备)|非法广播|(?:电台|发射[机器])~~60播[放出音]
    transmitters: >-
      (?:发射[机器]|电台|广播设备|伪基站|黑广播)~6{number}[台套]|{number}[台套个处]~8(?:发射[机器]|电台|广播|伪基站)
    power: '功率~~24{figure}'
    coverage: '覆盖~12{figure}'
    unlawful_messages:
      when: '(?:发[送射]|短信|信息)~16{number}条'
      account_has: 诈骗|赌博|博彩|招嫖|木马|钓鱼|发票|套现|假证|违法|虚假|冒[充用]
    destroyed_logs: (?:删除|销毁|清[除空])~12(?:记录|日志)
    affected_safety_frequency: (?:干扰|影响|窜入|占用)~16(?:民航|航空|导航|遇险|救助|铁路调度)|(?:民航|航空|航班)~20受到?~4干扰
    ignored_stop_order: 责令~~30(?:仍|继续|拒不)
    illegal_gain: '{online_takings}'
