"""Plays a duel of Wizard Poker: its state, its turns and the cards' effects."""
