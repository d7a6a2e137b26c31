"""What the side to move may know, as the network's inputs. `policy.features` must agree."""

from typing import NamedTuple

import torch
from torch import Tensor

from tools.train.rainet.policy.layout import OFF
from tools.train.rainet.trainer import simulator as sim
from tools.train.rainet.trainer.constants import CARDS, FLOAT, NEAR, PLACE, SQUARES


class Observation(NamedTuple):
    cards: Tensor
    table: Tensor
    square: Tensor
    legal: Tensor


def observe(games: sim.Games, habits: Tensor) -> Observation:
    reach, square = sim.reach_of(games), games.square
    enemy, alive = (CARDS >= 8).expand_as(square), square < OFF
    hidden = enemy & ~games.face_up
    link, virus = games.link & ~hidden, ~games.link & ~hidden
    odds = (4 - sim.count(link)[:, 1:]) / sim.count(hidden)[:, 1:].clamp(min=1)
    flags = (
        *(enemy, alive, ~alive & ~games.served, games.served),
        *(link, virus, hidden, hidden * odds, games.face_up, games.boosted, games.shuffled),
        alive & (square == games.wall[:, :1]),
        alive & (square == games.wall[:, 1:]),
        sim.threatened(games, reach),
        sim.has(sim.by_card(reach.zone), square),
        sim.can_serve(games, reach),
        sim.can_capture(games, reach),
        sim.has(sim.by_card(reach.barred), square),
    )
    walls, own_links = sim.bit(games.wall), sim.count(sim.bit(square) * link)[:, :1]
    planes = (
        own_links,
        reach.cards[:, :1] & ~own_links,
        reach.cards[:, 1:],
        reach.boost.sum(1, keepdim=True),
        reach.zone,
    )
    near = NEAR[square]
    surroundings = sim.has(torch.cat(planes, 1)[:, None, :, None], near[:, :, None])
    passable = sim.has(sim.by_card(~reach.barred)[..., None], near)
    cards = (
        torch.stack([flag.to(FLOAT) for flag in flags], 2),
        PLACE[square],
        (CARDS[:, None] % 8 == CARDS[:8]).expand(len(square), 16, 8),
        habits / (habits + 2),
        surroundings.flatten(2),
        passable,
    )
    stacks = torch.cat((sim.stacked(games, link), sim.stacked(games, virus)), 1)
    switches = torch.cat((games.open_wall, games.secret, games.open_exits), 1)
    table = (
        sim.has(torch.cat((reach.cards, reach.boost, walls), 1)[..., None], SQUARES).flatten(1),
        (stacks[..., None] == SQUARES[:4]).flatten(1),
        sim.count(games.served & ~games.face_up) / 2,
        *(reach.boost != 0, walls != 0, games.checked, sim.count(games.shuffled) > 0),
        sim.count(alive) / 8,
        sim.count(sim.can_serve(games, reach)) > 0,
        *(switches, ~switches, games.quiet / games.limit),
        1 / (games.limit - games.quiet),
        games.quiet / (games.quiet + 20),
        games.turns / (games.turns + 40),
    )
    return Observation(
        torch.cat([part.to(FLOAT) for part in cards], 2),
        torch.cat([part.to(FLOAT) for part in table], 1),
        square,
        sim.legal(games, reach),
    )
