"""Plays one game of a simulation, straight on the rules, and keeps little but its result."""

import random
import time
from collections import deque
from typing import Any, NamedTuple

from game.core.chance import ForgetfulChance
from game.core.errors import IllegalMove, quoted, raised
from game.core.player_interfaces import Player, show_end
from game.core.statistics import Counts
from game.lab.entrants import player_for
from game.lab.errors import BotError
from game.lab.schedule import Schedule
from game.match import Match, tidied

MOVES_KEPT = 5000
"""In a longer game, a bot's fault comes with a record that begins at its view."""


class Outcome(NamedTuple):
    """Says how one game went. A bot is known by its index among those entered."""

    scores: dict[int, float]
    """By bot, in the order of their seats."""
    counts: Counts
    slowest: dict[int, float]
    """CPU seconds by bot, if the schedule is timed."""
    record: str = ""
    """Empty unless the schedule is recorded."""


class Stopwatch:
    """Wraps a player, and records the CPU time of its slowest move."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.slowest = 0.0

    def choose(self, view: Any, legal: list[str]) -> str:
        start = time.thread_time()
        move = self.player.choose(view, legal)
        self.slowest = max(self.slowest, time.thread_time() - start)
        return move


class SimulatedGame:
    """Plays one numbered game of a schedule."""

    def __init__(self, schedule: Schedule, number: int) -> None:
        self.schedule = schedule
        self.number = number
        self.seating = schedule.seating(number)
        self.statistics = schedule.game.statistics()
        self.seed = schedule.deal_seed(number)
        self.rules = schedule.game.rules(schedule.options, ForgetfulChance(self.seed))
        self.rules.set_listener(self.statistics.note, self.statistics.EVENTS)
        self.moves: deque[tuple[int, Any]] = deque(maxlen=None if schedule.recorded else MOVES_KEPT)

    def play(self) -> Outcome:
        """Play the game to its end, or raise `BotError`."""
        # Most people's bots draw from the `random` module, and should be repeatable too.
        theirs = random.getstate()
        random.seed(self.schedule.seed_for(f"random {self.number}"))
        try:
            players = [self._player(seat) for seat in range(self.schedule.seats)]
            watches = [Stopwatch(player) for player in players]
            self._play_out(list(watches) if self.schedule.timed else players)
            self._show_end(players)
        finally:
            random.setstate(theirs)
        self.statistics.finish(self.rules.view(None))
        return self._outcome([watch.slowest for watch in watches])

    def _player(self, seat: int) -> Player:
        seed = self.schedule.seed_for(f"bot {self.number} {seat}")
        try:
            return player_for(self.schedule.game, self.schedule.entrants[self.seating[seat]], seed)
        except (Exception, SystemExit) as error:
            raise self._fault(seat, raised(error)) from error

    def _play_out(self, players: list[Player]) -> None:
        """Ask for moves until the game ends.

        This is the lab's inner loop, so each call saved here shows in the rounds a second.
        """
        rules, notation, keep = self.rules, self.rules.notation, self.moves.append
        while to_act := rules.owing():
            seat = to_act[0]
            view, moves = rules.view(seat), [*rules.moves(seat)]
            legal = [*map(notation, moves)]
            try:
                answer = rules.closing_move() or players[seat].choose(view, legal.copy())
            except (Exception, SystemExit) as error:
                raise self._fault(seat, raised(error)) from error
            listed = type(answer) is str and answer in legal
            move = moves[legal.index(answer)] if listed else self._read(seat, answer)
            rules.apply(seat, move)
            keep((seat, move))

    def _show_end(self, players: list[Player]) -> None:
        for seat, player in enumerate(players):
            try:
                show_end(player, self.rules.view(seat))
            except (Exception, SystemExit) as error:
                raise self._fault(seat, raised(error)) from error

    def _read(self, seat: int, answer: object) -> Any:
        try:
            return self.rules.parse(seat, tidied(answer))
        except IllegalMove as error:
            raise self._fault(seat, f"played the illegal move {quoted(answer)}: {error}") from None

    def _outcome(self, slowest: list[float]) -> Outcome:
        counts: Counts = {
            (section, row if isinstance(row, str) else self.seating[row], measure): count
            for (section, row, measure), count in self.statistics.counts.items()
        }
        return Outcome(
            scores=dict(zip(self.seating, self.rules.scores(), strict=True)),
            counts=counts,
            slowest=dict(zip(self.seating, slowest, strict=True)),
            record=self._record() if self.schedule.recorded else "",
        )

    def _fault(self, seat: int, what_happened: str) -> BotError:
        name = self.schedule.names[self.seating[seat]]
        message = f"The bot {name}, in seat {seat} of game {self.number + 1}, {what_happened}"
        if len(self.moves) != self.moves.maxlen:
            return BotError(message, name, seat, self._record())
        message = (
            f"{message.removesuffix('.')}. After {MOVES_KEPT:,} moves the record is not the game "
            "that was played, but a position with the bot's view, whose hidden cards are made up."
        )
        position = Match.from_view(self.rules.view(seat), self.seed)
        return BotError(message, name, seat, position.record())

    def _record(self) -> str:
        match = Match(self.schedule.game_id, self.seed, **self.schedule.options.values())
        for mover, move in self.moves:
            match.play(mover, self.rules.notation(move))
        return match.record()
