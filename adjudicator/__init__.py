"""Cases to rulings. `decide.py` is the way in."""
