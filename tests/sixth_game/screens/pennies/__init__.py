"""Describes Pennies to the app: its card on Home, its text and its screen."""

from typing import TYPE_CHECKING

from game.games.pennies import GAME, PenniesView, Shown
from game.screens.base.game_ui import GameUI
from game.screens.base.seat_names import Names

if TYPE_CHECKING:
    from game.screens.base.screen import GameScreen


def describe(view: PenniesView, names: Names) -> str:
    return ", ".join(f"{name}: {score:g}" for name, score in zip(names, view.scores, strict=True))


def narrate(event: Shown, names: Names) -> str:
    return f"{names[0]} showed {event.coins[0]}, and {names[1]} {event.coins[1]}."


def screen() -> "type[GameScreen[PenniesView]]":
    from game.screens.pennies.screen import PenniesScreen  # The terminal needs no pygame.

    return PenniesScreen


GAME_UI = GameUI(
    game=GAME,
    colour="amber",
    tagline="Heads or tails?",
    goal="Guess, or be guessed.",
    summary="You both hide a coin. The first seat scores a match, and the second a mismatch.",
    describe=describe,
    narrate=narrate,
    move_help="heads, tails",
    screen=screen,
)
