actions:
  evade_tax:
    means: {false_return: '虚假的?~2申报|隐[瞒匿]~8收入|少列|多列|做假账', no_return: '[不未]~4申报'}
    tax_evaded: {when: '(?:[偷逃]税|逃避缴纳|少缴)~12{figure}', take: sum}
    evaded_share: 占~12应[纳缴]~24{figure}
