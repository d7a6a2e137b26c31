"""Holds the search's weights. A lead of `x` is valued at `tanh(x)`: -1 is lost, and 1 is won.

The figures were fitted to the results of the bots' games against each other.
"""

STACK = (
    (0.00, -0.14, -0.32, -0.76),
    (0.39, 0.24, 0.05, -0.36),
    (0.83, 0.75, 0.60, 0.19),
    (1.47, 1.38, 1.34, 1.08),
)
"""By its links, then its viruses."""
STAKE = (0.17, 0.48, 0.80, 1.25)
"""How much the race for the server matters, by the links in the stack."""
APPETITE = (1.0, 1.0, 0.4, 0.25)
"""How much the hunt for captures matters, by the viruses in the stack."""

PROMISE = (0.92, 0.41, 0.29, 0.18, 0.076, 0.053, 0.04, 0.027, 0.021, 0.013, 0.01)
BOOSTED_PROMISE = (0.94, 0.66, 0.62, 0.555, 0.43, 0.37, 0.29, 0.23, 0.14, 0.08, 0.05)
"""The share of the stake that a link on the board is worth, by its steps from an enemy EXIT."""
UNGUARDED = (0, 0.21, 0.17, 0.14, 0.1, 0.05, 0, 0, 0, 0, 0)
"""What that share gains when no defender can head the link off."""
ONE_GUARD = 0.2
"""The part of that gain which is left when just one can."""
STAND_IN = 0.5
"""The part of a link's promise that a virus has, while a 404 can still put a link in its place."""
BLUFF = 0.15
"""The part that a face-down virus has besides, for being feared as a link."""

GUARD = (0, 0.023, 0.013, 0.008, 0.004, 0.002, 0.001, 0, 0, 0, 0)
"""What any card is worth as a defender, by its steps from its own EXITs."""
LAST_CARDS = (0.56, 0.42, 0.28, 0.14, 0, 0, 0, 0, 0)
"""Corrects for what `STACK` overstates when few cards are left to take, by their number."""

BAIT = 0.46
"""The odds of being a link from which a card is worth hunting."""
ATTACK = 0.03
"""For each such card in reach."""
STALK = 0.014
STALKING_RANGE = 4
"""For each that is within so many steps of the boosted card."""

TO_MOVE = 0.03
BOOSTED_VIRUS = 0.07
"""It hunts with nothing to lose."""
FIREWALL_IN_HAND = 0.065
NOT_FOUND_IN_HAND = 0.12
CHECKER_IN_HAND = (0.05, 0.05, 0.01, 0)
"""By the viruses in the stack."""

DREAD = 0.4
"""What a fourth virus costs besides the game, since players shun that gamble beyond its odds."""
SEEN_THROUGH = (0.75, 0.75, 0.75, 0.4)
"""How far the enemy is supposed to guess our face-down cards, by the viruses in its stack."""
