"""Trains the networks of Presidents by self-play."""
