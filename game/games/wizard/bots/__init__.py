"""Holds the bots of Wizard Poker. Each decides from its seat's view alone."""
