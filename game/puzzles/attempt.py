"""Runs one try at a puzzle. Any winning line is accepted, and any other is refuted."""

from typing import NamedTuple

from game.core.errors import IllegalMove
from game.core.views import Event
from game.match import Match, events_of, rules_of, tidied
from game.puzzles.defence import Defence, Step
from game.search.forced_goal import Knowledge


class Mistake(NamedTuple):
    """Describes the move after which no sure plan was left."""

    number: int
    """Among the solver's moves, from 1."""
    events: tuple[Event, ...]
    reply: tuple[Event, ...]
    """What the next move showed, if it was another seat's."""
    was_gamble: bool
    """Whether it would have won, had its luck or the card that it turned up been another."""


class Attempt:
    """Takes the solver's moves, and plays on until they have another to make."""

    def __init__(self, defence: Defence) -> None:
        self.defence = defence
        self.puzzle = defence.puzzle
        self.match = next(defence.deals(self.puzzle.view))
        self.mistake: Mistake | None = None
        self.moves = 0
        """How many the solver has made."""

    @property
    def outcome(self) -> bool | None:
        return self.defence.outcome(self.match)

    def hint(self) -> str | None:
        """Return a winning move, if one is left."""
        state, search = self.defence.state(self.match), self.defence.search
        if isinstance(state, bool) or not search.plan(state):
            return None
        return rules_of(self.match).notation(search.move(state))

    def play(self, text: str) -> list[Match]:
        """Make a move, or raise `IllegalMove`. Returns the match after it and each that follows.

        After a mistake, those are the refutation, with the solver's most natural tries.
        """
        state, search, seat = self.defence.state(self.match), self.defence.search, self.puzzle.seat
        if isinstance(state, bool):
            raise IllegalMove("The puzzle is over.")
        move = rules_of(self.match).parse(seat, tidied(text))
        steps = [Step(seat, *search.worst(state, [move]))]
        is_wrong = search.plan(steps[0].result) is None
        plays_out = is_wrong and not self.puzzle.plays_on
        while isinstance(last := steps[-1].result, Knowledge) and (plays_out or last.mover != seat):
            steps.append(Step(last.mover, *next(search.line(last))[1:]))
        matches = self.defence.carry_out(self.match, steps)
        self.match, self.moves = matches[-1], self.moves + 1
        if is_wrong and self.mistake is None:
            is_answered = len(steps) > 1 and steps[1].seat != seat
            self.mistake = Mistake(
                self.moves,
                events_of(matches[0], seat),
                events_of(matches[1], seat) if is_answered else (),
                any(search.plan(result) for result in state.after(move)),
            )
        return matches
