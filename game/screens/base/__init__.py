"""Holds what every game's screen builds on."""
