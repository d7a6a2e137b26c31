"""The rules on tensors: many games at once, each seen from its side to move."""

from typing import NamedTuple

import torch
from torch import Tensor

from game.games.rainet.board import ANY_EXIT
from tools.train.rainet.policy.layout import FLIP, OFF, Verb
from tools.train.rainet.trainer.constants import (
    ARGUMENT,
    CARD,
    CARDS,
    EXITS,
    NEAR,
    SETUP_LINKS,
    SQUARES,
    START,
    VERB,
)

STEP, SERVE, BOOST, UNBOOST, FIREWALL, UNFIREWALL, CHECK, SWAP, KEEP = map(int, Verb)
NOT_FILE_H = 0x7F7F7F7F7F7F7F7F


class Games(NamedTuple):
    square: Tensor
    """[games, 16], like the five below."""
    link: Tensor
    face_up: Tensor
    served: Tensor
    """Has entered the enemy's server."""
    boosted: Tensor
    shuffled: Tensor
    """Was touched by a 404."""
    wall: Tensor
    """[games, 2], like the one below."""
    checked: Tensor
    quiet: Tensor
    """[games, 1], like all below."""
    turns: Tensor
    limit: Tensor
    open_wall: Tensor
    """The option `firewall="opponent"`."""
    secret: Tensor
    """The option `secret_server`."""
    open_exits: Tensor


class Reach(NamedTuple):
    """Bitmasks of squares, [games, 2] by side."""

    cards: Tensor
    boost: Tensor
    barred: Tensor
    halfway: Tensor
    """Where the boosted card may take its first step of two."""
    zone: Tensor
    """Where the side could capture."""


def new_games(
    setups: Tensor, limit: Tensor, open_wall: Tensor, secret: Tensor, open_exits: Tensor
) -> Games:
    link = SETUP_LINKS[setups].flatten(1)
    no, zero = torch.zeros_like(link), torch.zeros_like(limit)
    square, wall = START.expand(len(link), 16), torch.full_like(setups, OFF)
    options = (limit, open_wall, secret, open_exits)
    return Games(square, link, no, no, no, no, wall, no[:, :2], zero, zero, *options)


def bit(square: Tensor) -> Tensor:
    return (square < OFF).long() << (square & 63)


def has(squares: Tensor, square: Tensor) -> Tensor:
    return ((squares >> (square & 63)) & 1 == 1) & (square < OFF)


def around(squares: Tensor) -> Tensor:
    # The masks also clear the sign, which a shift to the right drags in.
    sideways = (squares >> 1) & NOT_FILE_H | (squares & NOT_FILE_H) << 1
    return sideways | squares << 8 | (squares >> 8) & ((1 << 56) - 1)


def by_card(by_side: Tensor) -> Tensor:
    return by_side.repeat_interleave(8, dim=1)


def count(by_cards: Tensor) -> Tensor:
    """The sum over each side's cards."""
    return by_cards.unflatten(1, (2, 8)).sum(2)


def reach_of(games: Games) -> Reach:
    bits, walls = bit(games.square), bit(games.wall)
    cards, boost = count(bits), count(bits * games.boosted)
    barred = walls.flip(1) | walls * ~games.open_wall | EXITS * ~games.open_exits
    halfway = around(boost) & ~(barred | cards | cards.flip(1))
    return Reach(cards, boost, barred, halfway, around(cards | halfway) & ~barred)


def threatened(games: Games, reach: Reach) -> Tensor:
    return has(by_card(reach.zone.flip(1)), games.square)


def can_serve(games: Games, reach: Reach) -> Tensor:
    goal = EXITS.flip(0)[None]
    return has(by_card(goal), games.square) | games.boosted & by_card(reach.halfway & goal != 0)


def can_capture(games: Games, reach: Reach) -> Tensor:
    beside = around(reach.cards.flip(1) & ~reach.barred)
    return has(by_card(beside), games.square) | games.boosted & by_card(beside & reach.halfway != 0)


def stacked(games: Games, cards: Tensor) -> Tensor:
    """How many of `cards` lie on each side's stack."""
    captured = (games.square == OFF) & ~games.served
    return count(cards & games.served) + count(cards & captured).flip(1)


def legal(games: Games, reach: Reach) -> Tensor:
    """[games, actions], in the order of `layout.ACTIONS`."""
    alive = games.square < OFF
    own, ends = alive[:, :8], NEAR[games.square[:, :8]]
    free = ~(reach.barred | reach.cards)[:, :1, None]
    far = has(around(reach.halfway)[:, :1, None], ends) & games.boosted[:, :8, None]
    steps = has(free, ends) & (far | (SQUARES[:12] < 4))
    boosting, walling = reach.boost[:, :1] != 0, games.wall[:, :1] < OFF
    pairs = own[:, :, None] & own[:, None] & (CARDS[:8, None] != CARDS[:8])
    sites = ~(bit(games.wall[:, 1:]) | ANY_EXIT * ~games.open_exits)
    parts = (
        steps.flatten(1),
        can_serve(games, reach)[:, :8],
        own & ~boosting,
        (alive & ~games.face_up)[:, 8:] & ~games.checked[:, :1],
        pairs.flatten(1) & (count(games.shuffled)[:, :1] == 0),
        has(sites, SQUARES) & ~walling,
        boosting,
        walling,
    )
    return torch.cat(parts, 1)


def decode(action: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """The verb, the card as a mask over all 16, and the argument."""
    return VERB[action][:, None], CARD[action][:, None] == CARDS, ARGUMENT[action][:, None]


def play(games: Games, action: Tensor) -> Games:
    """The games after a legal action each, still seen from the side that took it."""
    verb, card, argument = decode(action)
    stepping, serving = verb == STEP, card & (verb == SERVE)
    start = (games.square * card).sum(1, keepdim=True)
    end = NEAR[start, argument * stepping]
    taken = stepping & (games.square == end)
    square = torch.where(card & stepping, end, games.square.masked_fill(taken | serving, OFF))
    pair = (verb >= SWAP) & (card | (argument == CARDS))
    swapped = pair & (verb == SWAP) & ((pair & games.link).sum(1, keepdim=True) == 1)
    shown = taken | card & (verb == CHECK) | serving & ~games.secret
    boosted = (games.boosted | card & (verb == BOOST)) & ~((verb == UNBOOST) & (CARDS < 8))
    mover = CARDS[:2] == 0
    wall = torch.where(mover & (verb == FIREWALL), argument, games.wall)
    return games._replace(
        square=square,
        link=games.link ^ swapped,
        face_up=(games.face_up | shown) & ~pair,
        served=games.served | serving,
        boosted=boosted & (square < OFF),
        shuffled=games.shuffled | pair,
        wall=wall.masked_fill(mover & (verb == UNFIREWALL), OFF),
        checked=games.checked | mover & (verb == CHECK),
        quiet=(games.quiet + 1) * ~(taken | serving).any(1, keepdim=True),
        turns=games.turns + 1,
    )


def result(games: Games) -> tuple[Tensor, Tensor]:
    """After `play`: 1, 0 or -1 for the side that moved, and whether the game is over."""
    won, lost = stacked(games, games.link)[:, 0] == 4, stacked(games, ~games.link)[:, 0] == 4
    return won.float() - lost.float(), won | lost | (games.quiet >= games.limit)[:, 0]


def turn_round(games: Games) -> Games:
    """The same games, seen from the other side."""

    def flipped(square: Tensor) -> Tensor:
        return torch.where(square < OFF, square ^ FLIP, OFF)

    games = Games(*(field.roll(field.shape[1] // 2, 1) for field in games))
    return games._replace(square=flipped(games.square), wall=flipped(games.wall))
