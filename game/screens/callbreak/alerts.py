"""Finds what is tense in Callbreak: the last deal, and a bid that needs every trick left."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from game.games.callbreak.position import TRICKS
from game.games.callbreak.view import CallbreakView
from game.screens.base.alerts import LAST_CARD, LAST_ROUND, Alert
from game.screens.callbreak import layout

LAST_DEAL = LAST_ROUND._replace(headline="LAST DEAL")


def alerts(view: CallbreakView, seat_panels: Sequence[Rect]) -> Iterator[Alert]:
    if view.deal == view.deal_count and (view.deal > 1 or view.is_last_round):
        line = "The highest total after this deal wins."
        yield Alert(LAST_DEAL, None, "Last deal", layout.LAST_DEAL_TAG, [layout.SCORES], line)
    left = TRICKS - len(view.tricks)
    for seat, (panel, bid) in enumerate(zip(seat_panels, view.bids, strict=True)):
        if view.phase == "play" and bid and 0 < left == bid - view.won[seat]:
            tag = "Needs the last trick" if left == 1 else "Needs all the tricks"
            yield Alert(LAST_CARD, seat, tag, layout.alert_tag(panel), [layout.bid_progress(panel)])
