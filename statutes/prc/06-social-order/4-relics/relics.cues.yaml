words:
  grade_three: 三级(?:珍贵)?文物
  higher_grade: '[一二]级(?:珍贵)?文物'

actions:
  resell_relics:
    grade_three_relics:
      - '{grade_three}[有共计为]{0,2}{number}[件枚个套]|{number}[件枚个套][均为系属是于国家]{0,5}{grade_three}'
      - {when: '{grade_three}|珍贵文物', is: {min: 1}, account_lacks: '{higher_grade}'}
    higher_grade_relics:
      - '{higher_grade}[有共计为]{0,2}{number}[件枚个套]|{number}[件枚个套][均为系属是于国家]{0,5}{higher_grade}'
      - {when: '{higher_grade}', is: {min: 1}}
    ordinary_relics: 一般文物[有共计为]{0,2}{number}[件枚个套]|{number}[件枚个套][^,:;、0-9级]{0,8}?一般文物
    turnover:
      - (?:交易|成交|销售)~4[额价款]~6{figure}
      - '{figure}~8(?:卖[给出予]|出售|转[卖手]|成交|收购|购[买得进]|买[下进])|(?:得款|卖得)~6{figure}'
