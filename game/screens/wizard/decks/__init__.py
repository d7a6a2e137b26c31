"""Lets a player choose, store and build decks."""
