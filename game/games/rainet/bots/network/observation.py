"""Turns what the side to move may know into the network's inputs."""

from typing import NamedTuple

import numpy as np

from game.games.rainet.bots.network import simulator as sim
from game.games.rainet.bots.network.layout import CARDS, NEAR, OFF, PLACE, Array, Habit

FIRST_FILE = CARDS[:, None] % 8 == CARDS[:8]
NO_PREY = 8
ENEMY_WARINESS = 10
"""A column of the critic's secrets."""


class Observation(NamedTuple):
    """Holds a row of inputs for each game."""

    cards: Array
    table: Array
    square: Array
    prey: Array
    """For each step, which of the enemy's eight cards it would capture, or `NO_PREY`."""
    legal: Array


def observe(games: sim.Games) -> Observation:
    reach, size = sim.reach_of(games), len(games.square)
    hidden = (CARDS >= 8) & ~games.face_up
    link, virus = games.link & ~hidden, ~games.link & ~hidden
    enemy_on = np.full((size, OFF + 1), NO_PREY)
    np.put_along_axis(enemy_on, games.square[:, 8:], CARDS[:8], 1)
    return Observation(
        _cards(games, reach, link, virus),
        _table(games, reach, link, virus),
        games.square,
        np.take_along_axis(enemy_on, NEAR[games.square[:, :8]].reshape(size, -1), 1),
        sim.legal(games, reach),
    )


def secrets_of(games: sim.Games) -> Array:
    """Returns what only the critic is told: 1 or -1 by hidden card, and the enemy's wariness."""
    secrets = np.zeros(games.link.shape, np.float32)
    secrets[:, :8] = ((games.link * 2 - 1) * ~games.face_up)[:, 8:]
    secrets[:, ENEMY_WARINESS] = 4 * games.wariness[:, 1]
    return secrets


def _cards(games: sim.Games, reach: sim.Reach, link: Array, virus: Array) -> Array:
    square, size = games.square, len(link)
    alive, hidden = square < OFF, ~(link | virus)
    odds = (4 - sim.count(link)[:, 1:]) / np.maximum(sim.count(hidden)[:, 1:], 1)
    flags = (
        *(np.broadcast_to(CARDS >= 8, square.shape), alive, ~alive & ~games.served, games.served),
        *(link, virus, hidden, hidden * odds, games.face_up, games.boosted, games.shuffled),
        alive & (square == games.wall[:, :1]),
        alive & (square == games.wall[:, 1:]),
        sim.threatened(games, reach),
        sim.has(sim.by_card(reach.zone), square),
        sim.can_serve(games, reach),
        sim.can_capture(games, reach),
        sim.has(sim.by_card(reach.barred), square),
        4 * games.wariness[:, :1] * sim.gambles(games),
    )
    own_links, near = sim.count(sim.BIT[square] * link)[:, 0], sim.NEAR_BITS[square]
    planes = (own_links, reach.cards[:, 0] & ~own_links, reach.cards[:, 1], reach.boost.sum(1))
    parts = (
        np.array(flags, np.float32).transpose(1, 2, 0),
        PLACE[square],
        np.broadcast_to(FIRST_FILE, (size, 16, 8)),
        games.habits / (games.habits + 2),
        *(near & plane[:, None, None] != 0 for plane in (*planes, *reach.zone.T)),
        near & sim.by_card(~reach.barred)[..., None] != 0,
    )
    return np.concatenate(parts, 2, dtype=np.float32)


def _table(games: sim.Games, reach: sim.Reach, link: Array, virus: Array) -> Array:
    walls = sim.BIT[games.wall]
    stacks = np.concatenate((sim.stacked(games, link), sim.stacked(games, virus)), 1)
    switches = np.concatenate((games.open_wall, games.secret, games.open_exits), 1)
    habits = games.habits.reshape(-1, 16, 2, len(Habit))
    refused, risked = (sim.count(habits[..., h].sum(2)) for h in (Habit.REFUSED, Habit.RISKED))
    parts = (
        sim.squares_of(np.concatenate((reach.cards, reach.boost, walls), 1)),
        (stacks[..., None] == CARDS[:4]).reshape(-1, 16),
        sim.count(games.served & ~games.face_up) / 2,
        *(reach.boost != 0, walls != 0, games.checked, sim.count(games.shuffled) > 0),
        sim.count(games.square < OFF) / 8,
        sim.count(sim.can_serve(games, reach)) > 0,
        *(switches, ~switches, games.quiet / games.limit),
        1 / np.maximum(games.limit - games.quiet, 1),
        games.quiet / (games.quiet + 20),
        games.turns / (games.turns + 40),
        *(4 * refused / (refused + 4), risked, 4 * games.wariness[:, :1]),
    )
    return np.concatenate(parts, 1, dtype=np.float32)
