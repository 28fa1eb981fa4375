"""Claims between parties: what a defendant owes, worked out exactly from the effects that hold."""
