"""`sayso mcp gate`: stands between a host and a stdio MCP server, and holds the calls that need a person.

It passes lines on as bytes. The SDK is not used, as its models would drop or refuse what they do not know.
"""
