"""Opens a table of this computer's own, set up as the player last had it."""

from collections.abc import Callable

from game.app.lobby.last_options import remembered_options
from game.app.widgets.name_prompt import ask_name
from game.core.rivals.ladder import table_of
from game.screens.base.game_ui import GameUI
from game.table.client.client import TableClient
from game.table.client.local import LocalClient, new_table
from game.table.client.local_players import companion, owner, wants_practice
from game.table.protocol.snapshot import Person
from game.table.server.saved_state import TableState
from game.table.server.seating import STAND_IN
from game.ui.scene_stack import SceneStack

OpenTable = Callable[[TableClient], object]

FIRST_LEVEL = "easy"


def open_solo(scene_stack: SceneStack, game_ui: GameUI, open_table: OpenTable) -> None:
    _open(
        scene_stack,
        _with_bots(scene_stack, game_ui, 1, solo=True),
        [owner(scene_stack.store)],
        open_table,
    )


def open_rival(scene_stack: SceneStack, game_ui: GameUI, open_table: OpenTable, rival: str) -> None:
    game, options = game_ui.game, remembered_options(scene_stack, game_ui, solo=True)
    bots = table_of(list(game.rivals), rival, game.seats(options) - 1, FIRST_LEVEL)
    _open(scene_stack, new_table(game, options, bots), [owner(scene_stack.store)], open_table)


def open_watched(scene_stack: SceneStack, game_ui: GameUI, open_table: OpenTable) -> None:
    _open(scene_stack, _with_bots(scene_stack, game_ui, 0, solo=True), [], open_table)


def open_same_screen(scene_stack: SceneStack, game_ui: GameUI, open_table: OpenTable) -> None:
    def seat(name: str) -> None:
        people = [owner(scene_stack.store), companion(scene_stack.store, name)]
        _open(
            scene_stack,
            _with_bots(scene_stack, game_ui, len(people), solo=False),
            people,
            open_table,
        )

    text = "Who is playing with you? A curtain hides each player's cards between turns."
    ask_name(scene_stack, "Same screen", text, "Player 2", seat)


def open_public(scene_stack: SceneStack, game_ui: GameUI, open_table: OpenTable) -> None:
    state = new_table(game_ui.game, remembered_options(scene_stack, game_ui, solo=False))
    state.public = state.bluetooth = True
    _open(scene_stack, state, [owner(scene_stack.store)], open_table)


def _with_bots(scene_stack: SceneStack, game_ui: GameUI, people: int, solo: bool) -> TableState:
    game, options = game_ui.game, remembered_options(scene_stack, game_ui, solo)
    wanted = (
        scene_stack.settings.for_game(game.id).level,
        FIRST_LEVEL if people else STAND_IN,
        STAND_IN,
    )
    level = next((level for level in wanted if level in game.bots), next(iter(game.bots)))
    return new_table(game, options, [level] * (game.seats(options) - people))


def _open(
    scene_stack: SceneStack, state: TableState, people: list[Person], open_table: OpenTable
) -> None:
    state.practice = state.public or wants_practice(scene_stack.store)
    client = LocalClient(scene_stack.store, state, scene_stack.settings.name, people, paced=True)
    open_table(client)
