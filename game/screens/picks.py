"""What the games that make a move from several presses have in common."""


class BadPick(Exception):
    """A press leads nowhere. The message says what would."""
