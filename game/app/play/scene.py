"""Shows a game at a live table."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from msgspec.structs import replace
from pygame import Surface

from game.app.game_scene import GameScene, disconnect
from game.app.play.bot_pacing import BotPacer
from game.app.play.emotes import EmoteBubbles
from game.app.play.forced_moves import PublicForcedMoves, SecretForcedMoves
from game.app.play.hints_and_undo import HintsAndUndo
from game.app.play.hot_seat import LIFT, Curtain, SharedPlayback
from game.app.play.menu import GameMenu
from game.app.play.result import ResultPanel
from game.app.play.rival_talk import RivalTalk
from game.app.play.seat_playbacks import SeatPlaybacks
from game.app.play.takebacks_and_draws import PlayerRequests
from game.app.table_context import TableContext
from game.app.widgets.disconnected import connection_warning, draw_unplugged
from game.screens.base.playback import Playback
from game.table.client_notices import GameUpdate
from game.table.protocol import messages as m
from game.ui.graphics.palette import PINK
from game.ui.scene_stack import SceneStack
from game.ui.text.draw import Span, Text, gold
from game.ui.text.measure_and_wrap import spans_of
from game.ui.widgets.control_base import Control, KeyHint


class PlayScene(GameScene):
    """Feeds the table's updates to the game's screen, and sends the player's moves back."""

    def __init__(self, scene_stack: SceneStack, table: TableContext) -> None:
        super().__init__(scene_stack, table.game_ui, table.navigation.rules)
        self.table = table
        self.mirror = mirror = table.mirror
        self.client = client = table.client
        self._snapshot = mirror.snapshot
        seats = list(mirror.seat_updates)
        playbacks = SeatPlaybacks(
            {seat: self._playback_for(seat, len(seats) == 1) for seat in seats}
        )
        self.playbacks = playbacks
        self._public_forced = PublicForcedMoves(mirror, client, playbacks)
        self.curtain = Curtain(scene_stack, mirror, playbacks)
        self.pacer = BotPacer(scene_stack, mirror, client, playbacks)
        self.hints = HintsAndUndo(scene_stack, mirror, client, playbacks)
        self.emotes = EmoteBubbles(scene_stack, mirror, client)
        self.talk = RivalTalk(scene_stack, mirror)
        self.requests = PlayerRequests(scene_stack, mirror, client)
        self._secret_forced = SecretForcedMoves(scene_stack, mirror, playbacks)
        self._idle_seconds = 0.0
        self._clock_held = False
        self._was_waiting = True
        self._result_shown = False
        self._summing_up: Iterator[object] = iter(())
        self.see(mirror.latest)
        if playbacks.is_shared:
            self.curtain.drop()

    @property
    def seat(self) -> int | None:
        """Return the seat of whoever is at the screen, or None for a spectator."""
        return self.playbacks.seat

    @property
    def playback(self) -> Playback:
        return self.playbacks.current

    @property
    def behind_curtain(self) -> bool:
        return self.curtain.is_down

    @property
    def is_paused(self) -> bool:
        return not self.mirror.is_public and self.scene_stack.top is not self

    def see(self, game_update: GameUpdate) -> None:
        for playback in self.playbacks.by_seat.values():
            playback.add(game_update)
        if game_update.recap and self.playbacks.is_shared:  # A deal may have gone by unseen.
            self.curtain.drop()

    def refused(self, turn: m.Turn) -> None:
        self._public_forced.refused(turn)
        if turn.seat in self.playbacks.by_seat:
            self.playbacks.by_seat[turn.seat].refused()

    def handle(self, reading: m.ClockReading) -> None:
        for playback in self.playbacks.by_seat.values():
            playback.screen.clock = reading

    def update(self, seconds: float) -> None:
        snapshot, screen = self.mirror.snapshot, self.screen
        if (
            snapshot is not self._snapshot
            and snapshot.phase == "playing"
            and snapshot.game == self.game_ui.game.id
        ):
            self._snapshot = snapshot
            for playback in self.playbacks.by_seat.values():
                playback.screen.roster = snapshot.roster()
        self._run_clock(seconds)
        self.requests.update()
        self.emotes.update()
        if not self._is_still:
            self.playback.update(seconds)
            self._public_forced.update(seconds)
        self.talk.update(screen)
        for _ in islice(self._summing_up, 1):
            self.scene_stack.stale = True
        is_showing = self.playback.busy or self.playback.held
        is_idle = not (self._is_still or is_showing or screen.legal or screen.sent)
        self._idle_seconds = self._idle_seconds + seconds if is_idle else 0
        if self._public_forced.owed():  # Nobody needs the screen for it, so no curtain falls.
            self._idle_seconds = 0
        self.curtain.drop_if_due(self._idle_seconds)
        if self._is_still:
            return
        if (
            self.seat is not None
            and snapshot.phase == "playing"
            and snapshot.seats[self.seat].is_given_up
        ):
            screen.legal = ()
        self.pacer.update(seconds)
        self.hints.update()
        self._secret_forced.update()
        self._signal_turn()
        if self._idle_seconds and self.mirror.result and not self._result_shown:
            self.show_result()

    def show_result(self) -> None:
        if self.mirror.result:
            self.screen.cancel()  # An open score sheet would show a button that does nothing.
            self._summing_up = self.screen.sum_up(self.mirror.result.record)
            panel = ResultPanel(
                self.scene_stack,
                self.table,
                self.playbacks,
                self.emotes,
                self.mirror.result,
                not self._result_shown,
            )
            if panel.rival:
                self.talk.keep_mood(panel.rival.seat, panel.rival.mood)
            self.scene_stack.replace_above(self, panel)
            self._result_shown = True

    def controls(self) -> Sequence[Control]:
        return self.curtain.controls() if self.behind_curtain else super().controls()

    def first_focus(self) -> str | None:
        return LIFT if self.behind_curtain else super().first_focus()

    def prompt(self) -> Text:
        if self.behind_curtain:
            return self.curtain.prompt()
        if error := connection_warning(self.mirror):
            may_move = not (self.mirror.is_reconnecting or self.mirror.snapshot.stands_still)
            move = spans_of(super().prompt()) if self.screen.legal and may_move else ()
            return [Span(f"{error} ", PINK), *move]
        own = self.requests.prompt() or self.pacer.prompt() or self.hints.prompt()
        if not own and self._is_awaited_behind_sheet:
            return ["It is your turn. Press ", gold("Carry on"), " to see your cards."]
        prompt = own or self._public_forced.prompt() or super().prompt()
        if self.mirror.snapshot.last_round and self.mirror.snapshot.phase == "playing":
            return [gold("Last round. "), *spans_of(prompt)]
        return prompt

    def key_hints(self) -> Sequence[KeyHint]:
        menu = KeyHint("m", "Menu", self.back)
        if self.behind_curtain:
            return [menu]
        if self._result_shown:
            return [
                *self.emotes.key_hints(self.seat),
                KeyHint("r", "Result", self.show_result),
                menu,
            ]
        extras = [
            *self.emotes.key_hints(self.seat),
            *self.hints.key_hints(),
            *self.requests.key_hints(self.seat),
            *self.pacer.key_hints(),
        ]
        if self.scene_stack.focus.by_touch:  # Buttons that come and go must not move the others.
            return [*self.screen.key_hints(), self.rules_hint(), *extras, menu]
        return [self.rules_hint(), *extras, *self.screen.key_hints(), menu]

    def key(self, name: str) -> bool:
        return not self.behind_curtain and super().key(name)

    def draw(self, canvas: Surface) -> None:
        if self.behind_curtain:
            self.curtain.draw(canvas)
        else:
            super().draw(canvas)

    def draw_over(self, canvas: Surface) -> None:
        if not self.behind_curtain:
            super().draw_over(canvas)
            if self.hints.advice:
                self.draw_hint(canvas, self.hints.advice)
            self.talk.draw(canvas, self.screen)
            draw_unplugged(canvas, self.mirror, self.screen)
            # The result covers some seats, so its rows speak for them.
            results = (each for each in self.scene_stack.scenes if isinstance(each, ResultPanel))
            result = next(results, None)
            self.emotes.draw(canvas, result.row_of if result else self.screen.seat_area)

    @property
    def moving(self) -> bool:
        return not self._is_still and (super().moving or self.hints.is_pointing)

    def skip(self) -> bool:
        return not self.behind_curtain and super().skip()

    def cancel(self) -> bool:
        return not self.behind_curtain and super().cancel()

    def back(self) -> None:
        GameMenu(
            self.scene_stack,
            self.table,
            self.seat,
            self.hints,
            self.emotes,
            self.requests,
            self.open_log,
            self.behind_curtain,
        ).open()

    def closed(self) -> None:
        self.hints.close()
        for playback in self.playbacks.by_seat.values():
            disconnect(playback.screen)

    @property
    def _is_still(self) -> bool:
        return self.behind_curtain or (self.is_paused and not self.screen.view.over)

    @property
    def _is_awaited_behind_sheet(self) -> bool:
        """Tell whether people elsewhere wait for a move that the score sheet is holding back."""
        return self.playback.held and self.mirror.is_public and self.mirror.owes_a_move(self.seat)

    def _playback_for(self, seat: int | None, alone: bool) -> Playback:
        view = self.mirror.seat_updates[seat].view
        playback = self.new_playback(self.mirror.snapshot.roster(), view, alone)
        playback = playback if alone else SharedPlayback(playback.screen)
        playback.screen.submit = partial(self._submit, playback)
        if seat is not None:
            playback.screen.person = self.mirror.snapshot.seats[seat].person
            playback.screen.is_guest = not self.mirror.is_host
            notes, deal_id = self.table.notes, self.mirror.snapshot.deal_id
            playback.screen.keep_notes = partial(notes.keep, deal_id, seat)
            if text := notes.of(deal_id, seat):
                playback.screen.restore_notes(text)
        return playback

    def _submit(self, playback: Playback, move: str) -> None:
        if playback.turn:
            self._secret_forced.note_choice()
            self.client.send(m.Play(playback.turn, move))
            playback.sent(move)

    def _signal_turn(self) -> None:
        is_awaited = self.screen.legal or self._is_awaited_behind_sheet
        if is_awaited and self._was_waiting:
            self._was_waiting, self.scene_stack.wants_attention = False, True
            self.scene_stack.sound("turn")
        elif not is_awaited and self.seat not in self.screen.view.to_act:
            self._was_waiting = True

    def _run_clock(self, seconds: float) -> None:
        held = self.behind_curtain or self.is_paused
        if held != self._clock_held:
            self._clock_held = held
            self.client.send(m.HoldClock(held))
        clock = self.screen.clock
        if (
            clock
            and clock.running
            and not self.mirror.is_reconnecting
            and not self.screen.view.over
        ):
            later = replace(clock, left=max(0, clock.left - seconds))
            self.handle(later)
            self.scene_stack.stale |= int(later.left) != int(clock.left)
