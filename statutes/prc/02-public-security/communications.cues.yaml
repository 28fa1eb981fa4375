actions:
  damage_telecom_facility:
    users_cut_off: '{number}[个名户人位部]?~6(?:用户|通话|手机)|(?:用户|影响)~8{number}[个名户人]'
    outage: (?:中断|影响|阻断)~16{figure}
