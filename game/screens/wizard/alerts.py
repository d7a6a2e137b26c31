"""Finds what is tense in a duel: creatures on the table that have the attack to end it."""

from collections.abc import Iterator

from game.games.wizard.view import WizardView
from game.screens.base.alerts import LETHAL, Alert
from game.screens.base.seat_names import Names
from game.screens.wizard import layout


def alerts(view: WizardView, names: Names, near: int) -> Iterator[Alert]:
    """Counts no card in a hand, which is a secret, and nothing while a guard stands in the way."""
    for seat, victim in ((0, 1), (1, 0)):
        creatures = view.sides[seat].creatures
        attack = sum(each.attack for each in creatures if each.ready or seat != view.active)
        is_guarded = any(each.guard for each in view.sides[victim].creatures)
        if 0 < view.life[victim] <= attack and not is_guarded:
            is_near = victim == near
            line = f"{attack} attack on the table. {names.possessive(victim)} life is "
            yield Alert(
                LETHAL,
                seat,
                f"Lethal: {attack}",
                layout.lethal_tag(is_near),
                [layout.wizard(is_near)],
                f"{line}{view.life[victim]}.",
            )
