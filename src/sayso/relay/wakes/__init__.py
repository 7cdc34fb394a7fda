"""Asking, waiting, answering, and everything else that changes or reads a wake."""
