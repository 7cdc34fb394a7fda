"""The coding agents that Sayso can be installed into."""
