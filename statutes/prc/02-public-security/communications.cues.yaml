actions:
  damage_telecom_facility:
    users_cut_off:
      when: >-
        (?!一[^十百千万]){number}(?![一二三四五六七八九十百千万亿余多])[^,:;0-9条元年月日]{0,10}?(?:用户|通话|手机|IMSI)|
        (?:用户|影响|IMSI)[^,:;0-9]{0,8}?{number}(?:[个名户人部]|余?次)|{number}户[^,:;0-9]{0,12}?(?:中断|阻断|无信号|断网|打不[了通]电话)|
        (?:手机识别码|识别码){number}个
  damage_telecom_facility, damage_broadcast_facility:
    # 不足1小时 gives no length, and 天翼 is a brand.
    outage: (?:中断|影响|阻断|退服|停播|无法收[看听]|断网)[^,:;不未]{0,16}?{figure}(?!以[内下]|翼)
  damage_broadcast_facility:
    station_off_air:
      when: {city: '市~4(?:电视台|电台)', county: '县~4(?:电视台|电台|转播台)'}
      sentence_has: 停播|无法播出|播出中断
    network_down:
      when: {city: '全市', county: '全县|干线|主干'}
      sentence_has: ['有线|广电|电视', '中断|收不到|无法收看']
