words:
  being_enforced: 强制执行|执行(?:通知|程序|裁定|期间|过程|人员|法官|中|款)|(?:申请|立案)执行|被执行|报告财产|限制~2消费|失信|司法拘留

actions:
  dispose_of_seized_property:
    seizure: {sealed: 查封|封条, impounded: 扣押, frozen: 冻结}
    method:
      sell: 变卖|[出销]售|[转出]卖|卖[给掉出]|转让
      move: 转移|[运拉搬开拖][走出离]|[取转][走出]|抵[押债偿]给
      hide: 隐[藏匿]|藏匿
      destroy: 毁[损坏]|[损烧拆]毁

acts:
  - action: refuse_judgment
    when: 拒不(?:执行|履行)|逃避执行|未~4履行~16(?:义务|判决|裁定)
    account_has: ['判决|裁定|调解书', 强制执行|执行通知|执行程序|申请执行|被执行]
    displaces: [defraud, contract_fraud, withhold_wages]
    shows: {fault: intent, refused: true}
    facts:
      # Only a judgment in effect is enforced.
      judgment_in_effect: {when: '生效|法律效力|终审|{being_enforced}', in: [account, argument, history]}
      bound_to_perform:
        when: >-
          被执行人|执行通知|义务人|报告财产|限制~2消费|失信|(?:判[决令处]|被判|裁定|调解|责令)~~40(?:[偿归返退]还|[支给]付|赔[偿付]|清偿|腾|交[出付]|[搬迁][出离]|连带|履行)|
          (?:裁定|申请)~6强制执行
        in: [account, argument, history]
      able_to_perform: >-
        有~10能力|存款|收[取到入款益]|领[取到]|转[移让]|出售|[变转]卖|卖[给掉]|名下|得款|获得~16[款金]|[补赔]偿款|租金|工资|流水|消费|购[买置]|
        拒不~2(?:[腾搬迁]|交[出付还])|(?:仍|继续|依然)~4(?:占[有用着据]|居住)
      enforcement_defeated: >-
        (?:不能|未能|无法|难以|得不到)~6(?:执[行结]|履行|实现)|未将~16用于履行|未用于~4(?:履行|偿还|清偿)|挪作他用|终结~4执行|中止执行|分文未|
        (?:至今|至案发|截[至止]~12|仍|一直)~4(?:未|没有|不)~4(?:履行|执行|[偿归]还|清偿|[支给]付|[腾搬迁])
      disposed_of_assets: >-
        转[移让]|隐[藏匿]|藏匿|[变转]卖|出售|卖[给掉]|挪作他用|赠[与予送给]|过户|挥霍|[转打存汇][入至到给]~12(?:账户|银行卡|名下)|取[现出走空]|
        [款金钱]~12用于~8(?:其他|个人|购|偿还|归还)
      hid_means_or_overspent: >-
        虚假~2[申报][报告]|(?:未|没有|不)~8(?:申报|报告)|拒绝~2(?:报告|申报)|隐瞒~6(?:财产|收入)|高消费|违反~6消费|限制~2消费令?~~40(?:飞机|高铁|旅游|酒店)
      fined_or_detained: {when: '罚款|司法拘留|(?<!刑事)拘留{a_number}[日天]', in: [account, history]}
      kept_thing_or_premises: >-
        (?:拒不|拒绝|仍不|仍未|未按~4)~2(?:腾[退出空房让]|[搬迁][出离迁走]|交[出付还]|退出)|(?:仍|继续|依然)~4(?:占[有用着据]|强占)
      refused_to_assist: 协助执行通知~~60(?:拒不|仍|擅自|私自)
      sham_proceedings: 虚假的?(?:诉讼|仲裁)|(?:虚构|伪造|虚假)~12(?:借[款条]|欠条|债[务权])~~16(?:起诉|诉讼|仲裁)
      attacked_officers: (?:殴打|围攻|[打咬抓]伤)~6(?:执行|法院|法警|法官)
      subsistence_award: '[赡抚扶]养费|抚恤金|医疗费|劳动报酬'
      serious: 情节严重
