actions:
  supply_travel_papers:
    papers: '(?:护照|签[证注]|通行证|海员证|[卖售]出)~6{number}[本份张个]|{number}[本份张]~8(?:护照|签[证注]|通行证|海员证)'
