"""Values the moves of one view: at a glance, by the networks, or by playing them out on guesses."""

from collections.abc import Iterable, Sequence
from random import Random

import numpy as np

from game.core.cards import SUITS
from game.games.callbreak.bots import simple_play, standings
from game.games.callbreak.bots.beliefs import guesses
from game.games.callbreak.bots.bidding import declarations
from game.games.callbreak.bots.card_arrays import Array
from game.games.callbreak.bots.card_policy import best_cards, card_choices, forced_cards
from game.games.callbreak.bots.deal_batch import BIDDING, END, PLAY, DealBatch
from game.games.callbreak.bots.network import Networks, trained
from game.games.callbreak.bots.replay import replayed
from game.games.callbreak.bots.standings import POINT_WORTH, TRICK_WORTH, UNPLAYED
from game.games.callbreak.bots.styles import simplicities
from game.games.callbreak.moves import Move, TrickBid, TrumpCall, Word
from game.games.callbreak.position import PLAYERS
from game.games.callbreak.view import CallbreakView

POINTS_PER_LOGIT = 0.03
"""About the bonus for mixed play in training, which sets how far apart the logits lie."""
GLANCE_ERROR = 0.3
"""How many points the networks are taken to be out by, when they compare two moves."""
LAST_BID_ERROR = 1.0
"""The forecast knows only the rivals' mean points, but in the last deal the exact ones decide."""


class Decision:
    """Holds the deal as the seat whose turn it is sees it, and the state of the game around it."""

    def __init__(
        self,
        view: CallbreakView,
        totals: Sequence[float],
        deals_left: int,
        earlier: Iterable[CallbreakView] = (),
    ) -> None:
        """`earlier` has the seat's last view of some earlier deals, to judge its rivals by."""
        self.view = view
        self.seat = view.to_act[0]
        self.deal = replayed(view, totals, deals_left)
        self.deal.simplicity[0] = simplicities(self.seat, earlier)
        self.is_last_bid = view.phase == "bid" and not deals_left
        self.networks = trained()

    def glance(self, edge: float = 0) -> dict[Move, float]:
        """Returns the sensible moves, each with its value in points against the best.

        A bidder expects `edge` more tricks than the networks win against themselves.
        """
        deal, networks = self.deal, self.networks
        moves: list[Move]
        if deal.step < PLAY:
            rated = declarations(deal, networks, edge if deal.step >= BIDDING else 0)
            values = rated.sensible_values(deal)[0]
            amounts = np.flatnonzero(np.isfinite(values))
            moves = [self._declaration(SUITS[rated.suits[0]], int(amount)) for amount in amounts]
            values = values[amounts]
        else:
            cards, open_rows = forced_cards(deal)
            if not len(open_rows):
                return {int(cards[0]): 0.0}
            choices = card_choices(deal)
            moves, values = choices.cards.tolist(), POINTS_PER_LOGIT * choices.logits(networks)
        return dict(zip(moves, (values - values.max()).tolist(), strict=True))

    def second_look(self, glance: dict[Move, float], rng: Random, count: int) -> dict[Move, float]:
        """Corrects the values by playouts, trusting these as far as they agree with each other."""
        first = np.array(list(glance.values()))
        ended = self._play_out(list(glance), rng, count)
        points = ended.points() + TRICK_WORTH * ended.won
        lead = (PLAYERS * points[:, self.seat] - points.sum(axis=1)) / (PLAYERS - 1)
        worth = (self._win_chances(ended) + POINT_WORTH * lead).reshape(-1, count)
        gaps = (worth - worth[first.argmax()]) / self._point_worth()
        error = LAST_BID_ERROR if self.is_last_bid else GLANCE_ERROR
        trust = error**2 / (error**2 + gaps.var(axis=1) / count)
        values = first + trust * (gaps.mean(axis=1) - first)
        return dict(zip(glance, values.tolist(), strict=True))

    def win_chances(self, moves: Sequence[Move], rng: Random, count: int) -> list[float]:
        """Returns the chance to win the game after each legal move, all on the same guesses."""
        chances = self._win_chances(self._play_out(moves, rng, count))
        return list(map(float, chances.reshape(-1, count).mean(axis=1)))

    def _declaration(self, suit: str, amount: int) -> Move:
        if self.deal.step >= BIDDING:
            return TrickBid(amount)
        return TrumpCall(suit, amount) if amount else Word.PASS

    def _play_out(self, moves: Sequence[Move], rng: Random, count: int) -> DealBatch:
        """Returns finished deals: the first move on every guess, then the second, and so on."""
        guessed = guesses(self.deal, self.view, self.networks, rng, count)
        generator, rows = np.random.default_rng(rng.getrandbits(64)), np.arange(count)
        is_simple = guessed.simplicity > (rows[:, None] + 0.5) / count
        is_simple[:, self.seat] = False
        batch = guessed.take(rows := np.tile(rows, len(moves)))
        if batch.step < PLAY:
            batch.declare(*np.repeat(list(map(_suit_and_amount, moves)), count, axis=0).T)
        else:
            batch.play(np.repeat(np.array(moves), count))
        finish(batch, is_simple[rows], self.networks, generator)
        return batch

    def _win_chances(self, ended: DealBatch) -> Array:
        # Rounded to tenths, so that a tie is seen as one.
        totals = (ended.totals + ended.points()).round(1)
        return standings.win_chances(totals, ended.deals_left)[:, self.seat]

    def _point_worth(self) -> Array:
        deal = self.deal
        chances = standings.win_chances(deal.likely_totals(), deal.deals_left + UNPLAYED)
        return standings.point_worth(chances[:, self.seat], deal.deals_left)


def finish(
    batch: DealBatch, is_simple: Array, networks: Networks, rng: np.random.Generator
) -> None:
    """Plays deals to their end. Each seat moves from its own view, simply or by the networks."""
    deals = np.arange(len(batch))
    while batch.step < END:
        movers = is_simple[deals, batch.turn]
        simple, others = deals[movers], deals[~movers]
        suits, moves = np.zeros((2, len(batch)), np.int64)
        if batch.step < PLAY:
            rated = declarations(rest := batch.take(others), networks)
            suits[others], moves[others] = rated.suits, rated.sensible_values(rest).argmax(axis=1)
            suits[simple], moves[simple] = simple_play.declared(batch.take(simple), rng)
            batch.declare(suits, moves)
            continue
        moves, open_rows = forced_cards(batch)
        if len(others := open_rows[~movers[open_rows]]):
            moves[others] = best_cards(batch.take(others), networks)
        if len(simple):
            moves[simple] = simple_play.played(batch.take(simple))
        batch.play(moves)


def _suit_and_amount(move: Move) -> tuple[int, int]:
    if isinstance(move, TrumpCall):
        return SUITS.index(move.suit), move.promise
    return 0, move.tricks if isinstance(move, TrickBid) else 0
