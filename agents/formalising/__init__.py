"""A legal text to `.law`: a model drafts, and the compiler, the gates and the cases send it back."""
