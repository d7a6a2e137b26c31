"""Turns a view into a position to think about, with odds for the cards that it hides."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.games.rainet.board import SERVER, SQUARES, Squares, mask
from game.games.rainet.hidden_cards import follow, possible_secrets
from game.games.rainet.moves import Action, Move
from game.games.rainet.position import Position
from game.games.rainet.view import RaiNetView


class Knowledge(NamedTuple):
    """Holds what the seat to move knows."""

    position: Position
    """Its `links` leaves out the enemy's face-down cards: ask `link_odds` about those."""
    link_odds: dict[int, float]
    """By square, the chance that each enemy card is a link."""

    def is_capture(self, move: Move) -> bool:
        return move.action is Action.STEP and move.other in self.link_odds

    def stacks_link(self, move: Move) -> float | None:
        """Returns the chance that the card which a move stacks is a link.

        None if it stacks no card.
        """
        if move.action is Action.STEP and move.other == SERVER:
            return self.position.links >> move.square & 1
        return self.link_odds[move.other] if self.is_capture(move) else None

    def outcomes(self, move: Move) -> Iterator[tuple[float, Position]]:
        """Returns each position that a move may lead to, with its chance."""
        if not self.is_capture(move):
            yield 1, self._after(move, links=0)
            return
        odds = self.link_odds[move.other]
        if odds > 0:
            yield odds, self._after(move, links=1 << move.other)
        if odds < 1:
            yield 1 - odds, self._after(move, links=0)

    def _after(self, move: Move, links: Squares) -> Position:
        after = self.position.copy()
        after.links |= links
        after.play(move)
        return after


def knowledge_of(view: RaiNetView) -> Knowledge:
    """Returns what the seat to move knows, once both have set up.

    Every setup that fits counts alike.
    """
    position = _visible_position(view)
    enemy = 1 - position.turn
    secrets = list(possible_secrets(view, enemy))
    trails = {swapped: follow(view, enemy, swapped) for swapped in {s.swapped for s in secrets}}
    times_a_link: Counter[int] = Counter()
    most_secret_links = 0
    for setup, swapped in secrets:
        trail = trails[swapped]
        for square, card in trail.on_board.items():
            times_a_link[square] += setup[card] == "L"
        secret_links = sum(setup[card] == "L" for card in trail.in_secret)
        most_secret_links = max(most_secret_links, secret_links)
    # Nobody sends a virus into the server for nothing, so assume the worst of a secret one.
    position.stacked_links[enemy] += most_secret_links
    odds = {square: times / len(secrets) for square, times in times_a_link.items()}
    return Knowledge(position, odds)


def _visible_position(view: RaiNetView) -> Position:
    position = Position(view.options)
    position.turn = view.to_act[0]
    position.quiet_turns = view.quiet_turns
    for card in view.cards:
        square = SQUARES[card.square]
        position.cards[card.owner] |= 1 << square
        position.links |= (card.kind == "link") << square
        position.face_up |= card.face_up << square
    for seat, side in enumerate(view.sides):
        position.boost[seat] = mask(side.boost) if side.boost else 0
        position.firewall[seat] = mask(side.firewall) if side.firewall else 0
        position.checker_used[seat] = side.checker_used
        position.not_found_used[seat] = side.not_found_used
        position.stacked_links[seat] = sum(card.kind == "link" for card in side.stack)
        position.stacked_viruses[seat] = sum(card.kind == "virus" for card in side.stack)
    return position
