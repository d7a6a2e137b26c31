"""Choosing, keeping and building decks."""
