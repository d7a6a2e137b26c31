"""Holds Rai-Net's bots. Each decides from its seat's view alone."""
