"""Where each of Home's buttons leads. Scenes load when first needed, so that Home opens quickly."""

from collections.abc import Sequence
from functools import partial

from game.app.widgets.name_prompt import with_own_name
from game.screens import GAME_UIS
from game.screens.base.game_ui import GameUI
from game.store.saves import Save
from game.ui.dialogs import Choice, Message
from game.ui.scene_stack import SceneStack


def solo(scene_stack: SceneStack, game_ui: GameUI) -> None:
    from game.app.lobby.new_table import open_solo

    game = game_ui.game
    if scene_stack.settings.for_game(game.id).lessons_offered:
        open_solo(scene_stack, game_ui)
        return
    scene_stack.store.settings.change_game(game.id, lessons_offered=True)
    text = "A few short lessons teach it on the real table, in about five minutes."
    lessons = Choice("Learn it", partial(learn, scene_stack, game_ui), "violet", "ui/learn")
    skip = Choice("Just play", partial(open_solo, scene_stack, game_ui), "gold", "ui/play")
    scene_stack.open(Message(scene_stack, f"New to {game.title}?", text, lessons, skip))


def same_screen(scene_stack: SceneStack, game_ui: GameUI) -> None:
    from game.app.lobby.new_table import open_same_screen

    open_same_screen(scene_stack, game_ui)


def host(scene_stack: SceneStack, game_ui: GameUI) -> None:
    from game.app.lobby.new_table import open_public

    with_own_name(scene_stack, partial(open_public, scene_stack, game_ui))


def watch(scene_stack: SceneStack, game_ui: GameUI) -> None:
    from game.app.lobby.new_table import open_watched

    open_watched(scene_stack, game_ui)


def join(scene_stack: SceneStack, game_ui: GameUI) -> None:
    from game.app.lobby.join import Join
    from game.table.client.local_players import owner

    with_own_name(
        scene_stack, lambda: scene_stack.open(Join(scene_stack, [owner(scene_stack.store)]))
    )


def learn(scene_stack: SceneStack, game_ui: GameUI) -> None:
    from game.app.learn.lesson_list import Learn

    scene_stack.open(Learn(scene_stack, game_ui))


def rules(scene_stack: SceneStack, game_ui: GameUI) -> None:
    from game.app.learn.rule_pages import RulesPages

    scene_stack.open(RulesPages(scene_stack, game_ui))


def extra_scene(scene_stack: SceneStack, game_ui: GameUI) -> None:
    if game_ui.extra_scene:
        scene_stack.open(game_ui.extra_scene.scene(scene_stack))


def replays(scene_stack: SceneStack) -> None:
    from game.app.menus.replay_list import Replays

    scene_stack.open(Replays(scene_stack))


def profile(scene_stack: SceneStack, game_ui: GameUI) -> None:
    from game.app.menus.profile import Profile

    scene_stack.open(Profile(scene_stack, game_ui))


def settings(scene_stack: SceneStack) -> None:
    from game.app.menus.settings import SettingsPage

    scene_stack.open(SettingsPage(scene_stack))


def resume(scene_stack: SceneStack, unfinished: Sequence[Save]) -> None:
    from game.app.menus.saved_games import Unfinished, open_save

    # A seat at another computer's table may be a dead end, and only the list can delete it.
    if len(unfinished) == 1 and unfinished[0].kind == "table":
        open_save(scene_stack, unfinished[0])
    else:
        scene_stack.open(Unfinished(scene_stack))


def saves(scene_stack: SceneStack) -> list[Save]:
    return [save for save in scene_stack.store.saves.listed() if save.game in GAME_UIS]


def save_summary(save: Save) -> str:
    return f"{GAME_UIS[save.game].game.title} with {save.company}"
