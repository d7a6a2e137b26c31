"""Each card's public record. `policy.history` keeps the same one from a view's history."""

import torch
from torch import Tensor

from tools.train.rainet.policy.layout import FADE, OFF, Habit
from tools.train.rainet.trainer import simulator as sim
from tools.train.rainet.trainer.constants import CARDS, SQUARES

HABITS = len(Habit)
"""A record is [games, 16, 2 * HABITS]: since the card's 404, and before it."""


def record(habits: Tensor, before: sim.Games, action: Tensor, after: sim.Games) -> Tensor:
    verb, card, argument = sim.decode(action)
    reach = sim.reach_of(before)
    own = (CARDS < 8) & (after.square < OFF)
    was, now = sim.threatened(before, reach), sim.threatened(after, sim.reach_of(after))
    moved, still = own & (after.square != before.square), own & (after.square == before.square)
    gain = ((after.square >> 3) - (before.square >> 3)) * moved
    captures = (verb == sim.STEP) & (after.quiet == 0)
    walled = own & (verb == sim.FIREWALL) & (after.square == argument)
    checked = card & (verb == sim.CHECK)
    used = own & card & (verb < sim.SWAP) | walled
    events = (
        gain.clamp(min=0),
        (-gain).clamp(min=0),
        moved & (gain == 0),
        moved & was & ~now,
        moved & now & ~captures,
        still & was & now,
        still & was & ~now,
        moved & captures,
        walled,
        card & (verb == sim.BOOST),
        own & sim.can_serve(before, reach),
        own & sim.can_capture(before, reach) & ~captures,
        checked & after.link,
        checked & ~after.link,
        used * 8 / (before.turns + 4),
        used * 2,
    )
    fading = (CARDS[:, None] < 8) & (SQUARES[:HABITS] == HABITS - 1)
    new, old = habits.chunk(2, dim=2)
    new = torch.where(fading, new * FADE, new) + torch.stack([e.float() for e in events], 2)
    pair = (after.shuffled & ~before.shuffled)[..., None]
    return torch.cat((new * ~pair, torch.where(pair, new, old)), 2)
