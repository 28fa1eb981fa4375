actions:
  disturb_social_order, storm_state_organ:
    took_active_part: 积极参[与加]|组织|带领|煽动|纠集|召集|带头
