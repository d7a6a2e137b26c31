"""Holds the bots of Callbreak. Each decides from its seat's view alone."""
