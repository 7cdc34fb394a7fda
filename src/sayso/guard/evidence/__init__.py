"""Checks that decide whether a matching command is dangerous: on files, git state, queries and requests."""
