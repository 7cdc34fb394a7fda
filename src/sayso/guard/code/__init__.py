"""Reads code in Python, JavaScript and languages like them, for the calls that act like shell commands."""
