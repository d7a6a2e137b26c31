"""Runs a live game. Only the table knows the truth; windows, terminals and bots get views."""
