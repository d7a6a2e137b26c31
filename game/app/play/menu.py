"""Shows the menu of a game in progress."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.app.play.emotes import EmoteBubbles
from game.app.play.hints_and_undo import HintsAndUndo
from game.app.play.players_dialog import PlayersDialog
from game.app.table_context import TableContext
from game.app.widgets.disconnected import ask_to_drop
from game.table.protocol import messages as m
from game.ui.dialogs import Choice, Menu, Message
from game.ui.scene_stack import SceneStack
from game.ui.widgets.controls import Action


@dataclass
class GameMenu:
    """Builds the menu for whoever is at the screen, and the questions that it leads to."""

    scene_stack: SceneStack
    table: TableContext
    seat: int | None
    hints: HintsAndUndo
    emotes: EmoteBubbles
    open_log: Action
    behind_curtain: bool

    def open(self) -> None:
        mirror = self.table.mirror
        going = mirror.snapshot.phase == "playing"
        prompt = "The game waits for you."
        if not going:
            prompt = "The game is over."
        elif mirror.snapshot.stands_still and mirror.is_host:
            prompt = (
                f"Wait for {mirror.snapshot.waiting_for()}, keep the game for later, or drop it."
            )
        elif mirror.is_public:
            prompt = "The game goes on while this is open."
        heading = "Paused" if going and not mirror.is_public else "Menu"
        choices = *self._choices_to_stay(going), *self._choices_to_stop(going)
        self.scene_stack.open(Menu(self.scene_stack, heading, prompt, *choices))

    def _choices_to_stay(self, going: bool) -> Iterator[Choice]:
        table, mirror = self.table, self.table.mirror
        yield Choice("Resume", kind="gold", icon="ui/play")
        if mirror.is_solo and going:
            yield Choice("Hint", self.hints.hint, icon="ui/star")
        if mirror.is_solo:
            yield Choice("Undo", self.hints.undo, icon="ui/step_back")
        if mirror.is_public and not mirror.is_closed:
            yield Choice("Table", self._show_players, icon="ui/people")
            if self.seat is not None:
                yield Choice("Say", partial(self.emotes.offer, self.seat), icon="ui/speech")
        yield Choice("Rules", partial(table.navigation.rules, table.game_ui), icon="ui/learn")
        if not self.behind_curtain:
            yield Choice("Log", self.open_log, icon="ui/log")
        yield Choice("Settings", table.navigation.settings, icon="ui/gear")

    def _choices_to_stop(self, going: bool) -> Iterator[Choice]:
        mirror, seat = self.table.mirror, self.seat
        playing = going and seat is not None and not mirror.snapshot.seats[seat].is_given_up
        if mirror.snapshot.stands_still and mirror.is_host:
            drop = partial(ask_to_drop, self.scene_stack, self.table.client)
            yield Choice("Drop the game", drop, "red", "ui/trash")
        elif playing and not self.behind_curtain:
            yield Choice("Resign", self._ask_to_resign, "red", "ui/flag")
        kept = self.scene_stack.store.saves.are_kept
        asks_first = going and seat is not None and (mirror.is_public or not kept)
        leave = self._ask_to_leave if asks_first else self.table.leave
        yield Choice("Save and leave" if going and kept else "Leave", leave, icon="ui/host")

    def _show_players(self) -> None:
        self.scene_stack.open(PlayersDialog(self.scene_stack, self.table.mirror, self.table.client))

    def _ask_to_resign(self) -> None:
        assert self.seat is not None
        mirror = self.table.mirror
        resign = partial(self.table.client.send, m.Resign(mirror.latest.epoch, self.seat))
        text = "You give up this game, and it counts as a loss."
        if mirror.snapshot.unrated:
            text = "You give up this game. It is not rated, so your rating stays as it is."
        elif not mirror.seat_updates[self.seat].has_moved:
            text = "You give up this game. You have made no move, so it is not rated."
        choices = Choice("Keep playing"), Choice("Resign", resign, "red", "ui/flag")
        self.scene_stack.open(Message(self.scene_stack, "Resign?", text, *choices))

    def _ask_to_leave(self) -> None:
        mirror = self.table.mirror
        text = "Your seat is kept. Come back to it with Continue."
        if not self.scene_stack.store.saves.are_kept:
            text = "This game could not be saved, so you can't come back to it."
        elif mirror.is_host:
            text = "The table closes for everyone. The game is saved: open it again with Continue."
        choices = [Choice("Stay"), Choice("Leave", self.table.leave, "red")]
        going_on = [
            seat for seat in mirror.own_seats if not mirror.snapshot.seats[seat].is_given_up
        ]
        if going_on and not mirror.is_host:
            text += " The game may have to wait for you, unless you let a bot finish it."
            choices.append(
                Choice("Let a bot finish for me", partial(self._ask_for_a_bot, going_on))
            )
        self.scene_stack.open(Message(self.scene_stack, "Leave the table?", text, *choices))

    def _ask_for_a_bot(self, seats: list[int]) -> None:
        def hand_over() -> None:
            for seat in seats:
                self.table.client.send(m.LetBotFinish(self.table.mirror.latest.epoch, seat))
            self.table.leave()

        text = (
            "You leave now, and can't take your seat back. The bot's result counts as yours. "
            "It reaches you when you next join a table of this host."
        )
        choices = Choice("Stay"), Choice("Let it finish", hand_over, "red")
        self.scene_stack.open(Message(self.scene_stack, "Let a bot finish?", text, *choices))
