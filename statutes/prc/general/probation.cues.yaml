# Probation rests on the court's own judgment. Making amends only raises the question, so these claims are weak.

words:
  amends: (?:取得|获得|得到)了?~20谅解|(?:表示|予以)了?~2谅解|退[赃赔缴]|(?:适合|符合|同意|建议)~10(?:社区矫正|缓刑)

actor:
  shows_remorse: ['悔罪表现|真诚悔[罪过]', {when: '{amends}', weak: true}]
  light_enough_for_probation: {when: '{amends}', weak: true, account_lacks: 毒品|强奸|性关系}
  no_risk_of_reoffending: {when: '{amends}', weak: true}
  no_harm_to_community: {when: '{amends}', weak: true}
