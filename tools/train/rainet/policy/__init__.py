"""The trained network as a player. It needs numpy, and never PyTorch."""
