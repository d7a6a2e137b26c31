"""Holds the bots of BoB9. Each decides from its seat's view alone."""
