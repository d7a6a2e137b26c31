"""Defines the error that a screen's input raises."""


class BadPick(Exception):
    """Reports a press that leads to no move. Its message tells the player what would."""
