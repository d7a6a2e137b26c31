"""Shows a game's ladder of rivals, with the next one ready to play."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.app.lobby.last_options import remembered_options
from game.app.widgets.icons import large_portrait
from game.app.widgets.medals import medal_picture, record_text, records_at
from game.app.widgets.speech_bubble import draw_speech
from game.core.rivals.cast import CAST
from game.core.rivals.ladder import next_rival
from game.screens.base.game_ui import GameUI
from game.table.client.local_players import wants_practice
from game.ui.graphics.palette import CYAN, DUSK, GOLD, MIST, PAPER, SILVER, SLATE, VOID
from game.ui.graphics.sprites import scaled
from game.ui.scene import Page
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BOLD, LABEL, Text, gold, paragraph, title, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button, spread, stepper
from game.ui.widgets.control_base import Action, Control, KeyHint

LADDER = Rect(8, 46, 624, 92)
RUNG = Rect(0, LADDER.y + 26, 64, 58)
RUNG_PITCH = 76
RIVAL = Rect(8, 144, 400, 190)
FACE = Rect(RIVAL.x + 12, RIVAL.y + 12, 96, 96)
HABIT = Rect(FACE.x, FACE.bottom + 32, RIVAL.width - 24, 22)
STAKES = Rect(416, 144, 216, 114)
SWITCH = Rect(STAKES.x + 10, STAKES.y + 26, STAKES.width - 20, 22)
PRIZE = Rect(SWITCH.x, SWITCH.bottom + 12, 22, 26)
PLAY = Rect(416, 264, 216, 38)
CUSTOM = Rect(416, 308, 216, 26)
CUSTOM_TABLE = "Custom table"
STAKES_TEXT = {
    True: "Hints and undo are free.",
    False: "Your rating moves. A hint or an undo counts as a loss.",
}


class RivalsPage(Page):
    """Introduces one rival at a time. Any of them can be played, whatever has been won."""

    def __init__(
        self,
        scene_stack: SceneStack,
        game_ui: GameUI,
        play: Callable[[str], object],
        custom_table: Action,
        rules: Action,
    ) -> None:
        super().__init__(scene_stack)
        self.game_ui, self.game = game_ui, game_ui.game
        self.heading = self.game.title.upper()
        self.records = records_at(scene_stack.store, self.game)
        self.beaten = [name for name, record in self.records.items() if record.medal]
        self.next = self.picked = next_rival(list(self.records), self.beaten)
        self._is_duel = self.game.seats(remembered_options(scene_stack, game_ui, solo=True)) == 2
        self._play, self._custom_table, self._rules = play, custom_table, rules

    def update(self, seconds: float) -> None:
        focus = self.scene_stack.focus
        is_steered = self.scene_stack.top is self and focus.by_keys
        if is_steered and focus.focused in self.records and focus.focused != self.picked:
            self.picked, self.scene_stack.stale = focus.focused, True

    def page_controls(self) -> Sequence[Control]:
        rungs = [
            Control(name, box, partial(self._pick, name), sound="move")
            for name, box in self._rungs().items()
        ]
        practice = wants_practice(self.scene_stack.store)
        caption = {True: "Practice", False: "Rated"}.__getitem__
        stakes = stepper("practice", SWITCH, (True, False), practice, self._set_practice, caption)
        play = partial(self._leave_for, partial(self._play, self.picked))
        custom = partial(self._leave_for, self._custom_table)
        return [
            *rungs,
            *stakes,
            Button("play", PLAY, play, f"Play {CAST[self.picked].name}", "gold", icon="ui/play"),
            Button(CUSTOM_TABLE, CUSTOM, custom, CUSTOM_TABLE, icon="ui/gear"),
        ]

    def first_focus(self) -> str:
        return "play"

    def prompt(self) -> Text:
        if self.scene_stack.focus.attention == CUSTOM_TABLE:
            return "Choose the bots, your colour and the options. Rivals keep to those options too."
        if len(self.beaten) == len(self.records):
            return "You have beaten them all. Pick anyone for another game."
        return ["Your next rival is ", gold(CAST[self.next].name), ". Or pick any other."]

    def key_hints(self) -> Sequence[KeyHint]:
        return [KeyHint("f1", "Rules", self._rules), *super().key_hints()]

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        medals = f"{len(self.beaten)} of {len(self.records)} beaten"
        paint.panel(canvas, LADDER, "Rivals", style=self.game_ui.colour)
        write(canvas, medals, (LADDER.right - 8, LADDER.y + 5), PAPER, align="right", shadow=VOID)
        rungs = self._rungs()
        for lower in list(rungs)[:-1]:
            gap = (rungs[lower].right, RUNG.y + 20, RUNG_PITCH - RUNG.width, 2)
            canvas.fill(GOLD if lower in self.beaten else SLATE, gap)
        for name, box in rungs.items():
            self._draw_rung(canvas, name, box)
        self._draw_rival(canvas)
        self._draw_stakes(canvas)

    def _rungs(self) -> dict[str, Rect]:
        count = len(self.records)
        row = RUNG.move_to(width=(count - 1) * RUNG_PITCH + RUNG.width)
        boxes = spread(row.move_to(centerx=LADDER.centerx), count, RUNG_PITCH - RUNG.width)
        return dict(zip(self.records, boxes, strict=True))

    def _draw_rung(self, canvas: Surface, name: str, box: Rect) -> None:
        character, medal = CAST[name], self.records[name].medal
        paint.row(canvas, box, name == self.picked)
        face = paint.portrait(
            canvas, character.portrait(), character.colour, (box.x + 16, box.y + 6)
        )
        ink = GOLD if name in (self.picked, self.scene_stack.focus.attention) else PAPER
        write(canvas, character.name, (box.centerx, face.bottom + 6), ink, BOLD, align="centre")
        if medal:
            paint.blit(canvas, medal_picture(medal), (face.right - 1, face.bottom - 4), centre=True)
        elif name == self.next:
            paint.tag(canvas, "NEXT", (box.centerx, box.y - 4), GOLD, VOID, align="centre")

    def _draw_rival(self, canvas: Surface) -> None:
        character, rival = CAST[self.picked], self.game.rivals[self.picked]
        record, left = self.records[self.picked], FACE.right + 12
        paint.panel(canvas, RIVAL)
        canvas.blit(large_portrait(character.portrait(), character.colour, 3), FACE)
        name = title(canvas, character.name.upper(), (left, FACE.y + 2), character.colour)
        write(canvas, character.title, (name.right + 8, name.y + 7), SILVER)
        draw_speech(canvas, character.lines["greeting"][0], FACE.inflate(10, 0), "right", 240)
        words = f"Rated {rival.rating} · {record_text(record)}"
        write(canvas, words, (left, FACE.bottom - 12), SILVER)
        if record.medal:
            picture = scaled(medal_picture(record.medal), 2)
            canvas.blit(picture, picture.get_rect(topright=(RIVAL.right - 12, FACE.y)))
        canvas.fill(DUSK, (HABIT.x, FACE.bottom + 8, HABIT.width, 1))
        write(canvas, "WORD AT THE TABLE", (HABIT.x, HABIT.y - 12), CYAN, LABEL)
        below = paragraph(canvas, rival.habit, HABIT).bottom + 6
        paragraph(canvas, rival.advice, HABIT.move_to(top=below), GOLD)

    def _draw_stakes(self, canvas: Surface) -> None:
        paint.panel(canvas, STAKES, "At stake")
        practice = wants_practice(self.scene_stack.store)
        canvas.blit(scaled(medal_picture("silver" if practice else "gold"), 2), PRIZE)
        aim = "Win" if self._is_duel else "Finish first at the table"
        prize = f"{aim} for the {'silver' if practice else 'gold'} medal."
        area = Rect(PRIZE.right + 8, PRIZE.y, SWITCH.right - PRIZE.right - 8, 24)
        below = paragraph(canvas, prize, area).bottom + 5
        paragraph(canvas, STAKES_TEXT[practice], area.move_to(top=below), MIST)

    def _pick(self, name: str) -> None:
        self.picked, self.scene_stack.focus.focused = name, "play"

    def _set_practice(self, practice: bool) -> None:
        self.scene_stack.store.settings.change(practice=practice)

    def _leave_for(self, open_table: Action) -> None:
        self.scene_stack.close(self)
        open_table()
