"""What every part of the relay works with: its settings, clock, keys and signals."""
