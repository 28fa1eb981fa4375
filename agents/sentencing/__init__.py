"""A sentence from the kernel's findings, by a model fitted on what courts gave."""
