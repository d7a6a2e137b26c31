"""Lists the finished games."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from game.app.open_and_export import export_record
from game.app.replay.record_cursor import roster_from
from game.app.widgets.icons import game_title
from game.app.widgets.list_page import ListPage, button_box, draw_entry
from game.screens import GAME_UIS
from game.screens.base.plain_text_view import verdict
from game.screens.base.seat_names import names_for
from game.store.history import Finished, Standing, outcome
from game.store.rivalries.results_by_opponent import BOTS
from game.ui.dialogs import Message, TextPrompt
from game.ui.graphics.palette import LIME, MIST, PINK, SILVER
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Span, Text
from game.ui.widgets.buttons import Button, stepper
from game.ui.widgets.control_base import Control
from game.ui.widgets.text_field import Line

OUTCOMES = {"win": Span("Won", LIME), "draw": Span("Drawn", SILVER), "loss": Span("Lost", PINK)}
PATH_LIMIT = 1000
OPPONENT = Rect(236, 9, 140, 22)
GAME = Rect(384, 9, 130, 22)


class ReplayList(ListPage[Finished]):
    """Offers to watch or export each finished game, or to open a record from a file."""

    heading = "REPLAYS"
    caption = "Finished games"
    when_empty = "Every game that you finish will be here."

    def __init__(
        self,
        scene_stack: SceneStack,
        open_record: Callable[[str, Sequence[Standing], int | None], None],
        open_file: Callable[[Path], None],
    ) -> None:
        super().__init__(scene_stack, scene_stack.store.history.count())
        self._open_record = open_record
        self._game = self._opponent = ""
        friends = {friend.player: friend.name for friend in scene_stack.store.rivalries.friends()}
        self._opponents = {"": "Everyone", **friends, BOTS: "Bots"} if friends else {}
        self._open_file = open_file
        self._page: tuple[range, list[Finished]] = (range(0), [])
        self._path = Line(limit=PATH_LIMIT)
        """Kept, so that a slip in a long path can be mended."""

    def items(self, shown: range) -> Sequence[Finished]:
        if shown != self._page[0]:
            history = self.scene_stack.store.history
            self._page = (shown, history.page(shown.start, len(shown), self._game, self._opponent))
        return self._page[1]

    def page_controls(self) -> Sequence[Control]:
        return [
            *super().page_controls(),
            *self._filters(),
            Button("open", Rect(522, 9, 110, 22), self._ask_path, "Open a file"),
        ]

    def row_controls(self, item: Finished, number: int, row: Rect) -> Sequence[Control]:
        watch, export = (
            partial(self._with_record, use, item) for use in (self._watch, self._export)
        )
        return [
            Button(f"watch {number}", button_box(row, 0), watch, "Watch", "blue", icon="ui/play"),
            Button(f"export {number}", button_box(row, 1), export, "Export"),
        ]

    def first_focus(self) -> str:
        return "watch 0" if self.total else "back"

    def prompt(self) -> str:
        if not self.total and self._is_narrowed:
            return "Choose another game or opponent, with the arrows above."
        if not self.total:
            return "Finish a game, or drop a record on the window."
        return "Pick a game to step through and review, or drop a record on the window."

    def draw_row(self, canvas: Surface, item: Finished, row: Rect) -> None:
        others = (name for seat, name in enumerate(_names(item)) if seat != item.seat)
        heading: Text = [game_title(item.game), f" with {', '.join(others)}"]
        draw_entry(canvas, row, item.game, heading, _result(item), item.finished)

    @property
    def _is_narrowed(self) -> bool:
        return bool(self._game or self._opponent)

    def _filters(self) -> list[Control]:
        if not (self.total or self._is_narrowed):
            return []
        games = {"": "All games", **{game: each.game.title for game, each in GAME_UIS.items()}}
        by_game = partial(self._narrow, opponent=self._opponent)
        controls = stepper("game", GAME, [*games], self._game, by_game, games.__getitem__)
        if opponents := self._opponents:
            choose, name = partial(self._narrow, self._game), opponents.__getitem__
            controls += stepper("opponent", OPPONENT, [*opponents], self._opponent, choose, name)
        return controls

    def _narrow(self, game: str, opponent: str) -> None:
        self._game, self._opponent = game, opponent
        self.total = self.scene_stack.store.history.count(game, opponent)
        self.when_empty = "You have finished no such game."
        self._page, self.scrollbar.top = (range(0), []), 0

    def _with_record(self, use: Callable[[Finished, str], None], item: Finished) -> None:
        if record := self.scene_stack.store.history.record(item.number):
            use(item, record)
        elif any(standing.resigned for standing in item.standings):
            self.scene_stack.refuse(
                "You gave that game up before its end, so it has no record here."
            )
        else:
            self.scene_stack.refuse(
                "That game's record was too long to send, or was lost to damage."
            )

    def _watch(self, item: Finished, record: str) -> None:
        self._open_record(record, item.standings, item.seat)

    def _export(self, item: Finished, record: str) -> None:
        export_record(self.scene_stack, f"{item.game}-{item.number}", record)

    def _ask_path(self) -> None:
        def accept(typed: str) -> str | None:
            if not typed:
                return "Type the path of a record first."
            self._open_file(Path(typed.strip("\"'")))
            self._path.selected = not isinstance(self.scene_stack.top, Message)
            return None

        text = "Type or paste the path of a record. You can also drop the file on the window."
        self.scene_stack.open(
            TextPrompt(self.scene_stack, "Open a record", text, self._path, accept)
        )


def _names(item: Finished) -> tuple[str, ...]:
    return roster_from(item.standings, len(item.standings)).names


def _result(item: Finished) -> Text:
    standings = item.standings
    if any(standing.ended_early for standing in standings):
        return Span("Ended early", SILVER)
    if item.seat is None or not standings:
        return verdict([s.place for s in standings], names_for(None, _names(item)))
    own = standings[item.seat]
    unrated = "friendly" if own.counts else "unrated"
    rating = unrated if own.rating is None else f"rating {own.shown_rating} ({own.change:+})"
    return [OUTCOMES[outcome(standings, item.seat)], Span(f" · {rating}", MIST)]
