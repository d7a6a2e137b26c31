"""Keeps a bot's last view of each round of a game, since a view shows only the round in play."""

from typing import Generic

from game.core.rules import ViewT


class EarlierRounds(Generic[ViewT]):
    """Holds views of the latest rounds. After a gap, as on Continue, it simply has fewer."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._views: dict[int, ViewT] = {}

    def note(self, number: int, view: ViewT) -> None:
        """Takes a view of a round, and forgets any later round, which must have been undone."""
        self._views = self._before(number, view) | {number: view}

    def before(self, number: int, view: ViewT) -> list[ViewT]:
        """Returns, oldest first, the views that this view's seat had before this round."""
        return list(self._before(number, view).values())

    def forget(self) -> None:
        self._views = {}

    def _before(self, number: int, view: ViewT) -> dict[int, ViewT]:
        return {
            earlier: seen
            for earlier, seen in self._views.items()
            if 0 < number - earlier <= self._most and seen.seat == view.seat
        }
