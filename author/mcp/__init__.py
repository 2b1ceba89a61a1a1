"""Servers for the Model Context Protocol. Only `escape-author mcp` loads them, and the SDK."""
