words:
  a_room: 房[间屋]|场所|包[间厢]|[隔里单]间|出租[屋房]|公寓|店

actions:
  sell_or_buy_sex:
    disease: {when: {hiv: 艾滋|HIV, syphilis: 梅毒, gonorrhoea: 淋病|淋球菌}, in: [account, argument, history]}
  procure_prostitution:
    hosted: >-
      容留|提供~4(?:场[所地]|房间)|{a_room}~8(?:[提租]?供|[租借]?给)|(?:允许|收留|容许|默许|放任)~20{sex_trade}|
      在(?:其|自己|(?:被告人)?{defendant})~12{a_room}[内里中]?~12卖淫|[台床]位?费|床铺钱
    introduced: 介绍|招嫖|安排|联系|招揽|拉客|撮合|牵线|[叫找]来~8(?:{prostitutes}|客人)|[乘嫖]客[拉带送][到至]|推荐~4(?:色情|性)服务
    lured: 引诱|(?:诱[使骗惑]|劝[说诱]|怂恿)~~30卖过?淫

acts:
  - action: procure_prostitution
    when: (?:容留|介绍|引诱|提供~4场所|安排|联系)~~60(?:卖淫|性交易|性服务|嫖娼)|招嫖
    shows: {fault: intent}
  - action: procure_prostitution
    when: >-
      (?:牵线|撮合|默许|劝说|[叫找]来)~24卖淫|[隔里单房]间~4给~16(?:接客|卖淫|性交易)|
      [乘嫖]客[拉带送][到至]~8(?:卖淫|失足)
    sentence_lacks: 报警|举报|不知
    shows: {fault: intent}
