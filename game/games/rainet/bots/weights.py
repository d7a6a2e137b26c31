"""What the search values. A lead of `x` gives prospects of `tanh(x)`: -1 is lost, 1 won."""

STACK = (
    (0.00, -0.10, -0.24, -0.50),
    (0.28, 0.18, 0.04, -0.24),
    (0.60, 0.50, 0.35, 0.04),
    (1.00, 0.90, 0.74, 0.40),
)
"""By its links, then its viruses."""
STAKE = (0.28, 0.32, 0.40, 1.0)
"""What the next link is worth, by the links in the stack."""
APPETITE = (1.0, 0.9, 0.6, 0.1)
"""The wish to capture, by the viruses in the stack."""

CARD = 0.04
PROMISE = (0.85, 0.36, 0.27, 0.21, 0.16, 0.12, 0.09, 0.06, 0.04, 0.02, 0.01)
BOOSTED_PROMISE = (0.85, 0.6, 0.5, 0.42, 0.36, 0.29, 0.24, 0.19, 0.15, 0.11, 0.08)
"""The share of the stake that a link on the board is worth, by its steps from an EXIT."""
UNGUARDED = (0.0, 0.35, 0.3, 0.22, 0.15, 0.1)
"""What that share gains when no defender can head the link off."""
ONE_GUARD = 0.3
"""The part of that gain which is left when just one can."""
WALLED = 0.1
"""What the share loses when a firewall is in the way."""
STAND_IN = 0.5
"""A virus can be swapped for a link while the 404 is in hand: the part of its promise it has."""
BLUFF = 0.3
"""The part of a link's promise that a face-down virus has, for being feared as one."""

GUARD = (0.0, 0.025, 0.02, 0.012, 0.005, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
"""What any card is worth for its steps from its own EXITs."""
RAID = 0.008
"""What the boosted card gains by each rank that it advances."""
ATTACK = 0.03
STALK = 0.01
"""For each likely link in reach, and for each that the boosted card is close to."""
BAIT = 0.35
"""The odds from which a card counts as a likely link."""

TO_MOVE = 0.02
BOOST_ATTACHED = 0.08
FIREWALL_IN_HAND = 0.04
NOT_FOUND_IN_HAND = 0.12
CHECKER_IN_HAND = 0.03

SEEN_THROUGH = (0.6, 0.6, 0.6, 0.4)
"""How far the enemy is supposed to guess our face-down cards, by the viruses in its stack."""
