"""Runs a table's scenes for one phone, in a process with no window."""
