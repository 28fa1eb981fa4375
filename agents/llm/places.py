"""Where a model can be named, other than by a flag. A command that finds none of these loads no more of this folder."""

FILE_NAME = "lexhorn.toml"
FILE_VARIABLE = "LEXHORN_CONFIG"
SETTING_VARIABLES = ("LEXHORN_MODEL", "LEXHORN_API_BASE")
# How the names of the variables begin.
VARIABLES = (FILE_VARIABLE, *SETTING_VARIABLES)
