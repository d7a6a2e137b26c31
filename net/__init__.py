"""Moves bytes between computers and finds tables nearby. It knows no game."""
