"""Carries out what only a table's host may ask for: the game, the seats and the start."""

import secrets
from collections.abc import Callable

from game.games import find_game
from game.table.errors import RequestRefused
from game.table.protocol import messages as m
from game.table.protocol.snapshot import HOST
from game.table.server.admission import CHANGED_HANDS, NO_WITNESS, REMOVED, Admission
from game.table.server.game_runner import STANDS_STILL, GameRunner
from game.table.server.io_commands import ChangeCode, Command
from game.table.server.saved_state import HINTED, UNRATED_BOT, TableState
from game.table.server.seating import STAND_IN

BOT_STAYS = "That bot plays to the end of this game."


class HostRequests:
    """Handles each `HostMessage`, and starts the next game once everyone has agreed to it."""

    def __init__(
        self,
        state: TableState,
        runner: GameRunner,
        admission: Admission,
        emit: Callable[[Command], None],
        start_game: Callable[[], None],
    ) -> None:
        self._state = state
        self._seating = state.seating
        self._runner = runner
        self._admission = admission
        self._emit = emit
        self._start_game = start_game
        self._host_agrees = False
        self._to_remove: int | None = None
        """A guest who goes once the game, which the host is resigning, is over."""

    def handle(self, message: m.HostMessage) -> None:
        match message:
            case m.Configure():
                self._configure(message)
            case m.SetBot(seat, bot):
                self._set_bot(seat, bot)
            case m.OpenSeat(seat):
                self._give_away(seat)
            case m.Remove(guest) if guest != HOST and guest in self._seating.members:
                self._remove_or_resign(guest)
            case m.SetPractice(practice):
                self._state.check_between_games()
                if self._state.public and self._state.phase != "lobby":
                    raise RequestRefused(
                        "Friendly or Rated is chosen in the lobby, for all to see."
                    )
                self._state.practice = practice
            case m.End() if self._state.is_playing:
                self._runner.end(message)
            case m.Start():
                self._check_can_start()
                if self._state.phase == "over":
                    self.agree_to_rematch(HOST)
                else:
                    self._start()
            case m.Drop() if self._state.is_playing:
                if not self._runner.stands_still:
                    raise RequestRefused("A game can be dropped only while it waits for a guest.")
                self._runner.drop()
            case m.Seen(epoch, step):
                self._runner.seen(epoch, step)
            case m.TakeHint() if self._state.is_playing:
                self._runner.assist(HINTED)
            case m.Undo(epoch, seat):
                self._host_agrees = False
                self._runner.undo(epoch, seat)

    def agree_to_rematch(self, member: int) -> None:
        self._host_agrees |= member == HOST and self._state.phase == "over"
        for seat in self._seating.seats_of(member):
            self._seating.change(seat, wants_rematch=True)

    def start_if_agreed(self) -> None:
        guests = (seat for seat in self._seating.seats if seat.person and seat.member != HOST)
        if (
            self._host_agrees
            and self._runner.snapshot().can_start
            and all(s.wants_rematch for s in guests)
        ):
            self._check_can_start()
            self._start()

    def finish_removal(self) -> None:
        """Send away the opponent whom the host removed, once that guest has the result."""
        if self._to_remove is not None and not self._state.is_playing:
            guest, self._to_remove = self._to_remove, None
            if guest in self._seating.members:
                self._remove(guest)

    def _configure(self, message: m.Configure) -> None:
        self._state.check_between_games()
        try:
            game = find_game(message.game)
            options = game.options.of(message.options)
            if self._state.public:
                options.check_for_guests()
        except ValueError as error:
            raise RequestRefused(str(error)) from error
        self._admission.check_editions(game)
        self._runner.return_to_lobby()
        self._host_agrees = False
        self._state.game, self._state.options = game.id, options.values()
        self._seating.clear_game()
        self._seating.resize_for(game, game.seats(options))

    def _set_bot(self, number: int, bot: str | None) -> None:
        seat, is_playing = self._seating.at(number), self._state.is_playing
        if bot and bot not in self._state.game_info.bot_names:
            raise RequestRefused("This game has no such bot.")
        if is_playing and bot and self._runner.stands_still:
            raise RequestRefused(NO_WITNESS)
        if is_playing and bot and seat.has_own_bot:
            self._state.mark_unrated(UNRATED_BOT)
            self._runner.restart_bots()
        elif is_playing and (seat.is_given_up or (seat.bot and not seat.person)):
            raise RequestRefused(BOT_STAYS)
        elif seat.person and not (
            is_playing and (not bot or self._runner.snapshot().may_stand_in(number))
        ):
            raise RequestRefused(f"{seat.person.name} is in that seat.")
        self._seating.change(number, bot=bot)

    def _give_away(self, number: int) -> None:
        seat = self._seating.at(number)
        if not seat.away:
            raise RequestRefused("Only the seat of someone who is away can be given up.")
        if self._state.is_playing and seat.is_given_up:
            raise RequestRefused(BOT_STAYS)
        if self._state.is_playing and len(self._seating.seats) == 2:
            raise RequestRefused("In a duel, a seat can't be given to someone else.")
        if self._runner.stands_still:
            raise RequestRefused(NO_WITNESS)
        self._open_seat(number)

    def _remove_or_resign(self, guest: int) -> None:
        snapshot = self._runner.snapshot()
        if not snapshot.is_in_game(guest):
            self._remove(guest)
        elif snapshot.stands_still:
            raise RequestRefused(STANDS_STILL)
        elif snapshot.removal_resigns(guest):
            self._to_remove = guest
            self._runner.concede()
        elif snapshot.has_witness(besides=guest):
            if snapshot.removal_costs_rating(guest):
                self._runner.count_hosts_loss()
            self._remove(guest)
        else:
            raise RequestRefused(NO_WITNESS)

    def _remove(self, guest: int) -> None:
        """Send a guest away. In mid-game a bot takes its seats, so that nobody sees their cards."""
        self._admission.send_away(guest, REMOVED, seat_kept=False)
        for seat in self._seating.seats_of(guest):
            if not self._state.is_playing:
                self._seating.vacate(seat)
            elif not self._seating.at(seat).is_given_up:
                self._open_seat(seat)
                self._seating.change(seat, bot=STAND_IN)
        if self._seating.seats_of(guest):
            self._seating.members[guest].secret = secrets.token_hex(16)
        else:
            self._seating.remove_member(guest)
        self._emit(ChangeCode())

    def _open_seat(self, number: int) -> None:
        self._seating.vacate(number)
        if self._state.is_playing:
            self._state.mark_unrated(CHANGED_HANDS)

    def _check_can_start(self) -> None:
        self._state.check_between_games()
        if not self._runner.snapshot().can_start:
            raise RequestRefused("Every seat needs a player or a bot first.")
        self._admission.check_editions(self._state.game_info)

    def _start(self) -> None:
        self._host_agrees = False
        self._start_game()
