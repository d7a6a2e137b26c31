"""Keeps the owner's record against each friend, which is built from the stored games."""
