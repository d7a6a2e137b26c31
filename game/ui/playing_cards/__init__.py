"""Draws playing cards: their pictures, how a hand lies, and how they move."""
