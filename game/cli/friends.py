"""Defines the command that prints the record against each friend."""

import sys
from contextlib import closing

from game.screens.base import plain_text_view, rivalry_text
from game.store import Store


def friends() -> None:
    """Show your record against each friend."""
    with closing(Store()) as store:
        played = [friend for friend in store.rivalries.friends() if friend.by_game]
        for friend in played:
            lines = rivalry_text.details(store.rivalries.rivalry(friend), friend.name)
            plain_text_view.show(friend.name, *(f"  {line}" for line in lines))
        for problem in store.problems():
            print(problem, file=sys.stderr)
    if not played:
        print("You have no record against a friend yet. To begin one: facedown host GAME")
