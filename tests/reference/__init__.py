"""An executable specification. It shares no code with the kernel, and tries every reading one by one."""
