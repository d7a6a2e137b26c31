"""Reads the enemy's face-down cards from how they have moved.

People differ, so no one reading is trusted. Each style of play is a hypothesis, and every card
that is turned up shifts the weight between them: a bluffer who is caught is read as a bluffer.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations
from math import exp, tanh
from typing import NamedTuple

from game.games.rainet.board import EXITS, SERVER, SETUP_SQUARES, Squares, each
from game.games.rainet.bots.routes import in_reach, steps_to_exit
from game.games.rainet.hidden_cards import Secret, follow, move_of, possible_secrets
from game.games.rainet.moves import SETUPS, Action, Move
from game.games.rainet.position import TO_END, Position
from game.games.rainet.view import RaiNetView


class Style(NamedTuple):
    """Describes one way in which players move their links and viruses."""

    share: float
    """Of all players."""
    drive: float
    """The log-odds of being a link that a card gains by leading the attack."""
    care: float
    """The same for being kept out of harm's way."""


STYLES = (
    Style(share=0.35, drive=1.2, care=1.4),  # Runs with its links.
    Style(share=0.35, drive=-1.2, care=1.4),  # Sends its viruses ahead.
    Style(share=0.20, drive=0.0, care=0.5),  # Gives little away.
    Style(share=0.10, drive=0.0, care=-1.0),  # Dangles links and coddles viruses.
)

ADVANCED = 0.15
BOOSTED = 0.3
"""What a step towards our EXITs, and a Line Boost, add to a card's drive."""
FLED = 0.5
SHIELDED = 0.8
LEFT_IN_REACH = -0.35
"""What each of these adds to the care that a card is shown."""
LOITERED = -1.2
"""Log-odds, in any style, for each turn that a card could have entered the server and did not."""
MOST_LOITERING = 3
INFILTRATED = 4
"""The same for entering it, which leaves room for doubt only with a secret server."""
REAL_SWAP = 3
"""How much likelier a 404 is to exchange a link and a virus than to do anything else."""

_LINKS = dict(zip(SETUPS, combinations(range(8), 4), strict=True))


@dataclass(slots=True)
class Conduct:
    """Records what one card has been seen to do."""

    drive: float = 0
    care: float = 0
    loitering: int = 0
    infiltrated: bool = False

    def link_ratio(self, style: Style) -> float:
        """Returns how much likelier this conduct is of a link than of a virus.

        Repeats count for less.
        """
        at_exit = LOITERED * min(self.loitering, MOST_LOITERING) + INFILTRATED * self.infiltrated
        return exp(style.drive * tanh(self.drive) + style.care * tanh(self.care) + at_exit)


Belief = dict[Squares, float]
"""Each set of squares that the enemy's links may be on, with a weight for how likely it is."""


def belief_of(view: RaiNetView, enemy: int) -> Belief:
    secrets = list(possible_secrets(view, enemy))
    belief: Belief = defaultdict(float)
    for swapped in sorted({secret.swapped for secret in secrets}):
        reader = _HistoryReader(view, enemy, swapped)
        on_board = follow(view, enemy, swapped).on_board.items()
        for secret in secrets:
            if secret.swapped == swapped:
                links = sum(1 << square for square, card in on_board if secret.setup[card] == "L")
                belief[links] += reader.likelihood(secret)
    return dict(belief)


def link_odds(belief: Belief, square: int) -> float:
    return sum(given(belief, square, is_link=True).values()) / sum(belief.values())


def given(belief: Belief, square: int, is_link: bool) -> Belief:
    """Returns what is left of a belief once a card is known."""
    return {links: weight for links, weight in belief.items() if (links >> square & 1) == is_link}


class _HistoryReader:
    """Goes through the history, supposing that the enemy's 404 did or did not swap."""

    def __init__(self, view: RaiNetView, enemy: int, swapped: bool) -> None:
        self.enemy = enemy
        self.conduct = [Conduct() for _ in SETUP_SQUARES[enemy]]
        self.at = {square: card for card, square in enumerate(SETUP_SQUARES[enemy])}
        self.exchanged: tuple[int, int] | None = None
        self._watch(view, swapped)
        self.by_style = [self._likelihoods(style) for style in STYLES]

    def likelihood(self, secret: Secret) -> float:
        weight = sum(likelihoods[secret.setup] for likelihoods in self.by_style)
        if self.exchanged and len({secret.setup[card] for card in self.exchanged}) == 2:
            return weight * REAL_SWAP
        return weight

    def _likelihoods(self, style: Style) -> dict[str, float]:
        ratio = [conduct.link_ratio(style) for conduct in self.conduct]
        weights = [ratio[a] * ratio[b] * ratio[c] * ratio[d] for a, b, c, d in _LINKS.values()]
        scale = style.share / sum(weights)
        return {setup: weight * scale for setup, weight in zip(_LINKS, weights, strict=True)}

    def _watch(self, view: RaiNetView, swapped: bool) -> None:
        position = Position(view.options)
        for seat in (0, 1):
            position.set_out(seat, SETUPS[0])  # Any will do: only where the cards go matters.
        our_viruses = 0
        for turn in view.history:
            move = move_of(turn, swapped)
            position.turn = turn.seat
            if turn.seat == self.enemy:
                # Nothing need fear a player whom one more virus would finish.
                self._watch_turn(position, move, feared=our_viruses < TO_END - 1)
            else:
                our_viruses += move.action is Action.STEP and turn.shown == "virus"
                position.play(move)

    def _watch_turn(self, position: Position, move: Move, feared: bool) -> None:
        threatened = self._threatened(position)
        self._note_purpose(position, move)
        position.play(move)
        if feared:
            still_threatened = self._threatened(position)
            for card in still_threatened:
                self.conduct[card].care += LEFT_IN_REACH
            for card in threatened - still_threatened:
                self.conduct[card].care += SHIELDED if move.action is Action.FIREWALL else FLED

    def _note_purpose(self, position: Position, move: Move) -> None:
        at = self.at
        if move.other == SERVER:
            self.conduct[at[move.square]].infiltrated = True
            return
        for square in each(position.cards[self.enemy] & EXITS[1 - self.enemy]):
            self.conduct[at[square]].loitering += 1
        match move.action:
            case Action.STEP:
                steps = steps_to_exit(position, self.enemy)
                card = at[move.other] = at.pop(move.square)
                self.conduct[card].drive += ADVANCED * (steps[move.square] - steps[move.other])
            case Action.BOOST:
                self.conduct[at[move.square]].drive += BOOSTED
            case Action.SWAP:
                at[move.square], at[move.other] = self.exchanged = at[move.other], at[move.square]

    def _threatened(self, position: Position) -> set[int]:
        exposed = position.cards[self.enemy] & in_reach(position, 1 - self.enemy)
        return {self.at[square] for square in each(exposed)}
