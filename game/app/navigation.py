"""Opens each scene, and hands it callbacks for the scenes that it leads to.

Only Home and the command line call it. No scene that it opens imports it, so there is no import
circle. A scene is imported when it is first opened, so that Home appears quickly.
"""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.app.lobby.last_options import remembered_options
from game.app.open_and_export import open_file
from game.app.widgets.name_prompt import with_own_name
from game.core.errors import BadRecord
from game.core.options import Options
from game.screens.base.game_ui import GameUI
from game.store.history import Standing
from game.store.saves import Save
from game.ui.dialogs import Choice, Message
from game.ui.scene_stack import SceneStack

if TYPE_CHECKING:
    from game.app.table_scene import TableScene
    from game.table.client.client import TableClient
    from game.table.client_notices import Connected, Result
    from game.table.protocol.snapshot import Person
    from net.addresses import Address
    from net.passwords import Code


def table(scene_stack: SceneStack, client: "TableClient", start: bool = False) -> "TableScene":
    """Open a client's table. With `start`, the game begins without showing the lobby."""
    from game.app.table_context import TableNavigation
    from game.app.table_scene import TableScene

    def review(result: "Result", seat: int | None) -> None:
        replay(scene_stack, result.record, result.standings, seat, review=True)

    navigation = TableNavigation(
        partial(rules, scene_stack),
        partial(settings, scene_stack),
        review,
        partial(rivals, scene_stack),
    )
    scene = TableScene(scene_stack, client, navigation, start, partial(_join_again, scene_stack))
    scene_stack.open(scene)
    return scene


def solo(scene_stack: SceneStack, game_ui: GameUI) -> None:
    game = game_ui.game
    if scene_stack.settings.for_game(game.id).lessons_offered:
        rivals(scene_stack, game_ui)
        return
    scene_stack.store.settings.change_game(game.id, lessons_offered=True)
    text = "A few short lessons teach it on the real table, in about five minutes."
    lessons = Choice("Learn it", partial(learn, scene_stack, game_ui), icon="ui/learn")
    skip = Choice("Just play", partial(rivals, scene_stack, game_ui), icon="ui/play")
    scene_stack.open(Message(scene_stack, f"New to {game.title}?", text, lessons, skip))


def rivals(scene_stack: SceneStack, game_ui: GameUI) -> None:
    """Open a game's ladder, or a custom table if it has none."""
    from game.app.lobby.open_table import open_rival, open_solo
    from game.app.menus.rivals import RivalsPage

    custom = partial(open_solo, scene_stack, game_ui, partial(table, scene_stack))
    if not game_ui.game.rivals:
        custom()
        return
    play = partial(open_rival, scene_stack, game_ui, partial(table, scene_stack, start=True))
    open_rules = partial(rules, scene_stack, game_ui)
    scene_stack.open(RivalsPage(scene_stack, game_ui, play, custom, open_rules))


def same_screen(scene_stack: SceneStack, game_ui: GameUI) -> None:
    from game.app.lobby.open_table import open_same_screen

    open_same_screen(scene_stack, game_ui, partial(table, scene_stack))


def host(scene_stack: SceneStack, game_ui: GameUI) -> None:
    from game.app.lobby.open_table import open_public

    with_own_name(
        scene_stack, partial(open_public, scene_stack, game_ui, partial(table, scene_stack))
    )


def watch(scene_stack: SceneStack, game_ui: GameUI) -> None:
    from game.app.lobby.open_table import open_watched

    open_watched(scene_stack, game_ui, partial(table, scene_stack))


def join(scene_stack: SceneStack, game_ui: GameUI) -> None:
    from game.table.client.local_players import owner

    with_own_name(scene_stack, lambda: join_as(scene_stack, [owner(scene_stack.store)]))


def _join_again(scene_stack: SceneStack) -> None:
    from game.table.client.local_players import owner

    join_as(scene_stack, [owner(scene_stack.store)])


def join_as(
    scene_stack: SceneStack,
    people: Sequence["Person"],
    address: "Address | None" = None,
    code: "Code | None" = None,
    watch: bool = False,
) -> None:
    """Open the Join page for these people, with whatever is known filled in."""
    from game.app.lobby.join import JoinPage

    def open_table(client: "TableClient", connected: "Connected") -> None:
        table(scene_stack, client).handle(connected)

    scene_stack.open(JoinPage(scene_stack, open_table, people, address, code, watch))


def learn(scene_stack: SceneStack, game_ui: GameUI) -> None:
    from game.app.learn.lesson_list import LessonList

    open_rules, play_solo = partial(rules, scene_stack), partial(solo, scene_stack, game_ui)
    options = remembered_options(scene_stack, game_ui, solo=True)
    scene_stack.open(LessonList(scene_stack, game_ui, options, open_rules, play_solo))


def puzzles(scene_stack: SceneStack, game_ui: GameUI) -> None:
    """Open this week's puzzles, with this game's first in line if it has any."""
    from game.app.puzzles.week_page import WeekPage

    scene_stack.open(WeekPage(scene_stack, game_ui, partial(puzzle, scene_stack)))


def puzzle(scene_stack: SceneStack, game_ui: GameUI, day: date) -> None:
    from game.app.puzzles.scene import PuzzleScene

    scene_stack.open(PuzzleScene(scene_stack, game_ui, day, partial(rules, scene_stack)))


def rules(scene_stack: SceneStack, game_ui: GameUI, options: Options | None = None) -> None:
    """Open the rules of a table's options, or else of those that the player last chose."""
    from game.app.learn.rule_pages import RulesPages

    options = options or remembered_options(scene_stack, game_ui, solo=True)
    scene_stack.open(RulesPages(scene_stack, game_ui, options))


def extra_scene(scene_stack: SceneStack, game_ui: GameUI) -> None:
    if game_ui.extra_scene:
        scene_stack.open(
            game_ui.extra_scene.scene(scene_stack, partial(solo, scene_stack, game_ui))
        )


def replays(scene_stack: SceneStack) -> None:
    from game.app.menus.replay_list import ReplayList

    scene_stack.open(
        ReplayList(scene_stack, partial(replay, scene_stack), partial(file, scene_stack))
    )


def replay(
    scene_stack: SceneStack,
    record: str,
    standings: Sequence[Standing] = (),
    seat: int | None = None,
    review: bool = False,
) -> None:
    """Open the replay of a record, or a message that says what is wrong with it."""
    from game.app.replay.scene import ReplayScene

    open_rules, open_table = partial(rules, scene_stack), partial(table, scene_stack)
    try:
        scene_stack.open(
            ReplayScene(scene_stack, open_rules, open_table, record, standings, seat, review)
        )
    except BadRecord as error:
        scene_stack.open(Message(scene_stack, "Can't open the record", str(error)))


def file(scene_stack: SceneStack, path: Path) -> None:
    open_file(scene_stack, path, partial(replay, scene_stack))


def profile(scene_stack: SceneStack, game_ui: GameUI) -> None:
    from game.app.menus.profile import Profile

    scene_stack.open(Profile(scene_stack, game_ui))


def settings(scene_stack: SceneStack) -> None:
    from game.app.menus.settings import SettingsPage

    scene_stack.open(SettingsPage(scene_stack))


def resume(scene_stack: SceneStack, unfinished: Sequence[Save]) -> None:
    from game.app.menus.saved_games import SavedGames, open_save

    # A seat at another computer's table may be a dead end, and only the list can delete it.
    if len(unfinished) == 1 and unfinished[0].kind == "table":
        open_save(scene_stack, unfinished[0], partial(table, scene_stack))
    else:
        scene_stack.open(SavedGames(scene_stack, partial(table, scene_stack)))
