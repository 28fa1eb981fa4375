"""The fast path: rulings on settled cases, which share what like cases have in common."""
