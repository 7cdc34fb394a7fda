"""Copies of what a command is about to destroy, and putting them back.

The hook takes a snapshot while an agent waits, so all but `restore` and `projects` import little.
"""
