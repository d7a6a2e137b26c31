"""Draws panels, and holds the controls that a player presses or types in."""
