words:
  obscene: 淫秽|黄色~2(?:视频|影片|录像|图片)|黄片|色情(?:视频|影片|电影|图片)
  sells_copies: '[贩售兜转倒叫]卖|出售|销售|兜售|卖[给出]|批发'

acts:
  - action: deal_in_obscene_material
    when: >-
      (?:传播|发[布送]|上传|转发|贩卖|出售|销售|兜售|售卖|复制|下载|拷贝|分享|播放|链接)~~40(?:淫秽|黄色|色情)|
      (?:淫秽|黄色|色情)~~30(?:传播|发[布送]|上传|贩卖|出售|销售|链接)|[群往]~4[里内中]发~4{obscene}
    account_has: '{obscene}'
    account_lacks: 卖淫|表演|均~~16不属于?淫秽
    shows: {fault: intent}
    facts:
      pornographic: '{obscene}'
      for_profit:
        - 牟[利取]|[获营盈谋]利|{sells_copies}|收[取费款]|[得赃]款|的价格|会员?费|付费|充值|赚[取钱]|广告费|违法所得
        - {when: '免费|无偿|不以牟利为目的|分文未取|[没未]有?收[取过]?(?:钱|~2费)', is: false}
      made: 制作|拍摄|[录摄]制|撰写
      sold: '{sells_copies}'
      copied: 复制|拷[贝入到]|翻刻|刻录|[给为帮]~12下载
      spread: 传播|发[布送表]|上传|转发|分享|共享|观看|浏览|点播|链接|发[到至在给]|[里内中]发|(?:建立|创建|组建)~30群|[给为]~8(?:下载|复制|拷贝)
      medium: {physical: '光[盘碟]|碟片|影碟|书[籍刊]|画册', online: 网|微信|QQ|群|手机|视频|电脑}
      video_discs:
        - {when: '{number}[张盘本]~12[为系属是]于?淫秽', sentence_has: 鉴定, account_has: '光[盘碟]|碟片|影碟'}
        - {when: '{number}[张盘本]', account_has: '光[盘碟]|碟片|影碟'}
      books: {when: '{number}[本册]', account_has: '书[籍刊]|画册|小说', account_lacks: '光[盘碟]|碟片|影碟'}
      video_files:
        # Of those that were found, only those that the appraisal names count.
        - {when: '{number}[个部段条]~8[为系属是]于?淫秽', sentence_has: [鉴定, 视频|影片], clause_lacks: 图片}
        - when: '{number}[个部段条件份]'
          sentence_has: 视频|影片|电影|影[像音]|文件|[黄秽]片
          clause_lacks: 成员|群友|图片|会员|账号
        - 视频(?:文件)?[共计有]{0,2}{number}[个部段条]|{number}[个部段条](?:淫秽)?视频
      other_files: {when: '{number}[张幅篇]|图片~4{number}[个份件]', sentence_has: 图片|照片|小说|文章}
      clicks: (?:点击|浏览|查看|访问|播放)~10{number}(?![0-9.百千万年月个部张时])
      members: 会员[数量人共有达计为约]{0,4}{number}[人名个]|{number}[名个](?:注册)?会员
      illegal_gain: '{gained}'
      group_members: {when: '(?:成员|群友|人数)~8{number}|{number}[名人]', account_has: 群}
