"""What people do in a chat: taps, messages and commands."""
