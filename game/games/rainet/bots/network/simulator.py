"""Plays the rules on arrays: many games at once, each seen from its side to move."""

from typing import NamedTuple

import numpy as np

from game.games.rainet import board
from game.games.rainet.bots.network.layout import (
    ARGUMENT,
    CARD,
    CARDS,
    FLIP,
    NEAR,
    OFF,
    START,
    VERB,
    Array,
    Habit,
    Verb,
)
from game.games.rainet.position import TO_END

BIT = np.array([1 << square for square in range(OFF)] + [0], np.uint64)
NEAR_BITS = BIT[NEAR]
EXITS, ANY_EXIT = np.array(board.EXITS, np.uint64), np.uint64(board.ANY_EXIT)
NOT_FILE_H = np.uint64(0x7F7F7F7F7F7F7F7F)
FLIPPED = np.append(np.arange(OFF) ^ FLIP, OFF)
ONE_STEP = np.arange(12) < 4
UNLIKE = ~np.eye(8, dtype=bool)


class Games(NamedTuple):
    """Holds a row for each game."""

    square: Array
    """[games, 16], like the five below."""
    link: Array
    face_up: Array
    served: Array
    """Has entered the enemy's server."""
    boosted: Array
    shuffled: Array
    """Was touched by a 404."""
    habits: Array
    """[games, 16, 2 * len(Habit)]: since the card's 404, and before it."""
    wall: Array
    """[games, 2], like the two below."""
    checked: Array
    wariness: Array
    """What the side counts as the price of a gamble on a fourth virus. The other is not told."""
    quiet: Array
    """[games, 1], like all below."""
    turns: Array
    limit: Array
    open_wall: Array
    """The option `firewall="opponent"`."""
    secret: Array
    """The option `secret_server`."""
    open_exits: Array

    def rows(self, chosen: Array) -> "Games":
        return Games(*(field[chosen] for field in self))


class Reach(NamedTuple):
    """Holds bitmasks of squares, [games, 2] by side."""

    cards: Array
    boost: Array
    barred: Array
    halfway: Array
    """Where the boosted card may take its first step of two."""
    zone: Array
    """Where the side could capture."""


def new_games(
    link: Array, limit: Array, open_wall: Array, secret: Array, open_exits: Array
) -> Games:
    size = len(link)
    square, wall = np.tile(START, (size, 1)), np.full((size, 2), OFF)
    flags = np.zeros((4, size, 16), bool)
    habits = np.zeros((size, 16, 2 * len(Habit)), np.float32)
    checked, (quiet, turns) = np.zeros((size, 2), bool), np.zeros((2, size, 1), int)
    face_up, served, boosted, shuffled = flags
    cards = (square, link, face_up, served, boosted, shuffled, habits)
    sides = (wall, checked, np.zeros((size, 2), np.float32))
    return Games(*cards, *sides, quiet, turns, limit, open_wall, secret, open_exits)


def has(squares: Array, square: Array) -> Array:
    return np.asarray(squares & BIT[square], bool)


def around(squares: Array) -> Array:
    return (squares >> 1) & NOT_FILE_H | (squares & NOT_FILE_H) << 1 | squares << 8 | squares >> 8


def others(by_side: Array) -> Array:
    """Gives each side the other's entry."""
    return by_side[:, ::-1]


def by_card(by_side: Array) -> Array:
    return by_side.repeat(8, axis=1)


def count(by_cards: Array) -> Array:
    """Sums over each side's cards."""
    return np.asarray(by_cards.reshape(-1, 2, 8).sum(2))


def reach_of(games: Games) -> Reach:
    bits, walls = BIT[games.square], BIT[games.wall]
    cards, boost = count(bits), count(bits * games.boosted)
    barred = others(walls) | walls * ~games.open_wall | EXITS * ~games.open_exits
    halfway = around(boost) & ~(barred | cards | others(cards))
    return Reach(cards, boost, barred, halfway, around(cards | halfway) & ~barred)


def threatened(games: Games, reach: Reach) -> Array:
    return has(by_card(others(reach.zone)), games.square)


def can_serve(games: Games, reach: Reach) -> Array:
    return _can_act_from(games, reach, others(EXITS[None]))


def can_capture(games: Games, reach: Reach) -> Array:
    return _can_act_from(games, reach, around(others(reach.cards) & ~reach.barred))


def _can_act_from(games: Games, reach: Reach, squares: Array) -> Array:
    """Tells which cards are on one of these squares, or boosted and a free step from one."""
    by_boost = games.boosted & by_card(reach.halfway & squares != 0)
    return np.asarray(has(by_card(squares), games.square) | by_boost)


def stacked(games: Games, cards: Array) -> Array:
    """Counts those of `cards` that lie on each side's stack."""
    captured = (games.square == OFF) & ~games.served
    return np.asarray(count(cards & games.served) + others(count(cards & captured)))


def gambles(games: Games) -> Array:
    """Marks the enemy cards that may be the mover's fourth virus, by what is face up."""
    viruses = games.face_up & ~games.link
    one_left = (stacked(games, viruses)[:, :1] == TO_END - 1) & (count(viruses)[:, 1:] < TO_END)
    return np.asarray(one_left & (CARDS >= 8) & (games.square < OFF) & ~games.face_up)


def legal(games: Games, reach: Reach) -> Array:
    """Returns [games, actions], in the order of `layout.ACTIONS`."""
    alive = games.square < OFF
    own, ends = alive[:, :8], NEAR_BITS[games.square[:, :8]]
    free = ~(reach.barred | reach.cards)[:, :1]
    far = around(reach.halfway[:, :1]) * games.boosted[:, :8]
    steps = ends & np.where(ONE_STEP, free[..., None], (far & free)[..., None]) != 0
    boosting, walling = reach.boost[:, :1] != 0, games.wall[:, :1] < OFF
    may_pair = own & (count(games.shuffled)[:, :1] == 0)
    sites = ~(BIT[games.wall[:, 1:]] | ANY_EXIT * ~games.open_exits)
    parts = (
        steps.reshape(-1, 96),
        can_serve(games, reach)[:, :8],
        own & ~boosting,
        (alive & ~games.face_up)[:, 8:] & ~games.checked[:, :1],
        (may_pair[:, :, None] & own[:, None] & UNLIKE).reshape(-1, 64),
        squares_of(sites * ~walling),
        boosting,
        walling,
    )
    return np.concatenate(parts, 1)


def squares_of(masks: Array) -> Array:
    """Unpacks [games, masks] to [games, 64 * masks]."""
    packed = np.ascontiguousarray(masks, "<u8").view(np.uint8)
    return np.unpackbits(packed, axis=1, bitorder="little").view(bool)


def decode(action: Array) -> tuple[Array, Array, Array]:
    """Returns the verb, the card as a mask over all 16, and the argument."""
    return VERB[action][:, None], CARD[action][:, None] == CARDS, ARGUMENT[action][:, None]


def play(games: Games, action: Array) -> Games:
    """Plays a legal action in each game. It leaves the habits, and the side that they face."""
    verb, card, argument = decode(action)
    stepping, serving = verb == Verb.STEP, card & (verb == Verb.SERVE)
    start = (games.square * card).sum(1, keepdims=True)
    end = NEAR[start, argument * stepping]
    taken = stepping & (games.square == end)
    square = np.where(card & stepping, end, np.where(taken | serving, OFF, games.square))
    pair = (verb >= Verb.SWAP) & (card | (argument == CARDS))
    swapped = pair & (verb == Verb.SWAP) & ((pair & games.link).sum(1, keepdims=True) == 1)
    shown = taken | card & (verb == Verb.CHECK) | serving & ~games.secret
    unboosted = (verb == Verb.UNBOOST) & (CARDS < 8)
    mover = CARDS[:2] == 0
    wall = np.where(mover & (verb == Verb.FIREWALL), argument, games.wall)
    return games._replace(
        square=square,
        link=games.link ^ swapped,
        face_up=(games.face_up | shown) & ~pair,
        served=games.served | serving,
        boosted=(games.boosted | card & (verb == Verb.BOOST)) & ~unboosted & (square < OFF),
        shuffled=games.shuffled | pair,
        wall=np.where(mover & (verb == Verb.UNFIREWALL), OFF, wall),
        checked=games.checked | mover & (verb == Verb.CHECK),
        quiet=(games.quiet + 1) * ~(taken | serving).any(1, keepdims=True),
        turns=games.turns + 1,
    )


def result(games: Games) -> tuple[Array, Array]:
    """Returns, after `play`, 1, 0 or -1 for the side that moved, and whether the game is over."""
    won, lost = (stacked(games, kind)[:, 0] == TO_END for kind in (games.link, ~games.link))
    return won.astype(np.float32) - lost, won | lost | (games.quiet >= games.limit)[:, 0]


def turn_round(games: Games) -> Games:
    """Returns the same games, seen from the other side."""
    games = Games(*(_halves_exchanged(field) for field in games))
    return games._replace(square=FLIPPED[games.square], wall=FLIPPED[games.wall])


def _halves_exchanged(field: Array) -> Array:
    half = field.shape[1] // 2
    return np.concatenate((field[:, half:], field[:, :half]), 1)
