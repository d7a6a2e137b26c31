"""Plays Rai-Net at random under every mix of options, for the tests of the network."""

from itertools import product

OPTIONS = [
    {"firewall": firewall, "secret_server": secret, "quiet_limit": limit, "exits": exits}
    for firewall, secret, limit, exits in product(
        ("both", "opponent"), (False, True), (12, 100), ("closed", "open")
    )
]


def eventful(match, rng):
    """A random move, but one that makes for contact, servers and firewalls that matter."""
    seat = match.to_act[0]
    taken = {card.square for card in match.view(seat).cards}
    worth_walling = taken | {"d1", "e1", "d8", "e8"}

    def weight(move):
        if move.endswith("srv"):
            return 30
        if "-" in move:
            onward = (int(move[4]) - int(move[1])) * (-1 if seat else 1) > 0
            return 1 + 6 * onward + 3 * (move[3] in "de") + 3 * (move[3:] in taken)
        if move.startswith("firewall"):
            return 0.3 if move[-2:] in worth_walling else 0.03
        return 0.02 if move.startswith("404") else 0.3 if move.startswith("check") else 2

    legal = match.legal(seat)
    return rng.choices(legal, [weight(move) for move in legal])[0]
