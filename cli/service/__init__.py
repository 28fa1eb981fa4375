"""What the HTTP server and the MCP server both offer: requests in, replies out, with no path or terminal."""
