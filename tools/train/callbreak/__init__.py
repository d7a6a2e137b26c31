"""Trains the networks of Callbreak's `hard` and `expert` by self-play."""
