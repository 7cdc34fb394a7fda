"""A workspace's people, tokens, destinations and settings."""
