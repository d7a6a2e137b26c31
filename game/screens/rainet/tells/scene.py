"""Shows, after a game, what a strong bot believed of each of a player's cards, and why."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial

from pygame import Rect, Surface

from game.games.rainet.board import EXITS, NAMES, each
from game.screens.rainet import layout
from game.screens.rainet.card_faces import KIND_INKS, piece, side_name, with_mark
from game.screens.rainet.tells import wording
from game.screens.rainet.tells.readings import Reading, guess, readings
from game.table.bot_process import Worker
from game.ui.graphics.palette import CYAN, GOLD, LIME, MIST, PAPER, PINK, SILVER, SLATE, VOID
from game.ui.graphics.sprites import sprite
from game.ui.scene import Page
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BOLD, LABEL, Text, paragraph, write
from game.ui.widgets import paint
from game.ui.widgets.control_base import Control

SHIFT = (-171, 8)
"""From where the board lies in a game to where it lies here."""
BOARD = layout.BOARD.move(SHIFT)
FIRST_ROW, PITCH = Rect(298, 44, 334, 35), 37
METER = (64, 7)
VERDICTS = {"read": ("READ", PINK), "fooled": ("FOOLED IT", LIME), "hidden": ("HIDDEN", SILVER)}


class TellsScene(Page):
    """Lists the cards beside the board, which shows the telling move of the one that is picked."""

    heading = "YOUR TELLS"

    def __init__(
        self, scene_stack: SceneStack, record: str, seat: int, colours: Sequence[str]
    ) -> None:
        super().__init__(scene_stack)
        self.seat, self.colours = seat, colours
        self.readings: list[Reading] = []
        self.picked = 0
        self._worker = Worker()
        self._reading: Future[list[Reading]] | None = self._worker.run(readings, record, seat)

    @property
    def is_ready(self) -> bool:
        return self._reading is None

    def update(self, seconds: float) -> None:
        if self._reading and self._reading.done():
            self.readings, self._reading = self._reading.result(), None
            self._worker.close()
            told = [(each.verdict == "read", each.shift) for each in self.readings]
            self.picked = told.index(max(told)) if told else 0
            self.scene_stack.focus.focused, self.scene_stack.stale = f"card {self.picked}", True
        focus = self.scene_stack.focus
        if focus.by_keys and (focus.focused or "").startswith("card "):
            self.picked = int((focus.focused or "").removeprefix("card "))

    def page_controls(self) -> Sequence[Control]:
        return [
            Control(f"card {number}", _row(number), partial(self._pick, number), sound="click")
            for number in range(len(self.readings))
        ]

    def prompt(self) -> Text:
        if not self.readings:
            return "Press Back for the result." if self.is_ready else "This takes a moment."
        return f"{wording.summary(self.readings)} Pick a card to see the move that did it."

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        self._draw_empty_board(canvas)
        for number, reading in enumerate(self.readings):
            self._draw_row(canvas, reading, _row(number), number == self.picked)
        if self.readings:
            self._draw_position(canvas, self.readings[self.picked])
            return
        paint.panel(canvas, panel := FIRST_ROW.union(_row(7)))
        words = "The game ended before any card could be read."
        words = words if self.is_ready else "A strong bot is going over your moves..."
        paragraph(canvas, words, panel.inflate(-40, -270), MIST, align="centre")

    def closed(self) -> None:
        self._worker.close()

    def _pick(self, number: int) -> None:
        self.picked = number

    def _square(self, name: str) -> Rect:
        return layout.square(name, self.seat).move(SHIFT)

    def _draw_empty_board(self, canvas: Surface) -> None:
        corner = Rect(layout.BOARD_PICTURE, (0, 0)).move(SHIFT).topleft
        paint.blit(canvas, sprite("rainet/board"), corner, shadow=4)
        for file, rank in zip("abcdefgh", "12345678", strict=True):
            box = self._square(file + rank)
            write(canvas, file, (box.centerx, BOARD.bottom + 3), CYAN, LABEL, align="centre")
            write(canvas, rank, (BOARD.x - 8, box.y + 13), CYAN, LABEL)
        for seat, colour in enumerate(self.colours):
            for square in each(EXITS[seat]):
                tile = sprite(f"rainet/exit_{colour}_{side_name(seat == self.seat)}")
                canvas.blit(tile, self._square(NAMES[square]))

    def _draw_position(self, canvas: Surface, reading: Reading) -> None:
        view, beliefs, _ = reading.glance
        move = view.history[-1].move if reading.shift else ""
        for name in set(move.replace("-", " ").split()) & set(NAMES):
            paint.dashes(canvas, self._square(name).inflate(-1, -1).move(1, 1))
        for colour, side in zip(self.colours, view.sides, strict=True):
            if side.firewall:
                canvas.blit(sprite(f"rainet/firewall_{colour}"), self._square(side.firewall))
        for card in view.cards:
            box = self._square(card.square)
            picture = piece(self.colours[card.owner], card.owner == self.seat, card.kind)
            if kind := guess(beliefs.get(card.square, 0.5)):
                picture = with_mark(picture, kind, False)
            paint.blit(canvas, picture, box.center, shadow=2, centre=True)
            if view.sides[card.owner].boost == card.square:
                badge = sprite("rainet/boost_badge")
                paint.blit(canvas, badge, layout.boost_badge(box), centre=True)
        paint.glow(canvas, self._square(reading.square))
        when = f"After turn {len(view.history)}" if view.history else "At the start"
        caption = f"{when}. The small marks are the bot's guesses."
        write(canvas, caption, (BOARD.centerx, 326), PAPER, align="centre", shadow=VOID)

    def _draw_row(self, canvas: Surface, reading: Reading, row: Rect, is_picked: bool) -> None:
        paint.row(canvas, row, is_picked)
        picture = piece(self.colours[self.seat], True, reading.kind)
        paint.blit(canvas, picture, (row.x + 19, row.centery), centre=True)
        left, top = row.x + 38, row.y + 6
        name = f"{reading.kind.capitalize()} from {reading.start}"
        write(canvas, name, (left, top), GOLD if is_picked else PAPER, BOLD, shadow=VOID)
        meter = Rect((left + 92, top), METER)
        paint.plate(canvas, meter.inflate(2, 2), VOID)
        canvas.fill(SLATE, meter)
        ink = KIND_INKS["link" if reading.belief >= 0.5 else "virus"]
        sureness = max(reading.belief, 1 - reading.belief)
        canvas.fill(ink, meter.move_to(width=round(sureness * meter.width)))
        write(canvas, wording.belief_text(reading.belief), (meter.right + 6, top), ink)
        word, fill = VERDICTS[reading.verdict]
        paint.tag(canvas, word, (row.right - 6, top - 1), fill, VOID, align="right")
        write(canvas, wording.cause(reading), (left, top + 14), SILVER, width=row.right - left - 6)


def _row(number: int) -> Rect:
    return FIRST_ROW.move(0, number * PITCH)
