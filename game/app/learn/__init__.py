"""Teaches a game, by lessons and by rule pages."""
