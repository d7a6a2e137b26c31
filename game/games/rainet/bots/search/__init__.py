"""Searches ahead in Rai-Net, on a board of its own that is quick to copy."""
