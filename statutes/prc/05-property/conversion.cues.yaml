words:
  # No text held gives a figure for these offences. A told sum of five digits is taken for a large one.
  five_digits: >-
    (?<![0-9.])(?:[1-9][0-9]{0,3}(?:\.[0-9]{1,6})?余?万|[1-9][0-9]{1,4}[,_]?[0-9]{3}(?:\.[0-9]{1,2})?余?元|
    [一二两三四五六七八九十][十百]?[一二三四五六七八九]?多?万)

actions:
  keep_entrusted_property:
    held_as:
      forgotten: 遗忘|遗落|忘在|落在
      buried: 埋藏
      entrusted: 保管|存管|代[为卖收管销]|委托|受~8[所之]托|寄[存放]|存放|借用|交由
    large: ['数额较大', {when: '{five_digits}', clause_lacks: '已~4[还退]|赔偿|诉讼费'}]
    huge: 数额巨大
