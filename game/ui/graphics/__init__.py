"""Loads, colours, caches and moves pictures."""
