"""Proves a win in this turn or the next, whatever the luck, the hidden cards and the reply.

Each card of the opponent's that nobody has seen stands for any card that their deck may still hold.
Every roll of luck is tried. A proof is given up when it takes too many steps.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeVar

from game.games.wizard.bots.lethal import card_damage, most_damage, needed, position
from game.games.wizard.bots.turn_planner import (
    Line,
    after_moves,
    attacks_on_opponent,
    never,
    play_after_attacks,
    steps,
)
from game.games.wizard.cards.deck_rules import MOST_COPIES
from game.games.wizard.cards.definitions import MOST_ENERGY, Card, Effect
from game.games.wizard.engine.turns import FATIGUE, Duel
from game.games.wizard.moves import END, Play
from game.games.wizard.view import Side

T = TypeVar("T")

EFFORT = 3000
"""Positions reached before the search gives up."""
UNSEEN = Card("unseen", "sky", cost=99)
"""Stands for a card that is not known. It can't be played as it is."""
FEW_HARMLESS = 3
"""A deck with no more harmless cards than this may be sure to supply some damage."""
CLEARS_THE_TABLE = Effect("return", "every creature")


class Verdict(NamedTuple):
    line: Line | None
    """The first moves of the quickest forced win, if one was found. Without any, the turn ends."""
    gave_up: bool


def forced_win(
    duel: Duel, other: Side, out_of_time: Callable[[], bool] = never, effort: int = EFFORT
) -> Verdict:
    start, seen = duel.copy(), Counter(other.seen)
    known = [duel.cards[card] for card in other.known]
    start.defender.hand = known + [UNSEEN] * (other.hand_size - len(known))
    start.defender.deck = [UNSEEN] * other.deck_size
    spare = [card for card in duel.cards.all for _ in range(MOST_COPIES - seen[card.id])]
    # A dear card is the likeliest to spoil a plan.
    search = _Search(sorted(spare, key=lambda card: -card.cost), out_of_time, effort)
    line = search.winning_step(start, turns=1)
    if line is None:
        line = search.winning_step(start, turns=2)
    return Verdict(line, gave_up=line is None and search.is_spent)


class _Search:
    """Searches for a proof, and remembers the positions that it has settled."""

    def __init__(self, spare: list[Card], out_of_time: Callable[[], bool], effort: int) -> None:
        self.spare = spare
        self.clearing = [card for card in spare if CLEARS_THE_TABLE in card.on_play][:1]
        self.cures = [card for card in spare if _healing(card) and card.aim is None]
        self.out_of_time = out_of_time
        self.effort_left = effort
        self.settled: dict[Hashable, bool] = {}

    @property
    def is_spent(self) -> bool:
        return self.effort_left <= 0 or self.out_of_time()

    def winning_step(self, duel: Duel, turns: int) -> Line | None:
        blows = tuple(attacks_on_opponent(duel))
        ended = after_moves(duel, blows)
        if needed(ended) <= 0:
            return blows
        if not (most_damage(duel) >= needed(duel) if turns == 1 else self._has_hope(duel)):
            return None
        if turns > 1 and self._survives_every_reply(ended):
            return blows
        for line, _ in steps(duel, sensible=False):
            if self.is_spent:
                break
            if all(self._wins(after, duel.active, turns) for after in self._outcomes(duel, line)):
                return line
        return None

    def _wins(self, duel: Duel, seat: int, turns: int) -> bool:
        """Says whether the seat has won, or is active and has a forced win."""
        if duel.over:
            return duel.wizards[seat].life > 0
        if (key := (turns, _key(duel))) not in self.settled:
            self.settled[key] = self.winning_step(duel, turns) is not None
        return self.settled[key]

    def _survives_every_reply(self, ended: Duel) -> bool:
        """Tries the opponent's turns, the shortest first, since one card mostly spoils a plan."""
        seat, known = ended.active, set[Hashable]()
        replies = [(duel, self.spare) for duel in self._outcomes(ended, (END,))]
        stalled = (each for duel, _ in replies for each in self._stalls(duel))
        if not all(self._wins_next_turn(duel, seat) for duel in stalled):
            return False
        for duel, spare in replies:
            for start, line, left in _their_steps(duel, spare):
                for after in self._outcomes(start, line):
                    if (key := _key(after)) in known:
                        continue
                    if self.is_spent or not self._wins_next_turn(after, seat):
                        return False
                    known.add(key)
                    replies.append((after, left))
        return True

    def _stalls(self, reply: Duel) -> Iterator[Duel]:
        """Yields the replies that spoil most plans, and then the reply that does nothing."""
        for cards in (self.cures, self.clearing + self.cures):
            after = reply.copy()
            for card in cards:
                hand, may_act = after.mover.hand, not (after.over or after.turn_is_spent)
                if may_act and UNSEEN in hand and card.cost <= after.mover.energy:
                    hand[hand.index(UNSEEN)] = card
                    after.act(Play(card.id, None))
            yield after
        yield reply

    def _wins_next_turn(self, reply: Duel, seat: int) -> bool:
        """Says whether the seat wins if the opponent ends their turn here, after their blows."""
        ended = after_moves(reply, attacks_on_opponent(reply))
        blind = ended.copy()
        blind.defender.deck = [UNSEEN] * len(blind.defender.deck)
        return any(
            all(self._wins(after, seat, 1) for after in self._outcomes(duel, (END,)))
            for duel in (blind, ended)
        )

    def _has_hope(self, duel: Duel) -> bool:
        """Says whether two turns could deal enough, if the opponent may clear the table between."""
        other = duel.defender
        unseen = other.hand.count(UNSEEN) + bool(other.deck)
        cards = [*self.clearing, *self.cures][:unseen]
        costs, energy = accumulate(card.cost for card in cards), min(other.turns + 1, MOST_ENERGY)
        played = [card for card, cost in zip(cards, costs, strict=True) if cost <= energy]
        if not (self.clearing and played):
            return True
        bound = duel.copy()
        own = bound.mover
        if sum(not card_damage(card, duel) for card in own.deck) <= FEW_HARMLESS:
            own.hand += own.deck
        # A cure may draw a card, and so bring the end of the deck nearer.
        damage = most_damage(bound) + FATIGUE * min(2, max(0, 1 + len(played) - len(other.deck)))
        if damage >= other.life:
            return True
        own.hand += [creature.card for creature in own.table]
        own.table, own.energy = [], min(own.turns + 1, MOST_ENERGY)
        return damage + most_damage(bound) >= other.life + sum(map(_healing, played))

    def _outcomes(self, duel: Duel, line: Line) -> Iterator[Duel]:
        """Yields the duel after a line, once for each way that its luck may fall."""
        scripts: list[tuple[int, ...]] = [()]
        while scripts:
            self.effort_left -= 1
            after = duel.copy()
            after.pick = _ScriptedLuck(scripts.pop(), scripts)
            for move in line:
                if not after.over:
                    after.act(move)
            after.pick = duel.pick
            yield after


class _ScriptedLuck:
    """Makes the picks of a script and then first picks, noting a script for each other choice."""

    def __init__(self, script: tuple[int, ...], others: list[tuple[int, ...]]) -> None:
        self._script, self._others, self._made = script, others, 0

    def __call__(self, items: Sequence[T], /, *stream: str | int) -> T:
        choices = list(dict.fromkeys(items))
        if self._made == len(self._script):
            self._others += [(*self._script, number) for number in range(1, len(choices))]
            self._script += (0,)
        self._made += 1
        return choices[self._script[self._made - 1]]


def _their_steps(duel: Duel, spare: list[Card]) -> Iterator[tuple[Duel, Line, list[Card]]]:
    """Yields each step, with the duel that it starts from and the cards that stay possible."""
    if duel.over or duel.turn_is_spent:
        return
    for card in dict.fromkeys(spare) if UNSEEN in duel.mover.hand else ():
        if card.cost <= duel.mover.energy:
            holding, left = duel.copy(), spare.copy()
            holding.mover.hand[holding.mover.hand.index(UNSEEN)] = card
            left.remove(card)
            for play in holding.plays():
                if play.card == card.id:
                    yield holding, play_after_attacks(holding, play)[0], left
    for line, _ in steps(duel, sensible=False):
        yield duel, line, spare


def _healing(card: Card) -> int:
    return sum(each.amount for each in card.on_play if (each.do, each.to) == ("heal", "you"))


def _key(duel: Duel) -> Hashable:
    piles = (pile for each in duel.wizards for pile in (each.hand, each.deck, each.discard))
    return position(duel), *(tuple(sorted([card.id for card in pile])) for pile in piles)
