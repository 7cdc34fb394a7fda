"""`sayso-hook`, the program that a coding agent runs."""
