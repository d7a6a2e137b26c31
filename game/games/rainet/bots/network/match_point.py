"""Urges on both sides when one of them needs only one more link.

To the network a decided game is worth the same whenever it ends, so left alone the winner dawdles
and the loser gives up. That is dull to watch, and in a lookahead it hides the difference between a
move that loses at once and one that holds out.
"""

import numpy as np

from game.games.rainet.bots.network import simulator as sim
from game.games.rainet.bots.network.layout import CARDS, DISTANCE, NEAR, OFF, VERB, Array, Verb
from game.games.rainet.bots.network.transformer import Outputs
from game.games.rainet.position import TO_END

TO_THEIR_EXIT, TO_OWN_EXIT = DISTANCE[:, [59, 60]].min(1), DISTANCE[:, [3, 4]].min(1)
HOME_STRETCH = 3
"""A step hurries if it ends nearer than this to an EXIT."""
DECIDED = 0.6
"""The value, from -1 to 1, beyond which the network is no longer left to itself."""
URGE = 5.0
"""What a move gains in logits, for each degree of its urgency."""
STEPS, SERVES, PAIRS = Verb.STEP == VERB, Verb.SERVE == VERB, VERB >= Verb.SWAP


def urged(out: Outputs, games: sim.Games) -> Array:
    """Returns the logits, with more for each move that may bring a last link, or stop one."""
    winning, losing = (_needs_one(games) & (out.value[:, None] * (1, -1) > DECIDED)).T
    logits = out.logits.copy()
    for rows, urgencies in ((winning, _to_finish), (losing, _to_defend)):
        if rows.any():
            logits[rows] += URGE * urgencies(games.rows(rows))
    return logits


def is_last_chance(games: sim.Games) -> Array:
    """Tells whether the enemy needs one link, and has a card that the mover must stop now."""
    return np.asarray(_needs_one(games)[:, 1] & _at_the_door(games).any(1))


def _needs_one(games: sim.Games) -> Array:
    # An enemy card that entered the server face down is not counted, as the mover has not seen it.
    return np.asarray(sim.stacked(games, games.link & (games.face_up | (CARDS < 8))) == TO_END - 1)


def _at_the_door(games: sim.Games) -> Array:
    """Marks the enemy cards that are one move from an EXIT, where they would be out of reach."""
    return np.asarray(TO_OWN_EXIT[games.square[:, 8:]] <= 1 + games.boosted[:, 8:])


def _to_finish(games: sim.Games) -> Array:
    """Runs a link home, or a virus that a 404 can make one, and captures while that can't lose."""
    reach, square = sim.reach_of(games), games.square[:, :8]
    link, ends = games.link[:, :8] & (square < OFF), NEAR[square]
    may_swap = link.any(1, keepdims=True) & (sim.count(games.shuffled)[:, :1] == 0)
    closer = TO_THEIR_EXIT[ends] < TO_THEIR_EXIT[square][..., None]
    nearness = np.maximum(HOME_STRETCH - TO_THEIR_EXIT[ends], 0)
    safe = ~sim.has((reach.zone | reach.cards)[:, 1:, None], ends)
    affordable = sim.stacked(games, ~games.link)[:, :1] < TO_END - 1
    swaps = ((TO_THEIR_EXIT[square] == 0) & ~link)[:, :, None] & link[:, None]
    swaps = (swaps | swaps.transpose(0, 2, 1)).reshape(-1, 64) & (VERB[PAIRS] == Verb.SWAP)

    runs = nearness * (closer & safe & (link | may_swap)[..., None])
    urgencies = _captures(games, affordable)
    urgencies[:, STEPS] += runs.reshape(len(runs), -1)
    urgencies[:, PAIRS], urgencies[:, SERVES] = (HOME_STRETCH + 1) * swaps, 2 * HOME_STRETCH * link
    return urgencies


def _to_defend(games: sim.Games) -> Array:
    """Captures a card at the door."""
    links_shown = (games.link & games.face_up & (games.square == OFF))[:, 8:].sum(1, keepdims=True)
    return 2 * _captures(games, _at_the_door(games) & (links_shown < TO_END))


def _captures(games: sim.Games, wanted: Array) -> Array:
    """Marks the actions that capture a wanted enemy card, unless it is a virus for all to see."""
    wanted = wanted & (games.link | ~games.face_up)[:, 8:]
    targets = (sim.BIT[games.square[:, 8:]] * wanted).sum(1)
    marks = np.zeros((len(targets), len(VERB)), np.float32)
    ends = NEAR[games.square[:, :8]].reshape(len(targets), -1)
    marks[:, STEPS] = sim.has(targets[:, None], ends)
    return marks
