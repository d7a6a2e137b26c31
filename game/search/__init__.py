"""Provides search methods that any game's bot can use. It knows no game."""
