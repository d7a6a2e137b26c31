"""Tells from finished deals which seats play by rules of thumb.

By a deal's last tricks, nearly every hand has been seen. So each card can be compared with what a
simple player would have chosen, and with what the networks would. Where these differ, it is a clue.
"""

from collections.abc import Iterable
from functools import lru_cache
from random import Random

import numpy as np

from game.core.cards import Card
from game.games.callbreak.bots import simple_play
from game.games.callbreak.bots.card_arrays import Array, lowest_of_runs
from game.games.callbreak.bots.card_policy import best_cards
from game.games.callbreak.bots.deal_batch import STRANGER, DealBatch
from game.games.callbreak.bots.network import trained
from game.games.callbreak.bots.replay import before_play, cards_played
from game.games.callbreak.hidden_cards import KnownCards
from game.games.callbreak.position import PLAYERS
from game.games.callbreak.view import USUAL_DEALS, CallbreakView

LAST_TRICKS = 2
"""A view from earlier in a deal leaves too much of the hands to guess."""
FOR_THE_SIMPLE_CARD, FOR_THE_NETWORKS_CARD, FOR_ANOTHER_CARD = 1.2, -2.0, -1.4
"""What each clue adds to the log odds that a seat is simple."""


def simplicities(seat: int, earlier: Iterable[CallbreakView]) -> Array:
    """Returns each seat's simplicity, from one seat's last views of earlier deals."""
    if not (clues := [_evidence(view) for view in earlier if len(view.hand) <= LAST_TRICKS]):
        return np.full(PLAYERS, STRANGER)
    chances: Array = (1 + np.tanh(np.sum(clues, axis=0) / 2)) / 2
    chances[seat] = 0
    return chances


@lru_cache(maxsize=32)
def _evidence(view: CallbreakView) -> tuple[float, ...]:
    hands, evidence = KnownCards(view).possible_hands(Random(0)), [0.0] * PLAYERS
    deal = before_play(view, hands, [0] * PLAYERS, USUAL_DEALS - 1)
    for card in cards_played(view):
        if deal.turn[0] != view.seat and int(deal.playable()[0]).bit_count() > 1:
            evidence[deal.turn[0]] += _clue(deal, card)
        deal.play(np.array([card]))
    return tuple(evidence)


def _clue(deal: DealBatch, card: Card) -> float:
    # Cards with no unseen one between them count as the same.
    runs = int(lowest_of_runs(deal.hand(), deal.unseen())[0])
    played, simple, best = (
        (runs & (2 << int(each)) - 1).bit_length()
        for each in (card, simple_play.played(deal)[0], best_cards(deal, trained())[0])
    )
    if played == simple:
        return FOR_THE_SIMPLE_CARD * (simple != best)
    return FOR_THE_NETWORKS_CARD if played == best else FOR_ANOTHER_CARD
