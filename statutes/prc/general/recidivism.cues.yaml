# Earlier convictions. They are read only from what the narrative gives as the defendant's record.

words:
  a_relative: '{defendant}的(?:[父母哥姐弟妹]|妻子|丈夫|儿子|女儿|朋友|同伙)'
  recidivist: (?:[系是属为]于?|构成|具有)累犯|(?:有期徒刑|刑罚|前罪)~8(?:执行完毕|释放)~4(?:五|5)年[之以]?内~6犯|(?:刑满释放|出狱)~4(?:(?:五|5)年[之以]?内|[不未]满(?:五|5)年)~6犯
  set_free: 释放|获释|刑满|假释期满|执行完毕|出狱|服刑完毕|(?<!缓刑)(?<!考验)期满
  jailed: (?:判处?|处以?)了?~2(?:有期徒刑|无期徒刑|死刑)|获刑|判过?刑|入狱|服过?刑|坐过?牢|所判有期徒刑

actor:
  prior_sentence:
    - when:
        imprisonment: '{jailed}(?![^;]{0,30}缓刑)'
        suspended: 缓刑
        below_imprisonment: 判处?~2(?:拘役|管制)|单处罚金
      in: history
      of: subject
    - {when: 刑满释放|出狱, is: imprisonment, in: history, of: subject, account_lacks: 拘役}
    - {when: '{recidivist}', is: imprisonment, in: [account, argument, evidence, history], sentence_lacks: 撤回, clause_lacks: '{a_relative}'}
  prior_released_on:
    - when: '{date}~12{set_free}'
      in: history
      of: subject
      take: latest
      sentence_lacks: 拘役|拘留|戒毒|劳动教养|交通肇事|过失|未成年
    - when: '{jailed}(?:(?!拘役|拘留|戒毒|教养|缓刑)[^;]){0,80}?{date}~12{set_free}'
      in: history
      of: subject
      take: latest
      sentence_lacks: 交通肇事|过失|未成年
    # Someone at large to offend again was released between the sentence and the act.
    - when: '{date}~~50(?:判处?~2有期徒刑|获刑)'
      in: history
      of: subject
      take: since
      sentence_lacks: 缓刑|释放|未执行|监外执行|交通肇事|过失|未成年
      account_lacks: 尚?未执行|监外执行|服刑期间
  earlier_sentence_running:
    when:
      on_probation: 缓刑(?:考验)?期[内间限]
      on_parole: 假释(?:考验)?期[内间]
      being_served: 监外执行|尚?未执行|服刑期间|执行完毕以?前
    in: [account, argument, history]
    sentence_lacks: 拘留|民事|判决~4义务

actions:
  any:
    within_five_years_of_release:
      {when: '{recidivist}', in: [account, argument, evidence, history], of: named, anywhere: true, sentence_lacks: 撤回, clause_lacks: '{a_relative}'}
