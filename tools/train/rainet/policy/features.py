"""The network's inputs, and the number of each move. `trainer.observation` must agree."""

import numpy as np
from numpy.typing import NDArray

from game.search.weights import Floats
from tools.train.rainet.policy.history import KnownGame, bit
from tools.train.rainet.policy.layout import ACTIONS, NEAR, NO_CARD, OFF, PLACE, Verb

_NUMBERS = {action: number for number, action in enumerate(ACTIONS)}
_CARDS = np.arange(16)
_SIDE = _CARDS // 8


def _planes(*masks: int) -> NDArray[np.bool_]:
    """Unpacks bitmasks to [masks, 65], where the last column is for `OFF`."""
    packed = np.frombuffer(b"".join(mask.to_bytes(9, "little") for mask in masks), np.uint8)
    return np.unpackbits(packed, bitorder="little").reshape(-1, 72)[:, :65].astype(bool)


def card_features(game: KnownGame) -> Floats:
    square, served, (own, enemy) = np.array(game.square), np.array(game.served), game.reach
    alive, hidden = square < OFF, (_SIDE == 1) & ~np.array(game.face_up)
    link, virus = ((np.array(game.kind) == kind) & ~hidden for kind in ("link", "virus"))
    odds = (4 - link[8:].sum()) / max(hidden.sum(), 1)
    zone, barred = _planes(own.zone, enemy.zone), _planes(own.barred, enemy.barred)
    boost, servers, hunters, *walls = _planes(
        *(own.boost | enemy.boost, own.servers | enemy.servers, own.hunters | enemy.hunters),
        *map(bit, game.wall),
    )[:, square]
    flags = (
        *(_SIDE, alive, ~alive & ~served, served),
        *(link, virus, hidden, hidden * odds, game.face_up, boost, game.shuffled, *walls),
        *(zone[1 - _SIDE, square], zone[_SIDE, square], servers, hunters, barred[_SIDE, square]),
    )
    own_links = sum(bit(game.square[card]) for card in range(8) if link[card])
    planes = _planes(
        *(own_links, own.cards & ~own_links, enemy.cards),
        *(own.boost | enemy.boost, own.zone, enemy.zone),
    )
    near = NEAR[square]
    parts = (
        np.stack(flags, 1),
        PLACE[square],
        np.eye(8)[_CARDS % 8],
        game.habits / (game.habits + 2),
        planes[:, near].transpose(1, 0, 2).reshape(16, -1),
        ~barred[_SIDE[:, None], near] & (near < OFF),
    )
    return np.concatenate(parts, 1, dtype=np.float32)


def table_features(game: KnownGame) -> Floats:
    view, (own, enemy) = game.view, game.reach
    sides = view.sides[::-1] if view.seat == 1 else view.sides
    kinds = [[card.kind for card in side.stack] for side in sides]
    stacks = np.array([stack.count(kind) for kind in ("link", "virus") for stack in kinds])
    quiet, limit, turns = view.quiet_turns, view.options.quiet_limit, len(view.history)
    planes = _planes(own.cards, enemy.cards, own.boost, enemy.boost, *map(bit, game.wall))
    options = view.options
    switches = (options.firewall == "opponent", options.secret_server, options.exits == "open")
    rest = (
        *(sum(not card.face_up for card in side.stack) / 2 for side in sides),
        *(side.boost is not None for side in sides),
        *(side.firewall is not None for side in sides),
        *(side.checker_used for side in sides),
        *(side.not_found_used for side in sides),
        *(own.cards.bit_count() / 8, enemy.cards.bit_count() / 8),
        *(own.servers != 0, enemy.servers != 0),
        *switches,
        *(not switch for switch in switches),
        quiet / limit,
        *(1 / max(limit - quiet, 1), quiet / (quiet + 20), turns / (turns + 40)),
    )
    parts = (planes[:, :OFF].ravel(), (stacks[:, None] == np.arange(4)).ravel(), rest)
    return np.concatenate(parts, dtype=np.float32)


def action_number(game: KnownGame, move: str) -> int:
    """The place in `layout.ACTIONS` of a legal move of the viewer's."""
    match move.replace("-", " ").split():
        case ["boost" | "check" as word, name]:
            return _NUMBERS[Verb[word.upper()], game.card_at(name), 0]
        case ["firewall", name]:
            return _NUMBERS[Verb.FIREWALL, NO_CARD, game.squares[name]]
        case ["unboost" | "unfirewall" as word]:
            return _NUMBERS[Verb[word.upper()], NO_CARD, 0]
        case ["404", a, b, word]:
            first, second = sorted((game.card_at(a), game.card_at(b)), reverse=word == "keep")
            return _NUMBERS[Verb[word.upper()], first, second]
        case [start, "srv"]:
            return _NUMBERS[Verb.SERVE, game.card_at(start), 0]
        case [start, end]:
            offset = NEAR[game.squares[start]].tolist().index(game.squares[end])
            return _NUMBERS[Verb.STEP, game.card_at(start), offset]
    raise ValueError(f"{move!r} is not a move")
