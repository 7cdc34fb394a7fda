"""The commands that run a server or look after its store."""
