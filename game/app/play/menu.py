"""The menu of a game in progress."""

from functools import partial
from typing import TYPE_CHECKING

from game.app import navigation
from game.app.play.players_dialog import TableDialog
from game.app.widgets.disconnected import ask_to_drop
from game.table.protocol import messages as m
from game.ui.dialogs import Choice, Menu, Message

if TYPE_CHECKING:
    from game.app.play.scene import PlayScene


def open_menu(play: "PlayScene") -> None:
    scene_stack, session, seat = play.scene_stack, play.session, play.seat
    public, going = session.client.is_public, session.snapshot.phase == "playing"
    in_sight = not play.behind_curtain
    playing = (
        seat is not None and going and in_sight and not session.snapshot.seats[seat].is_given_up
    )
    choices = [Choice("Resume", kind="gold", icon="ui/play")]
    if session.is_solo and going:
        choices.append(Choice("Hint", play.assistant.hint, icon="ui/star"))
    if session.is_solo:
        choices.append(Choice("Undo", play.assistant.undo, icon="ui/step_back"))
    if public and not play.table_closed:
        choices.append(
            Choice("Table", lambda: scene_stack.open(TableDialog(session)), icon="ui/people")
        )
        if seat is not None:
            choices.append(Choice("Say", partial(play.chatter.offer, seat), icon="ui/speech"))
    choices.append(
        Choice("Rules", partial(navigation.rules, scene_stack, play.game_ui), icon="ui/learn")
    )
    if in_sight:
        choices.append(Choice("Log", play.open_log, icon="ui/log"))
    choices.append(Choice("Settings", partial(navigation.settings, scene_stack), icon="ui/gear"))
    waits = session.snapshot.stands_still and session.client.is_host
    if waits:
        choices.append(Choice("Drop the game", partial(ask_to_drop, session), "red", "ui/trash"))
    elif playing:
        choices.append(Choice("Resign", partial(_ask_to_resign, play), "red", "ui/flag"))
    kept = scene_stack.store.saves.are_kept
    asks_first = going and seat is not None and (public or not kept)
    leave = partial(_ask_to_leave, play) if asks_first else session.leave
    choices.append(Choice("Save and leave" if going and kept else "Leave", leave, icon="ui/host"))
    prompt = "The game goes on while this is open." if public else "The game waits for you."
    if waits:
        prompt = f"Wait for {session.snapshot.waiting_for()}, keep the game for later, or drop it."
    heading = "Paused" if going and not public else "Menu"
    scene_stack.open(Menu(scene_stack, heading, prompt if going else "The game is over.", *choices))


def _ask_to_resign(play: "PlayScene") -> None:
    assert play.seat is not None
    resign = partial(play.session.send, m.Resign(play.latest.epoch, play.seat))
    text = "You give up this game, and it counts as a loss."
    if play.session.snapshot.unrated:
        text = "You give up this game. It is not rated, so your rating stays as it is."
    elif not play.has_moved:
        text = "You give up this game. You have made no move, so it is not rated."
    choices = Choice("Keep playing"), Choice("Resign", resign, "red", "ui/flag")
    play.scene_stack.open(Message(play.scene_stack, "Resign?", text, *choices))


def _ask_to_leave(play: "PlayScene") -> None:
    session = play.session
    text = "Your seat is kept. Come back to it with Continue."
    if not play.scene_stack.store.saves.are_kept:
        text = "This game could not be saved, so you can't come back to it."
    elif session.client.is_host:
        text = "The table closes for everyone. The game is saved: open it again with Continue."
    choices = [Choice("Stay"), Choice("Leave", session.leave, "red")]
    going_on = [seat for seat in session.own_seats if not session.snapshot.seats[seat].is_given_up]
    if going_on and not session.client.is_host:
        text += " The game may have to wait for you, unless you let a bot finish it."
        choices.append(Choice("Let a bot finish for me", partial(_ask_for_a_bot, play, going_on)))
    play.scene_stack.open(Message(play.scene_stack, "Leave the table?", text, *choices))


def _ask_for_a_bot(play: "PlayScene", seats: list[int]) -> None:
    def hand_over() -> None:
        for seat in seats:
            play.session.send(m.LetBotFinish(play.latest.epoch, seat))
        play.session.leave()

    text = (
        "You leave now, and can't take your seat back. The bot's result counts as yours. "
        "It reaches you when you next join a table of this host."
    )
    choices = Choice("Stay"), Choice("Let it finish", hand_over, "red")
    play.scene_stack.open(Message(play.scene_stack, "Let a bot finish?", text, *choices))
