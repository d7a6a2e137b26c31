"""Builds a play or a gift from the cards that the player picks."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.core.cards import plural
from game.games.presidents.packed_hands import pack_of
from game.games.presidents.view import PresidentsView
from game.screens.base.game_ui import counted
from game.screens.presidents.text import play_name, rank_played, wild_rank

PLAY = "play"
TWO = "2"
MOST_CARDS_FOR_TWO_TAPS = 25
"""In a fuller hand the cards are so narrow that a tap meant for the next one would often play."""


def ranks_of(cards: Iterable[str]) -> Counter[str]:
    return Counter(card[0] for card in cards)


def cards_of(move: str) -> list[str]:
    return [word for word in move.split() if word not in ("give", "pass")]


def card_id(index: int) -> str:
    return f"card {index}"


def places_of(hand: Sequence[str], move: str) -> list[int]:
    """Returns where a move's cards lie in the hand. Of two copies of a card, the first is meant."""
    places: list[int] = []
    for card in cards_of(move):
        places.append(next(i for i, held in enumerate(hand) if held == card and i not in places))
    return sorted(places)


class PresidentsInput:
    """Holds the picked cards by their place in the hand, since two decks have each card twice."""

    def __init__(self, view: PresidentsView, legal: Sequence[str]) -> None:
        self.view = view
        self.picked: list[int] = []
        self._last_picked: int | None = None
        self._wild = wild_rank(view.options)
        self._choices = [ranks_of(cards_of(move)) for move in legal]
        self._usable = {rank for choice in self._choices for rank in choice}

    @property
    def cards(self) -> list[str]:
        return [self.view.hand[index] for index in sorted(self.picked)]

    @property
    def move(self) -> str:
        return " ".join(["give"] * bool(self.view.gift_due) + self.cards)

    @property
    def wanted(self) -> int | None:
        """Returns how many cards the move takes. A leader may play any number."""
        if self.view.gift_due:
            return self.view.gift_due.count
        return len(self.view.top.cards) if self.view.top else None

    @property
    def is_ready(self) -> bool:
        return bool(self.picked) and ranks_of(self.cards) in self._choices

    @property
    def lifted(self) -> int | None:
        """Returns the card whose press picked a whole play, which a second tap on it makes."""
        if len(self.view.hand) > MOST_CARDS_FOR_TWO_TAPS:
            return None
        is_one_set = self.is_ready and len(ranks_of(self.cards)) == 1 and not self.view.gift_due
        return self._last_picked if is_one_set and self._last_picked in self.picked else None

    @property
    def needs_a_two(self) -> bool:
        return self.view.top is not None and self._usable == {TWO}

    def is_usable(self, card: str) -> bool:
        return card[0] in self._usable

    def why_unusable(self, card: str) -> str:
        top, rank = self.view.top, card[0]
        if top is None or top.rank is None:
            raise ValueError("A leader or a giver can use any card.")
        lying = play_name(len(top.cards), top.rank)
        ranks = pack_of(self.view.options).ranks
        if ranks[rank] < ranks[top.rank]:
            return f"{plural(rank).capitalize()} are too low to beat {lying}."
        if rank == self._wild and top.rank == "A":
            return "Threes count as aces at most, and a match can't use them."
        if rank == top.rank and self._wild:
            return f"A match takes {lying}, with no three among them."
        return f"This trick takes {len(top.cards)} cards, and you have too few {plural(rank)}."

    def press(self, index: int) -> None:
        """Puts a card back, or picks it in place of any that it can't go with."""
        if index in self.picked:
            self.picked.remove(index)
        elif self.view.gift_due:
            self.picked = [*self.picked, index][-self.view.gift_due.count :]
        else:
            self.picked = [
                *(other for other in self.picked if self._go_together(other, index)),
                index,
            ]
            self._last_picked = index
            self._complete_set(index)

    def label(self) -> str:
        """Returns the button's label: the name of the move, or what is wrong with it."""
        cards, wanted = self.cards, self.wanted
        if not cards and self.needs_a_two:
            return "Pick a two"
        if not cards:
            return f"Pick {counted(wanted, 'card')}" if wanted else "Pick cards to lead"
        if self.is_ready:
            return self._name()
        if wanted and len(cards) != wanted:
            spare = len(cards) - wanted
            return f"Put {spare} back" if spare > 0 else f"Pick {-spare} more"
        return "No threes in a match"

    def next_press(self, move: str) -> str:
        if move == "pass":
            return move
        hand, wanted, picked = self.view.hand, ranks_of(cards_of(move)), ranks_of(self.cards)
        spare, missing = picked - wanted, wanted - picked
        to_drop = [index for index in sorted(self.picked, reverse=True) if hand[index][0] in spare]
        to_pick = [i for i, card in enumerate(hand) if card[0] in missing and i not in self.picked]
        if to_pick and not self.view.gift_due:  # Picking it puts the other ranks back anyway.
            to_drop = [index for index in to_drop if self._go_together(index, to_pick[0])]
        if self.lifted in to_drop:  # A tap on it would play.
            to_drop.remove(self.lifted)
        return next(map(card_id, (*to_drop, *to_pick)), PLAY)

    def _go_together(self, first: int, second: int) -> bool:
        ranks = {self.view.hand[first][0], self.view.hand[second][0]}
        return self.wanted != 1 and TWO not in ranks and len(ranks - {self._wild}) <= 1

    def _complete_set(self, index: int) -> None:
        """Picks more cards of a newly picked rank: as many as the trick takes, or all to lead."""
        hand, rank = self.view.hand, self.view.hand[index][0]
        if rank not in (self._wild, TWO) and ranks_of(self.cards)[rank] == 1:
            same_rank = [i for i, card in enumerate(hand) if card[0] == rank and i != index]
            room = max(0, self.wanted - len(self.picked)) if self.wanted else len(same_rank)
            self.picked += same_rank[:room]

    def _name(self) -> str:
        cards, top = self.cards, self.view.top
        if self.view.gift_due:
            return f"Give {counted(len(cards), 'card')}"
        rank = rank_played(cards, self.view.options)
        verb = "Match" if top and top.rank == rank else "Play"
        return f"{verb} {play_name(len(cards), rank)}"
