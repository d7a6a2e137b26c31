"""Shows the menu of a game in progress."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.app.play.emotes import EmoteBubbles
from game.app.play.hints_and_undo import HintsAndUndo
from game.app.play.players_dialog import PlayersDialog
from game.app.play.takebacks_and_draws import PlayerRequests
from game.app.table_context import TableContext
from game.app.widgets.disconnected import ask_to_drop
from game.table.protocol import messages as m
from game.table.protocol.snapshot import rivals_at
from game.table.server.saved_state import FRIENDLY
from game.ui.dialogs import Choice, Menu, Message
from game.ui.scene_stack import SceneStack
from game.ui.widgets.control_base import Action

RESUME = Choice("Resume", kind="gold", icon="ui/play")
TAKE_BACK = "Take my move back"
OFFLINE = "That can't reach the table until the link is back."


@dataclass
class GameMenu:
    """Builds the menu for whoever is at the screen, and the questions that it leads to."""

    scene_stack: SceneStack
    table: TableContext
    seat: int | None
    hints: HintsAndUndo
    emotes: EmoteBubbles
    requests: PlayerRequests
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
        yield RESUME
        if mirror.is_solo and going:
            yield Choice("Hint", self.hints.hint, icon="ui/star")
        if mirror.is_solo:
            yield Choice("Undo", self.hints.undo, icon="ui/step_back")
        has_own_bot = going and any(seat.has_own_bot for seat in mirror.snapshot.seats)
        if (mirror.is_public or has_own_bot) and not mirror.is_closed:
            yield Choice("Table", self._show_players, icon="ui/people")
        if self.emotes.are_offered:
            yield Choice("Say", partial(self.emotes.offer, self.seat), icon="ui/speech")
        if rivals_at(mirror.snapshot.seats):
            talks = self.scene_stack.settings.rivals_talk
            switch = partial(self.scene_stack.store.settings.change, rivals_talk=not talks)
            yield Choice("Hush rivals" if talks else "Let rivals talk", switch, icon="ui/speech")
        yield Choice("Rules", table.open_rules, icon="ui/learn")
        if not self.behind_curtain:
            yield Choice("Log", self.open_log, icon="ui/log")
        if table.navigation.settings:
            yield Choice("Settings", table.navigation.settings, icon="ui/gear")

    def _choices_to_stop(self, going: bool) -> Iterator[Choice]:
        mirror, seat = self.table.mirror, self.seat
        endings = list(self._endings()) if going else []
        if mirror.snapshot.stands_still and mirror.is_host:
            drop = partial(ask_to_drop, self.scene_stack, self.table.client)
            yield Choice("Drop the game", drop, "red", "ui/trash")
        elif len(endings) > 1:
            label = "Take back or end" if endings[0].label == TAKE_BACK else "End the game"
            menu = Menu(
                self.scene_stack, label, "Choose one, or go back to the game.", RESUME, *endings
            )
            yield Choice(label, partial(self.scene_stack.open, menu), "red", "ui/flag")
        else:
            yield from endings
        kept = self.scene_stack.store.saves.are_kept
        asks_first = going and seat is not None and (mirror.is_public or not kept)
        leave = self._ask_to_leave if asks_first else self.table.leave
        yield Choice("Save and leave" if going and kept else "Leave", leave, icon="ui/host")

    def _endings(self) -> Iterator[Choice]:
        """Yield the ways in which whoever is at the screen can turn the game back or stop it."""
        mirror, seat, snapshot = self.table.mirror, self.seat, self.table.mirror.snapshot
        offline = OFFLINE * mirror.is_reconnecting
        plays = seat is not None and not (snapshot.seats[seat].is_given_up or self.behind_curtain)
        if seat is not None and plays and mirror.allows_takebacks:
            ask = partial(self.requests.propose, seat, "takeback")
            yield Choice(TAKE_BACK, ask, icon="ui/step_back", refusal=offline)
        if seat is not None and plays and snapshot.allows_draw:
            offer = partial(self.requests.propose, seat, "draw")
            yield Choice("Offer a draw", offer, icon="ui/people", refusal=offline)
        if mirror.is_host and (snapshot.has_company or seat is None):
            if snapshot.allows_last_round:
                yield Choice("Call the last round", partial(self._ask_to_end, True), icon="ui/star")
            yield Choice("End it early", partial(self._ask_to_end, False), "red", "ui/trash")
        if plays:
            yield Choice("Resign", self._ask_to_resign, "red", "ui/flag", offline)

    def _ask_to_end(self, after_round: bool) -> None:
        end = partial(self.table.client.send, m.End(self.table.mirror.latest.epoch, after_round))
        heading, text = (
            "End it early?",
            "The game stops for everyone as it stands. It is not rated, and does not count.",
        )
        if after_round:
            heading, text = "The last round?", "The game ends when this round has been scored."
        choices = Choice("Keep playing"), Choice("Call it" if after_round else "End it", end, "red")
        self.scene_stack.open(Message(self.scene_stack, heading, text, *choices))

    def _show_players(self) -> None:
        self.scene_stack.open(PlayersDialog(self.scene_stack, self.table.mirror, self.table.client))

    def _ask_to_resign(self) -> None:
        assert self.seat is not None
        mirror = self.table.mirror
        resign = partial(self.table.client.send, m.Resign(mirror.latest.epoch, self.seat))
        text = "You give up this game, and it counts as a loss."
        has_moved = mirror.seat_updates[self.seat].has_moved
        if mirror.snapshot.unrated == FRIENDLY and has_moved:
            text = "You give up this game. It is a loss between friends, but your rating stays."
        elif mirror.snapshot.unrated:
            text = "You give up this game. It is not rated, so your rating stays as it is."
        elif not has_moved:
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
            ask, offline = partial(self._ask_for_a_bot, going_on), OFFLINE * mirror.is_reconnecting
            choices.append(Choice("Let a bot finish for me", ask, refusal=offline))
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
