"""Opens a table of this computer's own, set up as the player last had it."""

from game.app.lobby.last_options import remembered_options
from game.app.table_scene import Session
from game.app.widgets.name_prompt import ask_name
from game.screens.base.game_ui import Front
from game.table.client.local import Hosting, new_table
from game.table.client.local_players import companion, owner, wants_practice
from game.table.protocol.snapshot import Person
from game.table.server.saved_state import TableState
from game.table.server.seating import STAND_IN
from game.ui.scene_stack import Stage

FIRST_LEVEL = "easy"


def open_solo(stage: Stage, front: Front) -> None:
    _open(stage, _with_bots(stage, front, 1, solo=True), [owner(stage.store)])


def open_watched(stage: Stage, front: Front) -> None:
    _open(stage, _with_bots(stage, front, 0, solo=True), [])


def open_same_screen(stage: Stage, front: Front) -> None:
    def seat(name: str) -> None:
        people = [owner(stage.store), companion(stage.store, name)]
        _open(stage, _with_bots(stage, front, len(people), solo=False), people)

    text = "Who is playing with you? A curtain hides each player's cards between turns."
    ask_name(stage, "Same screen", text, "Player 2", seat)


def open_public(stage: Stage, front: Front) -> None:
    state = new_table(front.game, remembered_options(stage, front, solo=False))
    state.public = state.bluetooth = True
    _open(stage, state, [owner(stage.store)])


def _with_bots(stage: Stage, front: Front, people: int, solo: bool) -> TableState:
    game, options = front.game, remembered_options(stage, front, solo)
    wanted = (stage.settings.for_game(game.id).level, FIRST_LEVEL if people else STAND_IN, STAND_IN)
    level = next((level for level in wanted if level in game.bots), next(iter(game.bots)))
    return new_table(game, options, [level] * (game.seats(options) - people))


def _open(stage: Stage, state: TableState, people: list[Person]) -> None:
    state.practice = not state.public and wants_practice(stage.store)
    sitting = Hosting(stage.store, state, stage.settings.name, people, paced=True)
    stage.open(Session(stage, sitting))
