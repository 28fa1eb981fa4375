actions:
  take_bribe_as_unit:
    for_unit: 被告单位|单位~8(?:账外|开支|名义)|小金库|科室|全体职工|集体(?:研究|决定)
    off_book_kickback: 回扣|手续费|返[点利]
    for_giver_benefit: '{favours}|推广'
