"""A network that learns Rai-Net by self-play. docs/training.md gives the method."""
