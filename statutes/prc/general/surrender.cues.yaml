# Coming forward, confessing and helping against others.

words:
  borne_out: 属实|查实|证实|抓[获住到]|抓捕归案|擒获|侦破|破获|告破|落网
  informs: 检举|揭发|(?:举报|告发)了?(?:他人|另|一起)
  # A clause that opens with another person, and does not come to a defendant.
  another_does: (?<=[,;\n])(?:其?同案|其?同伙|{masked}(?![某省市县区])(?!~12其))(?:(?!{defendant}|被告人|陪同|带领)[^,;]){0,24}

actor:
  way_of_coming_forward:
    - when:
        brought_by_family: (?:亲属|家人|家属|父母?亲?|亲友)~4(?:陪同|带领|规劝)~20投案
        caught_on_the_way: 投案~2(?:途中|过程中)
        to_employer_or_community: 主动向~8(?:单位|领导|村委|纪委)~8交[代待]
        to_authorities: >-
          投案|自首|(?:主动|自动|自行)(?:到案|归案|(?:[到至去]|前[往来]|回到|联系)~16(?:{police}|大队|接受))|[便即就][去到]了?~4(?:派出所|公安局)~~12主动|
          (?:盘问|尚未掌握)~~12主动交[代待]|主动交[代待]~12未掌握|自己(?:走进|来到|前往|到)~12{police}|
          (?:主动)?向~8{police}~4主动?交[代待]|拨打110~~16(?:现场|原地)~2等|接~12电话后~6到案|电话(?:通知|传唤)~8(?:到案|[到至]~12{police})|
          (?:报警|报案)~~12(?:现场|原地|家中|医院)~2(?:等候|等待)
      clause_lacks: 劝~8投案|[想欲]~4投案|准备投案|同伙~6(?:向~6)?(?:投案|自首)|被害人~6(?:报警|报案)|证明|材料|认定为自首|{another_does}(?:投案|自首)
    - {when: 自首|投案, is: to_authorities, in: [defence, evidence], weak: true}
  confessed:
    - when: (?:并?未能?|没有|拒[不绝]|始终不|不肯|不能?)(?:主动|完全)?如实~2(?:供述|交[代待]|供认)|(?:拒[不绝]|不肯)(?:供述|供认|交[代待]|认罪|承认)|(?:始终|一直|矢口|均)~2否认|抵赖|翻供|避重就轻|(?:不肯|拒不|不予?)承认|(?:一再|故意|始终)隐瞒[了其自]~8(?:罪行|犯罪)|(?:没有|未)(?:供述|交[代待]|供认|承认)|(?:不具[有备]|不构成|没有|无)(?:自首[、或和及])?坦白
      is: false
      in: [account, argument, evidence, history]
      sentence_lacks: (?:[但,]后|经~8教育|随后|之后)~12如实(?:供述|交[代待])
    - {when: '如实~3(?:供述|供认|交[代待]|[陈讲]述|说明)|供认[不无]讳|坦白|自首|主动(?:供述|交[代待]|说明了)|(?:承认|交[代待]|供述|供认|坦[承陈言]|招[认供]|[讲说][明清出])[了自]~12(?:事实|罪行|经过|过程|行为)|(?:事实|罪行|经过)~4(?:交[代待]|供述)[清了]|供述(?:稳定|一致|属实)|[到归]案后即?认罪', in: [account, argument, evidence, history], clause_lacks: '{another_does}(?:如实|自首|供|交[代待]|承认)|的同[伙案]~10自首'}
    # To admit the facts in court makes an earlier confession likely, and does not prove it.
    - when: 自愿认罪|认罪认罚|表示认罪|认罪态度|当庭认罪|(?:无|没有|不持|未提出?|不表)异议|予以供认|如实~3(?:供述|交代)|坦白|自首|供述|供认|认可~12事实
      in: [account, argument, evidence, defence]
      clause_lacks: '{another_does}(?:如实|自首|供|认罪)'
      weak: true
  merit_deed:
    when:
      helped_capture: (?:协助|带[领着]|领着|配合|帮助{police})~24(?:抓[获捕到住]|[捕擒]获)|经{defendant}指认~~16(?:同案|[在逃]犯|嫌疑人)~4抓获|(?:协助|指认|配合|带领)下~~30抓获|(?:规劝|劝说)~16(?:在逃|同案|嫌疑人)~8投案|按~2{police}~4(?:安排|要求)~~24约~~24抓获
      exposed_crime: '{informs}~~40{borne_out}|[属查]实~~12{informs}'
      gave_lead: 提供~16(?:线索|藏[身匿]|下落|行踪|住址~8逃犯)~~30{borne_out}
      stopped_crime: 阻止了?他人~6犯罪
    clause_lacks: 群众|被害人|将被告人{defendant}抓获(?<!另)
  meritorious_service: (?:[有系属]于?|构成|认定为?|案后)(?:一般|重大)?立功|立功(?:表现|情节|行为)
  major_meritorious_service: (?:[有系属]于?|构成)重大立功
  merit_verified: (?:{informs}|提供~16(?:线索|藏[身匿]|下落|行踪|住址~8逃犯))~~40{borne_out}|[属查]实~~12{informs}
