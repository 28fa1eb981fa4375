"""The offences that a narrative may be about. They choose what a model is asked, and never what the kernel decides."""
