"""Hurries a side that needs only one more link.

To the network a won game is won whenever it ends, so left alone it dawdles. That is dull to watch,
and in a lookahead it hides the difference between a move that loses at once and one that holds out.
"""

import numpy as np

from game.games.rainet.bots.network import simulator as sim
from game.games.rainet.bots.network.layout import DISTANCE, NEAR, OFF, VERB, Array, Verb
from game.games.rainet.position import TO_END

TO_EXIT = DISTANCE[:, [59, 60]].min(1)
HOME_STRETCH = 3
"""A step hurries if it ends nearer than this to an EXIT."""
URGE = 5.0
"""What a hurrying move gains in logits. It settles a doubt, but yields to a real danger."""
PAIRS = np.flatnonzero(VERB >= Verb.SWAP)


def hurried(logits: Array, games: sim.Games) -> Array:
    """Returns the logits, with more for each move that may bring the mover's last link."""
    rows = np.flatnonzero(sim.stacked(games, games.link)[:, 0] == TO_END - 1)
    if not len(rows):
        return logits
    games, logits = games.rows(rows), logits.copy()
    reach, square = sim.reach_of(games), games.square[:, :8]
    link = games.link[:, :8] & (square < OFF)
    may_swap = link.any(1, keepdims=True) & (sim.count(games.shuffled)[:, :1] == 0)

    ends = NEAR[square]
    closer = TO_EXIT[ends] < np.minimum(TO_EXIT[square], HOME_STRETCH)[..., None]
    safe = ~sim.has((reach.zone | reach.cards)[:, 1:, None], ends)
    unknown_or_link = (games.link | ~games.face_up)[:, 8:]
    prizes = (sim.BIT[games.square[:, 8:]] * unknown_or_link).sum(1)
    affordable = sim.stacked(games, ~games.link)[:, 0] < TO_END - 1
    captures = sim.has((prizes * affordable)[:, None, None], ends)
    steps = closer & safe & (link | may_swap)[..., None] | captures
    logits[np.ix_(rows, Verb.STEP == VERB)] += URGE * steps.reshape(len(rows), -1)

    swaps = ((TO_EXIT[square] == 0) & ~link)[:, :, None] & link[:, None]
    swaps = (swaps | swaps.transpose(0, 2, 1)).reshape(len(rows), -1) & (VERB[PAIRS] == Verb.SWAP)
    logits[np.ix_(rows, PAIRS)] += 2 * URGE * swaps
    logits[np.ix_(rows, Verb.SERVE == VERB)] += 4 * URGE * link
    return logits
