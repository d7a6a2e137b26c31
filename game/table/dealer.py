"""Runs a table's game: takes moves from people, bots and the clock, and tells everyone."""

import secrets
from collections.abc import Callable, Collection

from game.core.errors import IllegalMove, quoted
from game.match import Match, rules_of
from game.table.bout import Bout
from game.table.effects import Effect, Keep, Owe, Send, Think
from game.table.messages import (
    RECORD_LIMIT,
    ClockReading,
    Farewell,
    GameOver,
    Missed,
    Play,
    Refused,
    Resign,
    Turn,
)
from game.table.results import ratings_after
from game.table.room import HOST
from game.table.seating import STAND_IN, Refusal
from game.table.state import TableState

LONGEST_TICK = 1.0
"""A longer gap means that this computer slept, which costs a player no time."""
TOO_LONG = "The game is over, but its record is too long to send. The host has the result."


class BotFailed(Exception):
    """Its text may name a secret card, so it is for the host alone."""


class Dealer:
    def __init__(self, state: TableState, emit: Callable[[Effect], None], paced: bool) -> None:
        """With `paced`, a bot's move waits until the host has seen the one before."""
        self.state = state
        self.bout: Bout | None = None
        self.holding: set[int] = set()
        """Members whose curtain is down."""
        self._emit = emit
        self._paced = paced
        self._seen = (0, 0)
        self._thoughts: dict[Turn, str | None] = {}
        """Each move that a bot was asked for, once it has come."""
        self._silent: Collection[int] = ()
        self._clock_was_running = False
        self._result: GameOver | None = None
        if state.phase == "playing":
            self.bout = Bout(state.epoch, state.record)
            self.bout.seconds_left = state.seconds_left

    def start(self, tell_room: Callable[[], None]) -> None:
        self.put_away()
        state = self.state
        seed = None if state.seed is None else int(state.seed)
        state.phase, state.game_id = "playing", secrets.token_hex(12)
        tell_room()
        self._take_up(Match(state.game, seed, **state.options).record(), recap=False)

    def put_away(self) -> None:
        state = self.state
        if self.bout and self._result:
            # People gave their ratings as they sat down, and the next game builds on this one.
            ratings = ratings_after(state.described, self._result, self.bout.match.scores)
            state.seating.rerate(state.game, ratings)
        self.bout = self._result = None
        self.holding.clear()
        state.phase, state.record, state.spoiled = "lobby", "", ""

    def catch_up(self, member: int) -> None:
        """Tell someone who has just come, or changed seats, where the game stands."""
        if self.bout:
            self._emit(Send(member, self.bout.update(self._viewers(member), recap=True)))
            if reading := self._reading():
                self._emit(Send(member, reading))
            if self._result:
                self._tell_result(member, self._result)

    def play(self, member: int, message: Play) -> bool:
        """Whether a move was made."""
        turn = message.turn
        seat = self.state.seating.owned(member, turn.seat)
        if self.bout is None or not self.bout.awaits(turn) or seat.resigned:
            return False
        try:
            self.bout.play(turn.seat, message.move)
        except IllegalMove as error:
            self._emit(Send(member, Refused(str(error), turn)))
            return False
        self._publish()
        return True

    def resign(self, member: int, message: Resign) -> None:
        seating = self.state.seating
        seat = seating.owned(member, message.seat)
        bout = self.bout
        if bout is None or message.epoch != bout.epoch or not bout.match.to_act or seat.resigned:
            return
        seating.change(message.seat, resigned=True)
        remaining = [seat for seat in seating.seats if not seat.resigned]
        if len(remaining) > 1 and any(seat.person for seat in remaining):
            seating.change(message.seat, bot=STAND_IN)
        else:
            bout.resign(message.seat)
            self._publish()

    def undo(self, epoch: int, seat: int) -> None:
        """Go back to just before the seat's last move."""
        self.state.seating.owned(HOST, seat)
        if self.bout is None or epoch != self.bout.epoch:
            return
        if seat not in self.bout.movers:
            raise Refusal("You have made no move to undo.")
        self.assist("A move was undone")
        if self._result:
            self.state.game_id = secrets.token_hex(12)
        self.state.phase = "playing"
        self.state.seating.clear_game()
        steps = max(step for step, mover in enumerate(self.bout.movers) if mover == seat)
        self._take_up(self.bout.match.record(), recap=True, steps=steps)

    def assist(self, reason: str) -> None:
        if self.state.public or len(self.state.seating.seats_of(HOST)) != 1:
            raise Refusal("Hints and undo are for solo games.")
        self.state.spoil(reason)

    def seen(self, epoch: int, step: int) -> None:
        self._seen = (epoch, step)

    def bot_chose(self, turn: Turn, move: str) -> None:
        if turn in self._thoughts:
            self._thoughts[turn] = move

    def tick(self, seconds: float, silent: Collection[int]) -> None:
        """Let time pass. `silent` members may have lost their link, so their clocks wait."""
        self._silent = silent
        if self.bout and self.bout.clock and self._clock_runs():
            self.bout.seconds_left -= min(seconds, LONGEST_TICK)
            if self.bout.seconds_left <= 0:
                self.bout.play(self.bout.clock.seat, self.bout.clock.move)
                self._publish()

    def proceed(self) -> None:
        """Do all that needs nobody's word: bots' moves, the clock's state, the end."""
        while self.bout and self.bout.match.to_act and self._move_for_a_bot(self.bout):
            self._publish()
        if self.bout and not self.bout.match.to_act and self.state.phase == "playing":
            self._finish(self.bout)
        if self._clock_runs() != self._clock_was_running:
            self._tell_clock()

    def _take_up(self, record: str, recap: bool, steps: int | None = None) -> None:
        self.state.epoch += 1
        self.bout, self._result = Bout(self.state.epoch, record, steps), None
        self._publish(recap)

    def _publish(self, recap: bool = False) -> None:
        assert self.bout
        self._emit(Keep())
        for member in self.state.seating.present():
            self._emit(Send(member, self.bout.update(self._viewers(member), recap)))
        self._tell_clock()

    def _viewers(self, member: int) -> list[int | None]:
        seats = self.state.seating.seats
        if not self.state.public and not any(seat.person for seat in seats):
            return [None, *range(len(seats))]  # Bots alone have no secrets from their owner.
        return [*self.state.seating.seats_of(member)] or [None]

    def _move_for_a_bot(self, bout: Bout) -> bool:
        seats = self.state.seating.seats
        owed = [bout.turn_of(seat) for seat in bout.match.to_act if seats[seat].bot]
        self._thoughts = {turn: move for turn, move in self._thoughts.items() if turn in owed}
        for turn in owed:
            if turn not in self._thoughts:
                self._thoughts[turn] = None
                self._emit(self._question(bout, turn))
        if self._paced and self._seen != (bout.epoch, bout.step):
            return False
        attended = any(s.person and not s.person.automatic and not s.bot for s in seats)
        if not attended and (closing := rules_of(bout.match).closing_move()):
            bout.play(bout.match.to_act[0], closing)
            return True
        for turn in owed:
            if (move := self._thoughts[turn]) is not None:
                try:
                    bout.play(turn.seat, move)
                except IllegalMove as error:
                    name = seats[turn.seat].bot
                    raise BotFailed(f"The bot {name} played {quoted(move)}. {error}") from error
                return True
        return False

    def _question(self, bout: Bout, turn: Turn) -> Think:
        state, seat = self.state, turn.seat
        seed = None if state.seed is None else f"{state.seed}/{seat}/{turn.moves_made}"
        bot = state.seating.seats[seat].bot or STAND_IN
        return Think(turn, state.game, bot, seed, bout.match.view(seat), bout.match.legal(seat))

    def _finish(self, bout: Bout) -> None:
        state = self.state
        state.phase = "over"
        seats = tuple(state.seating.seats)
        self._result = over = GameOver(state.game_id, bout.match.record(), seats, state.unrated())
        for member, guest in state.seating.members.items():
            if guest.player and state.seating.seats_of(member) and len(over.record) <= RECORD_LIMIT:
                self._emit(Owe(guest.player, Missed(over, member)))
        for member in state.seating.present():
            self._tell_result(member, over)

    def _tell_result(self, member: int, over: GameOver) -> None:
        fits = member == HOST or len(over.record) <= RECORD_LIMIT
        self._emit(Send(member, over if fits else Farewell(TOO_LONG)))

    def _clock_runs(self) -> bool:
        if self.bout is None or self.bout.clock is None:
            return False
        seat = self.state.seating.seats[self.bout.clock.seat]
        if seat.bot or seat.member is None or self.state.room().awaited:
            return False
        return seat.member not in self._silent and not self._holds_clock(seat.member)

    def _holds_clock(self, member: int) -> bool:
        """Only a shared screen has a curtain, and only a private game can be paused."""
        shares_screen = len(self.state.seating.seats_of(member)) > 1
        return member in self.holding and (shares_screen or not self.state.public)

    def _reading(self) -> ClockReading | None:
        return self.bout.clock_reading(self._clock_runs()) if self.bout else None

    def _tell_clock(self) -> None:
        self._clock_was_running = self._clock_runs()
        if reading := self._reading():
            for member in self.state.seating.present():
                self._emit(Send(member, reading))
