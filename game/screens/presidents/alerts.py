"""Finds what is tense in Presidents: the last round, and a player with one card left."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from game.games.presidents.view import PresidentsView
from game.screens.base.alerts import LAST_CARD, LAST_ROUND, Alert
from game.screens.presidents import layout


def alerts(view: PresidentsView, seat_panels: Sequence[Rect]) -> Iterator[Alert]:
    if view.round == view.round_count and (view.round > 1 or view.is_last_round):
        line = "The highest total after this round wins."
        yield Alert(LAST_ROUND, None, "Last round", layout.LAST_ROUND_TAG, [layout.ROUND], line)
    for seat, panel in enumerate(seat_panels):
        if view.hand_sizes[seat] == 1 and sum(map(bool, view.hand_sizes)) > 1:
            yield Alert(
                LAST_CARD,
                seat,
                "Last card",
                layout.last_card_tag(panel),
                [layout.card_count(panel)],
            )
