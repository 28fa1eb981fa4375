"""`lexhorn serve`: the HTTP API under /v1, and the web page."""
