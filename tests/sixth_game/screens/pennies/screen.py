"""Defines the screen that shows Pennies in the window."""

from functools import partial

from pygame import Rect, Surface

from game.core.views import Event
from game.games.pennies import FACES, PenniesView, Shown
from game.screens.base.lessons import Lesson, RulePage, Task
from game.screens.base.screen import Beat, GameScreen
from game.screens.base.seat_panels import seat_name
from game.ui.graphics.sprites import background
from game.ui.text.draw import Text, title
from game.ui.widgets.buttons import Button


def page(heading: str, text: str) -> RulePage:
    def picture(canvas: Surface, area: Rect) -> None:
        title(canvas, heading.upper(), area.center, align="centre")

    return RulePage(heading, text, picture)


class PenniesScreen(GameScreen[PenniesView]):
    coach_area = Rect(468, 6, 166, 118)
    lessons = (
        Lesson(
            "match",
            "Match them",
            "Win a round.",
            [Task("They love heads. Match it!", "heads", wrong="Try heads.", then=[(1, "heads")])],
        ),
    )
    rule_pages = (
        page("Hide", "You both pick heads or tails."),
        page("Show", "The first seat scores a match, and the second a mismatch."),
        page("Win", "The higher score after the last round wins."),
    )

    def draw(self, canvas: Surface) -> None:
        canvas.blit(background("felt"))
        for seat, score in enumerate(self.view.scores):
            face = self.seat_area(seat)
            seat_name(canvas, self.roster, self.names, seat, face, 440, f"Score {score:g}")
        if self.beat and isinstance(self.beat.event, Shown):
            title(canvas, " - ".join(self.beat.event.coins).upper(), (320, 130), align="centre")

    def controls(self) -> list[Button]:
        return [
            Button(face, Rect(210 + 120 * index, 170, 100, 30), partial(self.play, face), face)
            for index, face in enumerate(FACES)
        ]

    def prompt(self) -> Text:
        return "Pick a side of your coin." if self.legal else self.waiting_for()

    def beats(self, event: Event) -> list[Beat]:
        return [Beat("show", 1.0, "coin")] if isinstance(event, Shown) else []

    def next_control(self, move: str) -> str:
        return move

    def seat_area(self, seat: int) -> Rect:
        return Rect(250, 250 if seat == self.near else 60, 32, 32)
