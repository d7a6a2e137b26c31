"""Small puzzles, true and false, whose answers can be seen by eye."""

from itertools import pairwise

from game.core.cards import CARDS, NAMES, SPADES, each, named
from game.games.callbreak.position import Position
from game.games.callbreak.puzzles import CallbreakPuzzle
from game.games.rainet.puzzles import RaiNetPuzzle
from game.games.wizard.cards.catalog import card_set
from game.games.wizard.puzzles import WizardPuzzle
from game.match import Match
from game.record import FORMAT, Record, Step, write_record
from tests.games.rainet.positions import opening
from tests.games.wizard.positions import position


def duel(hand, mine=(), theirs=(), *, life, energy=10, deck=("wisp", "wisp")):
    """Creatures get ids from 1, `mine` first."""
    piles = {"deck": sorted(deck), "their_deck": ["wisp"] * 20, "cards": card_set()}
    return WizardPuzzle(
        position(hand, mine, theirs, energy=energy, life=(20, life), **piles).view(0)
    )


def guarded():
    """Matchstick at the wizard is 1 short. At the guard, it lets the creature through."""
    return duel(["matchstick"], ["wisp 4/4"], ["powder-keg"], life=4, energy=2)


def walk(squares):
    return [f"{start}-{end}" for start, end in pairwise(squares.split())]


THREE_LINKS = walk("e2 e3 e4 e5 e6 d6 c6 b6 a6 a7 a8 b8 c8")
"""Stacks three links, and leaves one on c8, beside an EXIT."""
EVEN_GUESS = [*THREE_LINKS, *walk("c8 c7 d7 e7 f7 f8 f7 g7"), "boost g7"]
"""Stacks three viruses too. The last link and the last virus, on g8 and h8, are both in reach."""


def board(moves, turns, their_moves=("404 g8 h8 keep", "firewall a3")):
    """Seat 0 makes these moves. After its own, seat 1 only moves Line Boost on and off h8."""
    idle = [*their_moves, *["boost h8", "unboost"] * len(moves)]
    both = [move for pair in zip(moves, idle, strict=False) for move in pair]
    return RaiNetPuzzle(opening(*both, setups=("VVVVLLLL", "LLLVVVVL")).view(0), turns)


TRICKS = (
    "4D KD AD 2D  7C 8C TC AC  2C 3C 4C KC  2H 3H JH 7H  6C QC 2S 5C  "
    "6H 8H KH 5H  3S 4S 5S TS  4H 3D 7S 9H  5D JD JS 6D  9C JC 9S TH"
)
PLAYED = [CARDS[name] for name in TRICKS.split()]


def whole_hands(left):
    """Give each seat's thirteen cards, from the three that it has left."""
    position = Position(left, SPADES, 0)
    for card in PLAYED:
        position.play(card)  # Toggles the card, and so puts it back.
    return position.hands


def tenace(needed):
    """Seat 3 leads from AS QS TD, with the king out. Only the diamond is sure of two tricks."""
    left = [named(hand.split()) for hand in ("AH QH 7D", "KS 8S 6S", "QD 9D 8D", "AS QS TD")]
    deck = [card for cards in zip(*map(each, whole_hands(left)), strict=True) for card in cards]
    record = Record(FORMAT, 1, "callbreak", {"deals": 1}, "0", [Step(chance=deck)])
    match = Match.from_record(write_record(record))
    for move in [*["pass"] * 8, *["bid 3"] * 3, f"bid {2 + needed}", *(NAMES[c] for c in PLAYED)]:
        match.play(match.to_act[0], move)
    return CallbreakPuzzle(match.view(3))
