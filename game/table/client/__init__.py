"""Connects a window or a terminal to a table, on this computer or another."""
