"""Moves bytes between computers and finds tables nearby. Knows no game."""
