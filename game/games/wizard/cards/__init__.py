"""Defines Wizard Poker's cards, and the decks that can be made of them."""
