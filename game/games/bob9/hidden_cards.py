"""Works out what a view proves about the hidden cards, and deals positions that agree with it."""

from collections import Counter
from itertools import combinations
from random import Random

from game.games.bob9.cards import (
    CARDS,
    COLOURS,
    DEALT_IN_START_COLOUR,
    Hand,
    cards_in_colour,
    colour_in,
    named,
    opposite,
)
from game.games.bob9.moves import Move, moves_with, read_move
from game.games.bob9.position import Position
from game.games.bob9.view import BoB9View


def left_in_start_colour(view: BoB9View, seat: int) -> int:
    """Returns how many of a seat's unrevealed cards have the start colour. No extra ever does."""
    revealed = sum(turn.played[seat].card.startswith(view.start_colour) for turn in view.turns)
    return DEALT_IN_START_COLOUR - revealed


def possible_hands(view: BoB9View, seat: int) -> list[Hand]:
    """Returns every hand that a seat may hold, as far as its opponent can tell."""
    side, start_colour = view.sides[seat], COLOURS.index(view.start_colour)
    other_colour, extras = opposite(start_colour), named(side.extras)
    return [
        Hand(
            cards_in_colour(start_colour, some)
            | cards_in_colour(other_colour, {*side.values} - {*some}),
            extras,
        )
        for some in combinations(side.values, left_in_start_colour(view, seat))
    ]


def own_hand(view: BoB9View, seat: int) -> Hand:
    """Returns the viewer's hand, including any card that lies face down."""
    held = Counter(CARDS[name] for name in view.hand)
    if move := _own_move(view):
        held[move.card] += 1
    extras = view.sides[seat].extras
    held -= Counter(CARDS[name] for name in extras)
    return Hand(sum(1 << card for card in held), named(extras))


def imagine_position(view: BoB9View, rng: Random) -> Position:
    return Position(
        hands=(_imagine_hand(view, 0, rng), _imagine_hand(view, 1, rng)),
        board=view.board,
        stack=tuple(rng.sample(view.stack, len(view.stack))),
        turn_wins=(view.sides[0].turn_wins, view.sides[1].turn_wins),
    )


def imagine_face_down(view: BoB9View, seat: int, hand: Hand, rng: Random) -> Move | None:
    if seat == view.seat:
        return _own_move(view)
    if view.sides[seat].card_down:
        return rng.choice(moves_with(hand.distinct(), view.options.free_choice))
    return None


def _imagine_hand(view: BoB9View, seat: int, rng: Random) -> Hand:
    if seat == view.seat:
        return own_hand(view, seat)
    side = view.sides[seat]
    values = rng.sample(side.values, len(side.values))
    dealt = colour_in(values, COLOURS.index(view.start_colour), left_in_start_colour(view, seat))
    return Hand(dealt, named(side.extras))


def _own_move(view: BoB9View) -> Move | None:
    return read_move(view.face_down, view.options.free_choice) if view.face_down else None
