"""Defines a match, which joins a game's rules, its chance and its record."""

from collections import deque
from collections.abc import Iterator, Sequence
from copy import deepcopy
from random import Random
from typing import Any, Self

import msgspec

from game.bot_lookup import check_player
from game.core.chance import Chance, seed_or_fresh
from game.core.errors import BadRecord, IllegalMove, quoted
from game.core.game import Game
from game.core.numpy_ints import plain
from game.core.player_interfaces import RESIGN, ObservingPlayer, Player, show_end
from game.core.rules import Rules
from game.core.views import Event, LastRoundCalled, Resigned, Stopped, View, places
from game.games import GAMES, find_game
from game.record import FORMAT, VERSION, Record, Step, read_record, write_record

MOVE_LIMIT = 2000
"""Characters in a move. The longest real ones are deck lists."""


class Match:
    """Represents one game from deal to result.

    It knows every secret: give players `view(seat)` instead.
    """

    def __init__(self, game: str, seed: int | None = None, **options: Any) -> None:
        game_info, chance = find_game(game), Chance(seed_or_fresh(seed))
        self._begin(game_info, game_info.rules(game_info.options.of(options), chance))

    def __repr__(self) -> str:
        return f"<Match of {self._game_id}: to_act={self.to_act}, scores={self.scores}>"

    def __copy__(self) -> Self:
        """Copy deeply, since a shallow copy would play its moves on the original too."""
        return deepcopy(self)

    @classmethod
    def from_record(cls, record: str) -> Self:
        """Return the match that `record()` wrote down, ready to play on."""
        return deque(cls._replay(record), maxlen=1).pop()

    @classmethod
    def from_view(cls, view: View, seed: int | None = None) -> Self:
        """Return a plausible match that gives this view, with all that it hides drawn at random."""
        return cls._imagine(view, Chance(seed_or_fresh(seed)))

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that owe a move, ascending; () when the game is over."""
        return self._rules.to_act()

    @property
    def scores(self) -> tuple[float, ...]:
        return self._rules.scores()

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that share first place; () until the game is over."""
        if self.to_act:
            return ()
        return tuple(seat for seat, place in enumerate(places_of(self)) if place == 1)

    def legal(self, seat: int) -> list[str]:
        """Return the seat's moves in the game's notation; [] if it owes none."""
        rules, seat = self._rules, plain(seat)
        if seat is not None and type(seat) is not int:  # Such as the whole of `to_act`.
            raise ValueError(self._no_such_seat(seat))
        return list(map(rules.notation, rules.moves(seat))) if seat in rules.to_act() else []

    def view(self, seat: int | None) -> Any:
        """Return what a seat knows, as the game's own frozen view. None is a spectator."""
        return self._rules.view(None if seat is None else self._seat(seat, ValueError))

    def play(self, seat: int, move: str) -> None:
        """Play a move, or raise `IllegalMove` and change nothing."""
        rules, seat = self._rules, self._playing_seat(seat)
        if seat not in rules.to_act():
            raise IllegalMove("It is not your turn.")
        parsed = rules.parse(seat, tidied(move))
        self._steps.append(Step(seat=seat, move=rules.notation(parsed)))
        rules.news = []
        rules.apply(seat, parsed)
        self._note_chance()

    def resign(self, seat: int) -> None:
        """End the game with this seat last and the rest placed by score."""
        seat = self._playing_seat(seat)
        self._steps.append(Step(resign=seat))
        self._rules.resigned = seat
        self._rules.news = []
        self._rules.announce(Resigned(seat))

    def run(self, players: Sequence[Player]) -> None:
        """Play to the end, with one player for each seat."""
        if len(players) != self._seats:
            raise ValueError(f"This game needs {self._seats} players, not {len(players)}.")
        for player in players:
            check_player(GAMES[self._game_id], player)
        people = {seat: one for seat, one in enumerate(players) if isinstance(one, ObservingPlayer)}
        for person in people.values():
            person.begin(people)
        while True:
            for seat, person in people.items():
                person.observe(self.view(seat), events_of(self, seat))
            if not self.to_act:
                break
            seat = self.to_act[0]
            closing = None if people else self._rules.closing_move()
            answer = closing or players[seat].choose(self.view(seat), self.legal(seat))
            if seat in people and answer == RESIGN:
                self.resign(seat)
            else:
                self._play_answer(seat, answer)
        for seat, player in enumerate(players):
            show_end(player, self.view(seat))

    def record(self) -> str:
        """Return the whole match as JSON text, secrets included."""
        return write_record(
            Record(
                format=FORMAT,
                version=VERSION if self._forfeited or self._has_end else 1,
                game=self._game_id,
                options=self._rules.options.values(),
                seed=str(self._rules.chance.seed),
                steps=self._steps,
                appendix=self._rules.appendix(),
                view=self._first_view,
            )
        )

    def _begin(self, game: Game, rules: Rules[Any, Any, Any], view: View | None = None) -> None:
        self._game_id = game.id
        self._rules = rules
        self._first_view = view
        self._seats = game.seats(rules.options)
        self._steps: list[Step] = []
        self._forfeited: tuple[int, ...] = ()
        self._has_end = False
        self._outcomes_noted = 0
        self._note_chance()

    def _play_answer(self, seat: int, answer: str) -> None:
        try:
            self.play(seat, answer)
        except IllegalMove as error:
            raise IllegalMove(f"Seat {seat} can't play {quoted(answer)}. {error}") from None

    def _note_chance(self) -> None:
        outcomes = self._rules.chance.outcomes
        while self._outcomes_noted < len(outcomes):
            self._steps.append(Step(chance=outcomes[self._outcomes_noted]))
            self._outcomes_noted += 1

    def _seat(self, given: object, error: type[ValueError]) -> int:
        seat = plain(given)
        if type(seat) is not int or not 0 <= seat < self._seats:
            raise error(self._no_such_seat(seat))
        return seat

    def _no_such_seat(self, seat: object) -> str:
        return f"There is no seat {quoted(seat)}: the seats are 0 to {self._seats - 1}."

    def _playing_seat(self, given: object) -> int:
        seat = self._seat(given, IllegalMove)
        if not self._rules.to_act():
            raise IllegalMove("The game is over.")
        return seat

    @classmethod
    def _imagine(cls, view: View, chance: Chance) -> Self:
        game = game_of(view)
        rules = game.rules.imagine(view, Random(chance.seed), chance)
        rules.resigned, rules.stopped = view.resigned, view.stopped
        rules.news = []
        match = cls.__new__(cls)
        match._begin(game, rules, view)
        return match

    @classmethod
    def _opening(cls, record: Record) -> Self:
        stored = (step.chance for step in record.steps if step.chance is not None)
        try:
            game = find_game(record.game)
            chance = Chance(int(record.seed), stored)
            if record.view is not None:
                return cls._imagine(msgspec.convert(record.view, game.view), chance)
            options = game.options.of(record.options)
            match = cls.__new__(cls)
            match._begin(game, game.rules.with_appendix(options, chance, record.appendix))
        except (ValueError, LookupError) as error:
            raise BadRecord(f"The record can't be opened. {error}") from error
        return match

    @classmethod
    def _replay(cls, text: str) -> Iterator[Self]:
        record = read_record(text)
        match = cls._opening(record)
        yield match
        for number, step in enumerate(record.actions, 1):
            try:
                take_step(match, step)
            except IllegalMove as error:
                raise BadRecord(f"Move {number} of the record is illegal. {error}") from error
            yield match


# What follows is for the rest of the app. It stays off `Match` to keep the public surface small.


def game_of(view: View) -> Game:
    for game in GAMES.values():
        if isinstance(view, game.view):
            return game
    raise ValueError(f"Expected a view from Match.view, not {quoted(view)}.")


def tidied(move: object) -> str:
    """Return a player's answer as the rules read it: in lower case, with single spaces."""
    if not isinstance(move, str) or len(move) > MOVE_LIMIT:
        raise IllegalMove(f"A move is a short text, not {quoted(move)}.")
    return " ".join(move.lower().split())


def take_step(match: Match, step: Step) -> None:
    """Make one of a record's moves, resignations or forfeits."""
    if step.resign is not None:
        match.resign(step.resign)
    elif step.forfeit is not None:
        _forfeit(match, step.forfeit)
    elif step.end is not None:
        _end(match, step)
    elif step.seat is None or step.move is None:
        raise IllegalMove("It needs a seat and a move.")
    else:
        match.play(step.seat, step.move)


def _forfeit(match: Match, given: int) -> None:
    """Place a seat last, whatever it scores, and let the game go on."""
    seat = match._playing_seat(given)
    if seat in match._forfeited:
        raise IllegalMove("That seat has resigned already.")
    match._steps.append(Step(forfeit=seat))
    match._forfeited += (seat,)
    match._rules.news = []
    match._rules.announce(Resigned(seat))


def _end(match: Match, step: Step) -> None:
    """Agree to a draw, end the game as it stands, or make this round the last."""
    rules = match._rules
    if not rules.to_act():
        raise IllegalMove("The game is over.")
    if step.end == "draw" and match._seats != 2:
        raise IllegalMove("Only a duel can be drawn by agreement.")
    if step.end == "after this round" and (rules.is_last_round or not rules.has_rounds()):
        raise IllegalMove("The last round can't be called in this game, or has been already.")
    match._steps.append(Step(end=step.end))
    match._has_end, rules.news = True, []
    if step.end == "draw" or step.end == "early":
        rules.stopped = step.end
        rules.announce(Stopped(step.end))
    else:
        rules.is_last_round = True
        rules.announce(LastRoundCalled())


def resigners_of(match: Match) -> tuple[int, ...]:
    """Return the seats that have forfeited, and the one whose resignation ended the game."""
    last = match._rules.resigned
    return match._forfeited if last is None else (*match._forfeited, last)


def places_of(match: Match) -> tuple[int, ...]:
    return places(match.scores, resigners_of(match), match._rules.stopped)


def steps_of(match: Match) -> Sequence[Step]:
    return match._steps


def copy_of(match: Match) -> Match:
    """Return a copy that is quick to make however long the match is, since it shares the steps."""
    return deepcopy(match, {id(match._steps): match._steps.copy()})


def events_of(match: Match, seat: int | None) -> tuple[Event, ...]:
    """Return what the last move, or else the opening deal, showed to a seat."""
    seen = (news.as_seen_by(seat) for news in match._rules.news)
    return tuple(event for event in seen if event is not None)


def rules_of(match: Match) -> Rules[Any, Any, Any]:
    return match._rules


def match_of(game: Game, rules: Rules[Any, Any, Any]) -> Match:
    """Return a match that plays on from a game in progress, with no record of its past."""
    match = Match.__new__(Match)
    match._begin(game, rules)
    return match


def replay(record: str) -> Iterator[Match]:
    """Replay a record, and yield the same match at its opening and again after each move."""
    return Match._replay(record)


def refusal(view: View, move: str) -> str | None:
    """Return why the view's seat may not play `move`, or None if it may."""
    if view.seat is None:
        return "You are watching this game."
    try:
        Match.from_view(view, seed=0).play(view.seat, move)
    except IllegalMove as error:
        return str(error)
    return None
