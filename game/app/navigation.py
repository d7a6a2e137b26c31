"""Where each of Home's buttons leads. Scenes load when first needed, so that Home opens quickly."""

from collections.abc import Sequence
from functools import partial

from game.app.widgets.name_prompt import with_own_name
from game.screens import FRONTS
from game.screens.base.game_ui import Front
from game.store.saves import Save
from game.ui.dialogs import Choice, Message
from game.ui.scene_stack import Stage


def solo(stage: Stage, front: Front) -> None:
    from game.app.lobby.new_table import open_solo

    game = front.game
    if stage.settings.for_game(game.id).lessons_offered:
        open_solo(stage, front)
        return
    stage.store.settings.change_game(game.id, lessons_offered=True)
    text = "A few short lessons teach it on the real table, in about five minutes."
    lessons = Choice("Learn it", partial(learn, stage, front), "violet", "ui/learn")
    skip = Choice("Just play", partial(open_solo, stage, front), "gold", "ui/play")
    stage.open(Message(stage, f"New to {game.title}?", text, lessons, skip))


def same_screen(stage: Stage, front: Front) -> None:
    from game.app.lobby.new_table import open_same_screen

    open_same_screen(stage, front)


def host(stage: Stage, front: Front) -> None:
    from game.app.lobby.new_table import open_public

    with_own_name(stage, partial(open_public, stage, front))


def watch(stage: Stage, front: Front) -> None:
    from game.app.lobby.new_table import open_watched

    open_watched(stage, front)


def join(stage: Stage, front: Front) -> None:
    from game.app.lobby.join import Join
    from game.table.client.local_players import owner

    with_own_name(stage, lambda: stage.open(Join(stage, [owner(stage.store)])))


def learn(stage: Stage, front: Front) -> None:
    from game.app.learn.lesson_list import Learn

    stage.open(Learn(stage, front))


def rules(stage: Stage, front: Front) -> None:
    from game.app.learn.rule_pages import RulesPages

    stage.open(RulesPages(stage, front))


def workshop(stage: Stage, front: Front) -> None:
    if front.workshop:
        stage.open(front.workshop.scene(stage))


def replays(stage: Stage) -> None:
    from game.app.menus.replay_list import Replays

    stage.open(Replays(stage))


def profile(stage: Stage, front: Front) -> None:
    from game.app.menus.profile import Profile

    stage.open(Profile(stage, front))


def settings(stage: Stage) -> None:
    from game.app.menus.settings import SettingsPage

    stage.open(SettingsPage(stage))


def resume(stage: Stage, unfinished: Sequence[Save]) -> None:
    from game.app.menus.saved_games import Unfinished, open_save

    # A seat at another computer's table may be a dead end, and only the list can delete it.
    if len(unfinished) == 1 and unfinished[0].kind == "table":
        open_save(stage, unfinished[0])
    else:
        stage.open(Unfinished(stage))


def saves(stage: Stage) -> list[Save]:
    return [save for save in stage.store.saves.listed() if save.game in FRONTS]


def save_summary(save: Save) -> str:
    return f"{FRONTS[save.game].game.title} with {save.company}"
