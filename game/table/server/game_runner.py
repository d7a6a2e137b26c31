"""Runs a table's game: takes moves from people, bots and the clock, and tells everyone."""

import secrets
from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace

from game.core.errors import IllegalMove, quoted
from game.match import Match, resigners_of, rules_of
from game.record import Step, cut_record
from game.table.errors import BotFailed, RequestRefused
from game.table.protocol import messages as m
from game.table.protocol.snapshot import HOST, Proposal, TableSnapshot, renewed
from game.table.results import ratings_after
from game.table.server.io_commands import (
    AskBot,
    Command,
    CountLoss,
    DeleteSave,
    HoldResult,
    RestartBots,
    Save,
    Scrub,
    Send,
    TellBot,
)
from game.table.server.live_match import LiveMatch
from game.table.server.proposals import Proposals
from game.table.server.publisher import Publisher
from game.table.server.save_format import GameSave
from game.table.server.saved_state import ENDED_EARLY, UNDONE, UNWATCHED, TableState
from game.table.server.seating import STAND_IN
from game.table.server.turn_clock import TurnClock

STANDS_STILL = "Nothing can happen in this game until a guest who plays in it is back."
WRONG_KEY = "Your key does not open this saved game. Another guest's may, or the host can drop it."
NO_MOVE = "A player left before their first move"
STOOD_IN = "A bot stood in for someone who was away"


class GameRunner:
    """Takes one step at a time: none follows before a guest, if there is one, confirms the last."""

    def __init__(
        self,
        state: TableState,
        parts: Sequence[bytes],
        emit: Callable[[Command], None],
        paced: bool,
    ) -> None:
        """Open any saved game. With `paced`, bots wait until the host has seen each step."""
        self.state = state
        self.save = GameSave(state, parts)
        self.clock = TurnClock(state)
        self.proposals = Proposals(state)
        self.live_match: LiveMatch | None = None
        self._publisher: Publisher | None = None
        self._emit = emit
        self._paced = paced
        self._seen = (0, 0)
        self._waiting: dict[tuple[type, int], tuple[int, m.Action]] = {}
        """What members have asked for while no step could be taken, by its kind and seat."""
        self._bot_moves: dict[m.Turn, str | None] = {}
        """Each move that a bot was asked for, once it has come."""
        self._ending: Step | None = None
        """The end that the host has chosen, until a step can be taken."""
        self._conceding = self._clock_was_running = False
        self.result: m.GameOver | None = None
        if state.phase == "playing" and not self.save.is_locked:
            self._open_save()

    @property
    def stands_still(self) -> bool:
        holders, present = self.state.key_holders(), self.state.seating.present()
        return self.save.is_locked or (bool(holders) and set(holders).isdisjoint(present))

    def snapshot(self) -> TableSnapshot:
        return replace(self.state.snapshot(self.save.is_locked), proposal=self.proposals.current)

    def start(self, send_snapshot: Callable[[], None]) -> None:
        self.return_to_lobby()
        state = self.state
        seed = None if state.seed is None else int(state.seed)
        state.phase, state.game_id = "playing", secrets.token_hex(12)
        state.epoch += 1
        if state.key_holders():
            self.save.encrypt()
        send_snapshot()
        self._load_game(Match(state.game, seed, **state.options).record()).start_from_the_deal()

    def return_to_lobby(self) -> None:
        state = self.state
        if self.live_match and self.result:
            # People gave their ratings as they sat down, and the next game builds on this one.
            ratings = ratings_after(state.game_info, self.result, self.live_match.match.scores)
            state.seating.rerate(state.game, ratings)
        self.live_match = self._publisher = self.result = None
        self._waiting.clear()
        self._conceding = state.last_round = False
        self._ending = self.proposals.current = None
        self.clock = TurnClock(state)
        self.save.clear()
        state.phase, state.spoiled, state.ended, state.moves = "lobby", "", False, 0

    def drop(self) -> None:
        """End the game with no result, and leave word for the guests who play in it."""
        state = self.state
        self.count_hosts_resignation()
        dropped = m.Dropped(state.game_id, state.game)
        for member in self._seated_guests():
            self._owe(member, dropped)
            self._emit(Send(member, dropped))
        self.return_to_lobby()
        state.seating.clear_game()
        self._emit(DeleteSave())

    def unlock(self, member: int, key: str) -> None:
        if self.save.is_locked and member in self.state.key_holders():
            if not self.save.unlock(key):
                raise RequestRefused(WRONG_KEY)
            self._open_save()

    def confirm(self, member: int, message: m.Confirm) -> bool:
        """Note that a guest has stored a step, and tell whether that was news."""
        if self._publisher is None or not self._publisher.confirm(member, message):
            return False
        if self.state.key and self.state.key_holders() and self._publisher.is_confirmed:
            self.state.key = ""
            self._emit(Save())
            self._emit(Scrub())
        return True

    def catch_up(self, member: int) -> None:
        """Tell someone who has just come, or changed seats, where the game stands."""
        if self._publisher:
            self._publisher.start_again_for(member)

    def request(self, member: int, message: m.Action) -> bool:
        """Take a move or a resignation as soon as possible. Tell whether it was an owed move."""
        number = message.turn.seat if isinstance(message, m.Play) else message.seat
        self.state.seating.owned(member, number)
        if member == HOST and isinstance(message, m.Resign) and self.stands_still:
            raise RequestRefused(STANDS_STILL)
        if self._can_step():
            return self._act(member, message)
        if self.state.phase != "playing" or (type(message), number) in self._waiting:
            return False
        if (
            isinstance(message, m.Play)
            and self.live_match
            and not self.live_match.awaits(message.turn)
        ):
            return False
        self._waiting[type(message), number] = (member, message)
        return isinstance(message, m.Play)

    def concede(self) -> None:
        """End the game, as soon as a step can be taken, by resigning all the host's seats."""
        self._conceding = True

    def propose(self, member: int, message: m.Propose) -> None:
        seat, live_match = self.state.seating.owned(member, message.seat), self.live_match
        if self.stands_still:
            raise RequestRefused(STANDS_STILL)
        is_current = live_match and live_match.epoch == message.epoch and live_match.match.to_act
        if live_match and is_current and not seat.is_given_up:
            self.proposals.propose(message, live_match)

    def end(self, message: m.End) -> None:
        """End the game early or call its last round, as soon as a step can be taken."""
        snapshot = self.snapshot()
        if snapshot.stands_still:
            raise RequestRefused(STANDS_STILL)
        if not (snapshot.has_company or snapshot.unrated):
            raise RequestRefused("A rated game against bots is played to its end, or resigned.")
        if message.after_round and not snapshot.allows_last_round:
            raise RequestRefused("This game has no rounds, or its last has been called.")
        if message.epoch == self.state.epoch:
            self._ending = Step(end="after this round" if message.after_round else "early")

    def restart_bots(self) -> None:
        """Ask afresh for every move that a bot owes."""
        self._bot_moves.clear()
        self._emit(RestartBots())

    def undo(self, epoch: int, seat: int) -> None:
        """Go back to just before the seat's last move."""
        state = self.state
        state.seating.owned(HOST, seat)
        if self.live_match is None or epoch != self.live_match.epoch:
            return
        if seat not in self.live_match.movers:
            raise RequestRefused("You have made no move to undo.")
        self.assist(UNDONE)
        if self.result:
            state.game_id = renewed(state.game_id)
        state.phase, state.ended = "playing", False
        state.epoch += 1
        state.seating.clear_game()
        steps = max(step for step, mover in enumerate(self.live_match.movers) if mover == seat)
        self._load_game(cut_record(self.live_match.match.record(), steps))

    def assist(self, reason: str) -> None:
        """Make a solo game practice. A rated one that is under way is first counted as lost."""
        state = self.state
        own = state.seating.seats_of(HOST)
        if state.public or len(own) != 1 or self.live_match is None:
            raise RequestRefused("Hints and undo are for solo games.")
        if self.count_hosts_loss():
            state.game_id = renewed(state.game_id)
        state.mark_unrated(reason)

    def count_hosts_loss(self) -> bool:
        """Store the game as the host's loss, if it is rated and the host has moved."""
        state, live_match = self.state, self.live_match
        own = state.seating.seats_of(HOST)
        has_moved = any(map(live_match.has_moved, own)) if live_match else bool(own)
        if not (state.is_playing and has_moved) or state.unrated():
            return False
        seats = tuple(
            replace(s, resigned=s.resigned or s.member == HOST) for s in state.seating.seats
        )
        # The scores of a step that no guest has confirmed are as secret as its cards.
        is_known = live_match and self._publisher and self._publisher.is_confirmed
        scores = live_match.match.scores if live_match and is_known else (0,) * len(seats)
        self._emit(CountLoss(m.GameOver(state.game_id, "", seats, "", state.game, scores)))
        return True

    def count_hosts_resignation(self) -> None:
        """Count the loss now, if the host has resigned a game that it is leaving unfinished."""
        own = [seat for seat in self.state.seating.seats if seat.member == HOST]
        if own and all(seat.resigned for seat in own):
            self.count_hosts_loss()

    def seen(self, epoch: int, step: int) -> None:
        self._seen = (epoch, step)

    def bot_chose(self, turn: m.Turn, move: str) -> None:
        if turn in self._bot_moves:
            self._bot_moves[turn] = move

    def tick(self, seconds: float, silent: Collection[int]) -> None:
        """Let time pass. `silent` members may have lost their link, so their clocks wait."""
        self.clock.silent = silent
        self.proposals.tick(seconds)
        if self.clock.run(seconds):
            self._emit(Save())

    def proceed(self) -> None:
        """Do all that needs nobody's word: requests that waited, the clock, bots and the end."""
        self._publish()
        while self.live_match and self._can_step() and self._take_a_step(self.live_match):
            self._publish()
        if self.live_match and self._publisher:
            is_over = not self.live_match.match.to_act and self._publisher.is_confirmed
            if is_over and self.state.phase == "playing":
                self._finish(self.live_match)
            self.clock.is_paused = self.proposals.holds_the_game
            if self.clock.is_running != self._clock_was_running:
                self._clock_was_running = self.clock.is_running
                if reading := self.clock.reading():
                    self._publisher.tell_those_up_to_date(reading)

    def _can_step(self) -> bool:
        return bool(self._publisher and self._publisher.is_confirmed) and not self.stands_still

    def _open_save(self) -> None:
        seconds_left = self.state.seconds_left
        self._load_game(self.save.take_record())
        self.state.seconds_left = seconds_left or self.state.seconds_left
        assert self.live_match
        for number, seat in enumerate(self.state.seating.seats):  # 0.1.0 recorded no forfeits.
            is_missing = seat.resigned and number not in resigners_of(self.live_match.match)
            if is_missing and self.live_match.match.to_act:
                self._step(self.live_match, Step(forfeit=number))

    def _load_game(self, record: str) -> Publisher:
        self.live_match, self.result = LiveMatch(self.state.epoch, record), None
        self._publisher = Publisher(self.state, self.live_match, self._emit)
        self.state.moves = self.live_match.step
        self.state.last_round = rules_of(self.live_match.match).is_last_round
        self.clock.limit = None
        self.clock.follow(self.live_match.clock)
        self.save.rewrite()
        self._emit(Save())
        return self._publisher

    def _step(self, live_match: LiveMatch, action: Step) -> None:
        live_match.take(action)
        self.proposals.note_step(action.seat)
        self.state.moves = live_match.step
        self.clock.follow(live_match.clock)
        self._emit(Save())

    def _publish(self) -> None:
        if self._publisher is None:
            return
        seats, is_watched = self.state.seating.seats, bool(self.state.key_holders())
        if (
            self.state.is_playing
            and not (is_watched or self.state.ended)
            and any(s.bot_finishes for s in seats)
        ):
            self.state.mark_unrated(UNWATCHED)
        if self.state.key_holders() and not self.save.key:
            # A game that was begun in the clear. Its key is stored until a guest has it too.
            self.save.encrypt()
            self.state.key = self.save.key
            self._emit(Save())
        for member in self._publisher.publish(self.save.key):
            if reading := self.clock.reading():
                self._clock_was_running = reading.running
                self._emit(Send(member, reading))
            if self.result:
                self._tell_result(member, self.result)

    def _take_a_step(self, live_match: LiveMatch) -> bool:
        """Do the next thing that is due, and tell whether there was one."""
        if live_match.match.to_act and (proposal := self.proposals.take_accepted()):
            self._carry_out(proposal, live_match)
            return True
        if self._waiting:
            self._act(*self._waiting.pop(next(iter(self._waiting))))
            return True
        if self._conceding and live_match.match.to_act:
            seating = self.state.seating
            own = [n for n in seating.seats_of(HOST) if not seating.seats[n].resigned]
            self._conceding = len(own) > 1
            if own:
                self._resign(live_match, own[0], ends_game=len(own) == 1)
            return True
        if self._ending and live_match.match.to_act:
            ending, self._ending = self._ending, None
            self._step(live_match, ending)
            if ending.end == "early":
                self.state.spoiled = ENDED_EARLY
            else:
                self.state.last_round = True
            return True
        if self.proposals.holds_the_game:
            return False
        if self.clock.is_up and (limit := self.clock.limit):
            self._step(live_match, Step(limit.seat, limit.move))
            return True
        return bool(live_match.match.to_act) and self._move_for_a_bot(live_match)

    def _carry_out(self, proposal: Proposal, live_match: LiveMatch) -> None:
        if proposal.kind == "draw":
            self._step(live_match, Step(end="draw"))
            return
        limit, seconds_left = self.clock.limit, self.state.seconds_left
        self.state.epoch += 1
        self._load_game(cut_record(live_match.match.record(), live_match.step - 1))
        if self.clock.limit == limit:
            self.state.seconds_left = seconds_left

    def _act(self, member: int, message: m.Action) -> bool:
        """Carry out a request, unless it is late or repeated. Tell whether it made a move."""
        assert self.live_match
        live_match, seating = self.live_match, self.state.seating
        turn = message.turn if isinstance(message, m.Play) else message
        seat = seating.seats[turn.seat]
        if turn.epoch != live_match.epoch or seat.member != member or seat.is_given_up:
            return False
        match message:
            case m.Play() if live_match.awaits(message.turn):
                try:
                    self._step(live_match, Step(turn.seat, message.move))
                except IllegalMove as error:
                    self._emit(Send(member, m.Refused(str(error), message.turn)))
                    return False
                return True
            case m.Resign() if live_match.match.to_act:
                others = [s for s in seating.seats if s is not seat and not s.resigned]
                goes_on = len(others) > 1 and any(other.person for other in others)
                self._resign(live_match, turn.seat, ends_game=not goes_on)
            case m.LetBotFinish() if live_match.match.to_act:
                seating.change(turn.seat, bot=STAND_IN, bot_finishes=True)
        return False

    def _resign(self, live_match: LiveMatch, seat: int, ends_game: bool) -> None:
        if not live_match.has_moved(seat):
            self.state.mark_unrated(NO_MOVE)
        self.state.seating.change(seat, resigned=True, bot=None if ends_game else STAND_IN)
        self._step(live_match, Step(resign=seat) if ends_game else Step(forfeit=seat))

    def _move_for_a_bot(self, live_match: LiveMatch) -> bool:
        seats = self.state.seating.seats
        owed = [live_match.turn_of(seat) for seat in live_match.match.to_act if seats[seat].bot]
        self._bot_moves = {turn: move for turn, move in self._bot_moves.items() if turn in owed}
        for turn in owed:
            if turn not in self._bot_moves:
                self._bot_moves[turn] = None
                self._emit(self._question(live_match, turn))
        if self._paced and self._seen != (live_match.epoch, live_match.step):
            return False
        attended = any(s.person and not s.person.automatic and not s.bot for s in seats)
        if not attended and (closing := rules_of(live_match.match).closing_move()):
            self._step(live_match, Step(live_match.match.to_act[0], closing))
            return True
        for turn in owed:
            if (move := self._bot_moves[turn]) is not None:
                seat = seats[turn.seat]
                try:
                    self._step(live_match, Step(turn.seat, move))
                except IllegalMove as error:
                    raise BotFailed(f"The bot {seat.bot} played {quoted(move)}. {error}") from error
                if seat.person and not seat.is_given_up:
                    self.state.mark_unrated(STOOD_IN)
                return True
        return False

    def _question(self, live_match: LiveMatch, turn: m.Turn) -> AskBot:
        state, seat = self.state, turn.seat
        seed = None if state.seed is None else f"{state.seed}/{seat}/{turn.moves_made}"
        bot = state.seating.seats[seat].bot or STAND_IN
        return AskBot(
            turn, state.game, bot, seed, live_match.match.view(seat), live_match.match.legal(seat)
        )

    def _finish(self, live_match: LiveMatch) -> None:
        state, match = self.state, live_match.match
        state.phase, state.ended = "over", True
        seats, unrated = tuple(state.seating.seats), state.unrated()
        result = match.record(), seats, unrated, state.game, match.scores, rules_of(match).stopped
        over = m.GameOver(state.game_id, *result, epoch=state.epoch)
        self.result = over
        for member in self._seated_guests():
            self._owe(member, m.Missed(_fit_for(member, over), member))
        for member in state.seating.present():
            self._tell_result(member, over)
        for number, seat in enumerate(seats):
            if seat.bot:
                self._emit(TellBot(state.game, seat.bot, match.view(number)))

    def _seated_guests(self) -> list[int]:
        seating = self.state.seating
        return [member for member in seating.members if member != HOST and seating.seats_of(member)]

    def _owe(self, member: int, result: m.Owed) -> None:
        guest = self.state.seating.members[member]
        self._emit(HoldResult(guest.player, guest.public_key, result))

    def _tell_result(self, member: int, over: m.GameOver) -> None:
        self._emit(Send(member, _fit_for(member, over)))


def _fit_for(member: int, over: m.GameOver) -> m.GameOver:
    fits = member == HOST or len(over.record) <= m.RECORD_LIMIT
    return over if fits else replace(over, record="")
