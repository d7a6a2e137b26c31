"""Remembers for the player: their guesses at the enemy's cards, and the setups that they keep."""
