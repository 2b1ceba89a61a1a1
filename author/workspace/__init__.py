"""What the studio and the MCP server share: a folder of rooms, and access control over HTTP."""
