actions:
  misuse_network:
    set_up_site_or_group: (?:[设建创]立|[组创搭]建|制作|开设|架设)~24(?:网站|网页|群)|建群
    published: 群发|发[布送帖]|推送|散[布发]|转发|张贴
    posed_as_authority: (?:[仿假]冒|冒充|[假仿]的?)~12(?:检察院|公安|法院|政府|银行|国家机关)~12网[站页]
    sites: '网站~6{number}个|{number}个~8网站'
    groups: '群组?~4{number}个|{number}个~6群'
    own_group_members: '群~4(?:成员|人数)~10{number}[人名个]'
    posts: '(?:帖子|信息|广告|消息)~8{number}条|发[布帖]~12{number}条'
    accounts_reached:
      - '向~4{number}[个名]~6(?:账[号户]|用户|号码|好友)'
      # A text message goes to one number.
      - '短信~10{number}条|{number}条~8短信'
    group_members_reached: '群~4(?:成员|人数)~10{number}[人名个]'
    illegal_gain: '{online_takings}'
