"""The queries, with a file for each noun. Each runs on both engines."""
