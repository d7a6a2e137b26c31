"""Lists the games that can be continued."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.app.menus.save_summaries import listed_saves, save_summary
from game.app.widgets.icons import game_title
from game.app.widgets.list_page import ListPage, button_box, draw_entry
from game.core.errors import BadRecord
from game.store.saves import Save
from game.table.client.client import OpenElsewhere, TableClient
from game.table.client.resume_or_delete_save import Cost, cost_of_deleting, delete_save, resume_save
from game.ui.dialogs import Choice, Message
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_base import Control

COSTS: dict[Cost, str] = {
    "nothing": "",
    "a loss": " It is a rated game, so deleting it counts as a loss.",
    "the guests' game": " It ends with no result, and your guests are told when they return.",
    "the seat": " The host may not be able to continue it either.",
}


def open_save(
    scene_stack: SceneStack, save: Save, open_table: Callable[[TableClient], object]
) -> None:
    try:
        client = resume_save(scene_stack.store, save, paced=True)
    except OpenElsewhere as error:
        scene_stack.open(Message(scene_stack, "Can't continue", str(error)))
    except BadRecord as error:
        forget = Choice("Delete it", partial(_delete, scene_stack, save), "red")
        scene_stack.open(
            Message(scene_stack, "Can't continue", str(error), Choice("Keep it"), forget)
        )
    else:
        scene_stack.close_above(scene_stack.scenes[0])
        open_table(client)


def _delete(scene_stack: SceneStack, save: Save) -> None:
    try:
        delete_save(scene_stack.store, save)
    except OpenElsewhere as error:
        scene_stack.open(Message(scene_stack, "Can't delete", str(error)))


class SavedGames(ListPage[Save]):
    """Offers to continue or delete each unfinished game."""

    heading = "CONTINUE"
    caption = "Unfinished games"
    when_empty = "There is no unfinished game."

    def __init__(
        self, scene_stack: SceneStack, open_table: Callable[[TableClient], object]
    ) -> None:
        self._open_table = open_table
        self.saves = listed_saves(scene_stack.store)
        super().__init__(scene_stack, len(self.saves))
        self._seen_at = -1.0

    def update(self, seconds: float) -> None:
        if self._seen_at != self.scene_stack.changed_at:  # A dialog may have deleted one.
            self._seen_at, self.saves = (
                self.scene_stack.changed_at,
                listed_saves(self.scene_stack.store),
            )
            self.total = len(self.saves)

    def items(self, shown: range) -> Sequence[Save]:
        return self.saves[shown.start : shown.stop]

    def row_controls(self, item: Save, number: int, row: Rect) -> Sequence[Control]:
        resume, delete = (
            partial(open_save, self.scene_stack, item, self._open_table),
            partial(self._ask_to_delete, item),
        )
        return [
            Button(f"continue {number}", button_box(row, 0), resume, "Continue", "teal"),
            Button(f"delete {number}", button_box(row, 1), delete, "Delete", icon="ui/trash"),
        ]

    def first_focus(self) -> str:
        return "continue 0" if self.saves else "back"

    def prompt(self) -> str:
        if not self.saves:
            return "Press Back, and start a new game."
        if not self.scene_stack.store.saves.are_kept:
            return "Pick a game to go on with. Its new moves can't be saved."
        return "Every game is saved after each move. Pick one to go on with."

    def draw_row(self, canvas: Surface, item: Save, row: Rect) -> None:
        where = " · at another computer's table" if item.kind == "ticket" else ""
        heading: Text = [game_title(item.game), f" with {item.company}"]
        draw_entry(canvas, row, item.game, heading, f"Move {item.moves + 1}{where}", item.saved)

    def _ask_to_delete(self, save: Save) -> None:
        cost = COSTS[cost_of_deleting(self.scene_stack.store, save)]
        text = f"{save_summary(save)} can't be continued afterwards.{cost}"
        delete = Choice("Delete", partial(_delete, self.scene_stack, save), "red")
        self.scene_stack.open(
            Message(self.scene_stack, "Delete this game?", text, Choice("Keep it"), delete)
        )
