"""`sayso service`: the server as a user's own service, under systemd or launchd."""
