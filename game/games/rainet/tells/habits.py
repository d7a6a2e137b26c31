"""Notes which cards a player used for what in a finished game, and reads a new game by that.

A habit's name is a conduct, or a place in the setup. It counts how often such a card was a link.
"""

from collections.abc import Iterator
from math import prod

from game.core.habits import Habits
from game.games.rainet.board import NAMES
from game.games.rainet.hidden_cards import Secret, follow, possible_secrets
from game.games.rainet.tells.conduct import deeds
from game.games.rainet.view import RaiNetView

PLACES = tuple(f"place {number}" for number in range(1, 9))
"""From the player's own left."""


def habits_shown(final: RaiNetView, seat: int) -> Iterator[tuple[str, bool]]:
    """Returns each occasion of a seat's in a finished game, and whether its card was a link."""
    setup = final.sides[seat].setup
    if setup and final.history:
        swapped = any(turn.seat == seat and turn.move.endswith("swap") for turn in final.history)
        for deed in deeds(final, seat):
            yield deed.conduct.value, deed.was_link(Secret(setup, swapped))
        yield from _places(setup, seat)


def link_chances(view: RaiNetView, habits: Habits) -> dict[str, float]:
    """Returns, by the square of each enemy card, the chance that it is a link.

    Each setup that is still possible is weighed by how well it fits the enemy's habits.
    """
    assert view.seat is not None
    enemy = 1 - view.seat
    seen = list(deeds(view, enemy))

    def fit(secret: Secret) -> float:
        conduct = ((deed.conduct.value, deed.was_link(secret)) for deed in seen)
        return prod(
            habits[name].chance if is_link else 1 - habits[name].chance
            for name, is_link in (*conduct, *_places(secret.setup, enemy))
            if name in habits
        )

    fits = {secret: fit(secret) for secret in possible_secrets(view, enemy)}
    cards = {swapped: follow(view, enemy, swapped).on_board for swapped in (False, True)}
    return {
        NAMES[square]: sum(
            fit for (setup, swapped), fit in fits.items() if setup[cards[swapped][square]] == "L"
        )
        / sum(fits.values())
        for square in cards[False]
    }


def _places(setup: str, seat: int) -> Iterator[tuple[str, bool]]:
    from_the_left = reversed(setup) if seat else setup
    return ((place, letter == "L") for place, letter in zip(PLACES, from_the_left, strict=True))
