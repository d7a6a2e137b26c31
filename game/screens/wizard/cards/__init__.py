"""Draws the faces of cards, and works out where they lie."""
