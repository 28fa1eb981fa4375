actions:
  evade_tax:
    means: {false_return: '虚假的?~2申报|隐[瞒匿]~8收入|少列|多列|做假账', no_return: '[不未]~4申报'}
    tax_evaded: {when: '(?:[偷逃]税|逃避缴纳|少缴)~12{figure}', take: sum}
    evaded_share:
      - {when: '占~12应[纳缴]~24(?<![0-9.])(?:[3-9][0-9]|100)(?:\.[0-9]{1,2})?%', is: {min: 30%}}
      - {when: '占~12应[纳缴]~24(?<![0-9.])[12][0-9](?:\.[0-9]{1,2})?%', is: {min: 10%, under: 30%}}
