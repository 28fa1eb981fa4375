"""Language models read a narrative as a prosecutor, a defence attorney and a neutral formaliser."""
