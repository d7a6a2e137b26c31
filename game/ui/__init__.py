"""Provides the window, its input and its widgets. Nothing here knows a game."""
