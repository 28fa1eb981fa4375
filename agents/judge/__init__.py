"""A ruling to a draft judgment, by a model that the kernel checks or by a template."""
