"""What the installers share: editing an agent's settings, undoing the edits and checking the result."""
