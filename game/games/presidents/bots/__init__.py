"""Holds the bots of Presidents. Each decides from its seat's view alone."""
