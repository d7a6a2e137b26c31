"""Searches for strong Wizard Poker decks, and fits the cards' figures against them."""
