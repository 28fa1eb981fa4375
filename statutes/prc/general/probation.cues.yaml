# Probation rests on the court's own judgment, so only remorse is read. The sentencing model proposes the rest.

actor:
  shows_remorse: 悔罪表现|真诚悔[罪过]
