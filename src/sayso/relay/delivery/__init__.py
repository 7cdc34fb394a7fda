"""Sending wakes to their destinations, and keeping the cards up to date."""
