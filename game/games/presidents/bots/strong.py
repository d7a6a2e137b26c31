"""Holds Presidents' `hard` and `expert` bots, which play by a trained network."""

from math import exp, inf

from game.core.player_interfaces import Analyst, Bot
from game.games.presidents.bots.dominated_moves import sensible_moves
from game.games.presidents.bots.forced_wins import forced_win, is_forced_win
from game.games.presidents.bots.standings import chances_by_place, expected
from game.games.presidents.hidden_cards import own_hand
from game.games.presidents.moves import Move, Play, top_of
from game.games.presidents.packed_hands import pack_of
from game.games.presidents.refusals import read_give, read_play
from game.games.presidents.view import PresidentsView
from game.search.earlier_rounds import EarlierRounds


class HardBot(Bot[PresidentsView]):
    """Sees a short way out, and otherwise draws a move by the network's odds, made flatter."""

    TURNS_AHEAD: float = 4
    TEMPERATURE = 2.0
    ROUNDS_REMEMBERED = 8

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self.rounds = EarlierRounds[PresidentsView](self.ROUNDS_REMEMBERED)

    def game_over(self, view: PresidentsView) -> None:
        self.rounds.forget()

    def choose(self, view: PresidentsView, legal: list[str]) -> str:
        self.rounds.note(view.round, view)
        if len(legal) == 1:
            return legal[0]
        chances = self.chances(view)
        # Nobody is careless over the exchange.
        return max(chances, key=chances.__getitem__) if view.gift_due else self.pick(chances)

    def chances(self, view: PresidentsView) -> dict[str, float]:
        """Returns the moves that it considers, each with its chance."""
        from game.games.presidents.bots.network import preferences

        if play := forced_win(view, self.TURNS_AHEAD):
            return {play.text: 1.0}
        moves = sensible_moves(view)
        logits = preferences(view, moves, self.rounds.before(view.round, view))
        odds = [exp((logit - max(logits)) / self.TEMPERATURE) for logit in logits]
        return {move.text: share / sum(odds) for move, share in zip(moves, odds, strict=True)}

    def pick(self, chances: dict[str, float]) -> str:
        return self.rng.choices(list(chances), list(chances.values()))[0]


class ExpertBot(HardBot, Analyst[PresidentsView]):
    """Looks for a way out of any length, and otherwise takes the network's first choice."""

    TURNS_AHEAD = inf
    TEMPERATURE = 1.0

    def pick(self, chances: dict[str, float]) -> str:
        return max(chances, key=chances.__getitem__)

    def weigh(self, view: PresidentsView, moves: list[str]) -> list[float]:
        from game.games.presidents.bots.network import role_odds

        read, by_place = [_read(view, move) for move in moves], chances_by_place(view, self.rng)
        return [
            by_place[0]
            if isinstance(move, Play) and is_forced_win(view, move)
            else expected(view, by_place, odds)
            for move, odds in zip(read, role_odds(view, read), strict=True)
        ]


def _read(view: PresidentsView, move: str) -> Move:
    text, hand = " ".join(move.lower().split()), own_hand(view)
    if view.gift_due:
        return read_give(text, hand, view.gift_due.count, pack_of(view.options))
    return read_play(text, hand, top_of(view), pack_of(view.options))
