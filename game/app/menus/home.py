"""Shows Home, where the player picks a game and how to play it."""

from collections.abc import Sequence
from functools import cache, partial

from pygame import Rect, Surface

from game.app import navigation
from game.app.menus.save_summaries import listed_saves, save_summary
from game.app.puzzles.home_button import PUZZLES, PuzzleButton
from game.app.widgets.icons import game_picture
from game.app.widgets.medals import medal_picture, records_at
from game.screens import GAME_UIS
from game.screens.base.game_ui import GameUI
from game.store.rivalries.read_totals import Medal
from game.ui.dialogs import Choice, Message
from game.ui.graphics.palette import (
    ABYSS,
    AMBER,
    CYAN,
    GOLD,
    LILAC,
    MIST,
    PAPER,
    PLAYER_RAMPS,
    SILVER,
    VOID,
)
from game.ui.graphics.sprites import background, greyed, outlined, sprite
from game.ui.scene import Scene
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import BOLD, LABEL, Text, title, write
from game.ui.widgets import paint
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control, KeyHint

TILES_SHOWN = 5
TILE = Rect(17, 99, 114, 142)
TILE_PITCH = 123
LIFT = 7
MEDAL_PITCH = 12
PLAY_PANEL = Rect(17, 250, 606, 50)
LOWER_ROW = 308
PUZZLE_BOX = Rect(501, 28, 122, 28)
CARD_BACKS = ((24, 14, "violet"), (66, 40, "red"), (108, 16, "teal"))
SPARKLES = ((165, 16, 3), (478, 52, 2), (146, 56, 1), (492, 18, 1))
NUMBERS = ("One game", "Two games", "Three games", "Four games", "Five games", "Six games")
PURPOSES = {
    "Play solo": "Meet your next rival, or set up a table of bots.",
    "Same screen": "Play with friends at this computer, taking turns behind a curtain.",
    "Host": "Open a table for friends nearby, over a LAN or Bluetooth.",
    "Join": "Sit down at a friend's table.",
    "Learn": "Take a few short lessons, or read the rules.",
    PUZZLES: "Find the sure win in today's puzzles.",
    "Watch": "Watch bots play each other.",
    "Replays": "Step through and review your finished games.",
    "Profile": "See your ratings, your figures and your record.",
}


class Home(Scene):
    """This is the first scene, which stays at the bottom of the stack."""

    def __init__(self, scene_stack: SceneStack) -> None:
        super().__init__(scene_stack)
        self.game_uis = list(GAME_UIS.values())
        self.game_ui = GAME_UIS.get(scene_stack.settings.last_game, self.game_uis[0])
        self._saves = listed_saves(scene_stack.store)
        self._seen_at = -1.0
        self.medals: dict[str, list[Medal]] = {}
        self._puzzles = PuzzleButton(scene_stack)

    def update(self, seconds: float) -> None:
        scene_stack = self.scene_stack
        if not all(scene.overlay for scene in scene_stack.scenes[1:]):
            return
        if self._seen_at != scene_stack.changed_at:
            self._seen_at, self._saves, scene_stack.stale = (
                scene_stack.changed_at,
                listed_saves(scene_stack.store),
                True,
            )
            for game, game_ui in GAME_UIS.items():
                records = records_at(scene_stack.store, game_ui.game).values()
                self.medals[game] = [record.medal for record in records if record.medal]
        focused = GAME_UIS.get(scene_stack.focus.focused or "")
        if (
            scene_stack.top is self
            and scene_stack.focus.by_keys
            and focused
            and focused is not self.game_ui
        ):
            self._select(focused)

    def controls(self) -> Sequence[Control]:
        tiles = [
            Control(game_ui.game.id, box, partial(self._press_tile, game_ui), sound="move")
            for game_ui, box in self._tiles()
        ]
        puzzles = partial(navigation.puzzles, self.scene_stack, self.game_ui)
        rest = [*self._lower_row(), self._puzzles.at(PUZZLE_BOX, puzzles)]
        return [*tiles, *self._play_buttons(), *rest]

    def first_focus(self) -> str:
        return "Play solo"

    def prompt(self) -> Text:
        purpose = PURPOSES.get(self.scene_stack.focus.attention or "")
        return purpose or "Pick a game, then choose how to play."

    def key_hints(self) -> Sequence[KeyHint]:
        enter = KeyHint(
            "enter", "Play" if self.scene_stack.focus.focused == "Play solo" else "Select"
        )
        return [KeyHint("arrows", "Choose"), enter, KeyHint("escape", "Quit", self.back)]

    def key(self, name: str) -> bool:
        if name == "up" and self.scene_stack.focus.focused in {
            way.id for way in self._play_buttons()
        }:
            self.scene_stack.focus.focused, self.scene_stack.focus.by_keys = (
                self.game_ui.game.id,
                True,
            )
            return True
        if name == "f1":
            navigation.rules(self.scene_stack, self.game_ui)
        return name == "f1"

    def back(self) -> None:
        leave = Choice("Quit", partial(self.scene_stack.close, self), "red")
        kept = self.scene_stack.store.saves.are_kept
        text = "Your games are saved." if kept else "Games could not be saved."
        self.scene_stack.open(
            Message(self.scene_stack, "Quit Facedown?", text, Choice("Stay"), leave)
        )

    def draw(self, canvas: Surface) -> None:
        canvas.blit(background("swirl"))
        for x, y, colour in CARD_BACKS:
            paint.blit(canvas, sprite(f"ui/back_{colour}_27x37"), (x, y), shadow=4)
        paint.blit(canvas, sprite("home/logo"), (320, 36), shadow=4, centre=True)
        games = NUMBERS[len(self.game_uis) - 1] if len(self.game_uis) <= len(NUMBERS) else "Games"
        motto = f"{games} of things you are not meant to see"
        write(canvas, motto, (320, 73), LILAC, align="centre", shadow=VOID)
        for x, y, size in SPARKLES:
            paint.sparkle(canvas, (x, y), GOLD, size)
        for game_ui, box in self._tiles():
            self._draw_tile(canvas, game_ui, box)
        paint.panel(canvas, PLAY_PANEL, style="active")
        title(canvas, self.game_ui.game.title.upper(), (28, 258), self.game_ui.colour, width=164)
        write(canvas, self.game_ui.goal, (28, 281), SILVER, width=164)

    def draw_over(self, canvas: Surface) -> None:
        box, saves = self._continue_box(), self._saves
        top = box.y + 9 - (self.scene_stack.focus.attention == "Continue" and bool(saves))
        arrow = sprite("ui/play")
        canvas.blit(arrow if saves else greyed(arrow), (box.x + 9, top - 2))
        end = write(canvas, "Continue", (box.x + 26, top), PAPER if saves else MIST, BOLD).right
        about = save_summary(saves[0]) if len(saves) == 1 else f"{len(saves)} unfinished games"
        room = box.right - end - 18
        words, ink = (about, CYAN) if saves else ("No unfinished game", MIST)
        write(canvas, words, (box.right - 9, top), ink, align="right", shadow=ABYSS, width=room)

    def _tiles(self) -> list[tuple[GameUI, Rect]]:
        middle = self.game_uis.index(self.game_ui) - TILES_SHOWN // 2
        first = max(0, min(middle, len(self.game_uis) - TILES_SHOWN))
        shown = self.game_uis[first : first + TILES_SHOWN]
        left = (TILES_SHOWN - len(shown)) * TILE_PITCH // 2
        return [
            (game_ui, TILE.move(left + index * TILE_PITCH, -LIFT * (game_ui is self.game_ui)))
            for index, game_ui in enumerate(shown)
        ]

    def _draw_tile(self, canvas: Surface, game_ui: GameUI, box: Rect) -> None:
        frame = sprite(f"home/tile_{game_ui.colour}")
        if game_ui is self.game_ui:
            frame = outlined(frame, GOLD, AMBER)
            paint.blit(canvas, sprite("ui/pointer_down"), (box.centerx, 241), centre=True)
        elif self.scene_stack.focus.attention == game_ui.game.id:
            frame, box = outlined(frame, GOLD), box.move(0, -2)
        paint.blit(canvas, frame, box.center, shadow=4, centre=True)
        canvas.blit(game_picture(game_ui.game.id, "cover"), box.move(5, 5))
        for number, medal in enumerate(self.medals.get(game_ui.game.id, ())):
            canvas.blit(medal_picture(medal), box.move(9 + number * MEDAL_PITCH, 3))
        x, ink = box.centerx, PLAYER_RAMPS[game_ui.colour].high
        write(canvas, game_ui.game.title, (x, box.y + 98), PAPER, BOLD, align="centre", shadow=VOID)
        write(canvas, game_ui.tagline, (x, box.y + 113), SILVER, align="centre", width=102)
        write(canvas, f"{_players(game_ui)} players", (x, box.y + 126), ink, LABEL, align="centre")

    def _play_buttons(self) -> list[Control]:
        row = (
            ("Play solo", 92, "gold", "play", navigation.solo),
            ("Same screen", 108, "blue", "people", navigation.same_screen),
            ("Host", 64, "blue", "host", navigation.host),
            ("Join", 62, "blue", "join", navigation.join),
            ("Learn", 70, "violet", "learn", navigation.learn),
        )
        buttons: list[Control] = []
        left = 197
        for label, width, kind, icon, way in row:
            act = partial(way, self.scene_stack, self.game_ui)
            buttons.append(
                Button(label, Rect(left, 259, width, 32), act, label, kind, icon=f"ui/{icon}")
            )
            left += width + 5
        return buttons

    def _lower_buttons(self) -> list[Control]:
        scene_stack, extra_scene = self.scene_stack, self.game_ui.extra_scene
        row = [
            Choice("Watch", partial(navigation.watch, scene_stack, self.game_ui), icon="ui/eye"),
            Choice("Replays", partial(navigation.replays, scene_stack), icon="ui/replay"),
            Choice(
                "Profile", partial(navigation.profile, scene_stack, self.game_ui), icon="ui/profile"
            ),
            Choice("Settings", partial(navigation.settings, scene_stack), icon="ui/gear"),
        ]
        if extra_scene:
            visit = partial(navigation.extra_scene, scene_stack, self.game_ui)
            row.insert(0, Choice(extra_scene.label, visit, "violet", extra_scene.icon))
        first = Rect(PLAY_PANEL.right + 5 - len(row) * 83, LOWER_ROW, 78, 26)
        return [
            Button(label, first.move(index * 83, 0), act, label, kind, icon=icon)
            for index, (label, act, kind, icon, _) in enumerate(row)
        ]

    def _continue_box(self) -> Rect:
        return Rect(PLAY_PANEL.x, LOWER_ROW, self._lower_buttons()[0].rect.x - PLAY_PANEL.x - 5, 26)

    def _lower_row(self) -> list[Control]:
        refusal = "" if self._saves else "There is no unfinished game. Start one with Play solo."
        resume = partial(navigation.resume, self.scene_stack, self._saves)
        first = Button("Continue", self._continue_box(), resume, kind="teal", refusal=refusal)
        return [first, *self._lower_buttons()]

    def _select(self, game_ui: GameUI) -> None:
        self.game_ui, self.scene_stack.stale = game_ui, True
        self.scene_stack.store.settings.change(last_game=game_ui.game.id)

    def _press_tile(self, game_ui: GameUI) -> None:
        self._select(game_ui)
        self.scene_stack.focus.focused = "Play solo"


@cache
def _players(game_ui: GameUI) -> str:
    fewest, most = game_ui.game.sizes({})
    return str(most) if fewest == most else f"{fewest}-{most}"
