"""Where two packs, or two days of one pack, decide differently. `search.py` leads."""
