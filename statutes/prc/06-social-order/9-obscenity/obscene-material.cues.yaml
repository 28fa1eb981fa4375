acts:
  - action: deal_in_obscene_material
    when: (?:传播|发[布送]|上传|转发|贩卖|出售|销售|兜售|售卖|复制|下载|拷贝|分享|播放)~~40(?:淫秽|黄色|色情)|(?:淫秽|黄色|色情)~~30(?:传播|发[布送]|上传|贩卖|出售|销售)
    account_has: 淫秽
    account_lacks: 卖淫|表演
    shows: {fault: intent}
    facts:
      pornographic: 淫秽
      for_profit:
        - 牟利|[获营盈]利|贩卖|出售|销售|[兜售]卖|兜售|收[取费]|的价格
        - {when: 免费|无偿|不以牟利为目的, is: false}
      sold: 贩卖|出售|销售|售卖|兜售
      copied: 复制|拷贝
      spread: 传播|发[布送表]|上传|转发|分享|共享|观看|浏览|链接|(?:建立|创建|组建)~30群|[给为]~8(?:下载|复制|拷贝)
      medium: {physical: '光[盘碟]|碟片|影碟', online: 网|微信|QQ|群|手机|视频|电脑}
      video_discs:
        - {when: '{number}[张盘本]~12[为系属是]于?淫秽', sentence_has: 鉴定, account_has: '光[盘碟]|碟片|影碟'}
        - {when: '{number}[张盘本]', account_has: '光[盘碟]|碟片|影碟'}
      video_files: {when: '{number}[个部段条件份]', sentence_has: '视频|影片|电影|影[像音]|文件', clause_lacks: 成员|群友|图片}
      other_files: {when: '{number}[张幅篇]|图片~4{number}[个份件]', sentence_has: 图片|照片|小说|文章}
      clicks: (?:点击|浏览|查看|访问|播放)~10{number}(?![0-9.百千万年月个部张时])
      illegal_gain: '{gained}'
      group_members: {when: '(?:成员|群友|人数)~8{number}|{number}[名人]', account_has: 群}
