"""A gated debate of the disputes that can change a ruling. `hearing.debate` is the way in."""
