"""What `lexhorn batch` is made of: the job, where it runs, and the output that survives a kill."""
