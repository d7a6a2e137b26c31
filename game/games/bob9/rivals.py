"""Lists BoB9's rivals, says what their leanings mean, and what pleases or rattles them."""

from collections.abc import Iterable

from game.core.rivals.rival import Decision, Moods, Rival, gain_in_a_duel
from game.core.views import Event
from game.games.bob9.position import TURN_WINS_FOR_A_SET
from game.games.bob9.statistics import BIG_CARDS, EARLY_TURNS, EXTREMES, MIDDLE_BOARDS
from game.games.bob9.view import BoB9View, Revealed, SetEnded

Choice = Decision[BoB9View]

NEAR_POINTS = 3
"""A card that scores within so many points of the level's choice will do in its place."""


def blue_first(choice: Choice) -> str | None:
    is_early = len(choice.view.turns) < EARLY_TURNS
    return _nearest(choice, _of_colour(choice, "blue")) if is_early else None


def sprints(choice: Choice) -> str | None:
    return _best(choice) if len(choice.view.turns) < EARLY_TURNS else None


def gives_up_the_first_turn(choice: Choice) -> str | None:
    return None if choice.view.turns else _worst(choice)


def big_cards_first(choice: Choice) -> str | None:
    big = [move for move in choice.legal if _digit(move) in BIG_CARDS]
    return _nearest(choice, big) if len(choice.view.turns) < EARLY_TURNS else None


def keeps_ones_and_nines(choice: Choice) -> str | None:
    others = [move for move in choice.legal if _digit(move) not in EXTREMES]
    return _nearest(choice, others) if len(choice.view.turns) < EARLY_TURNS else None


def coasts_when_ahead(choice: Choice) -> str | None:
    """Throws its worst card away while it leads, unless the turn could win the set."""
    view = choice.view
    assert view.seat is not None
    own, other = view.sides[view.seat].turn_wins, view.sides[1 - view.seat].turn_wins
    return _worst(choice) if other < own < TURN_WINS_FOR_A_SET - 1 else None


def shuns_the_middle(choice: Choice) -> str | None:
    return _worst(choice) if choice.view.board in MIDDLE_BOARDS else None


def opens_with_black(choice: Choice) -> str | None:
    view = choice.view
    if view.turns or not (move := _nearest(choice, _of_colour(choice, "black"))):
        return None
    return move if abs(view.points(move) - view.points(choice.move)) <= NEAR_POINTS else None


def moods(event: Event) -> Moods:
    if isinstance(event, SetEnded) and event.result.winner is not None:
        return gain_in_a_duel(event.result.winner)
    if isinstance(event, Revealed) and len(event.turn.winners) == 1:
        first, second = event.turn.played
        if abs(first.points - second.points) == 1:
            return gain_in_a_duel(event.turn.winners[0])
    return {}


def _best(choice: Choice) -> str:
    return min(choice.legal, key=choice.view.points)


def _worst(choice: Choice) -> str:
    return max(choice.legal, key=choice.view.points)


def _nearest(choice: Choice, moves: Iterable[str]) -> str | None:
    """Returns the move that scores most like the level's own, and so serves the same plan."""
    points = choice.view.points
    wanted = points(choice.move)
    return min(
        moves, key=lambda move: (abs(points(move) - wanted), move != choice.move), default=None
    )


def _digit(move: str) -> str:
    return move.split()[0][-1]


def _of_colour(choice: Choice, colour: str) -> list[str]:
    return [move for move in choice.legal if move.startswith(colour)]


RIVALS = {
    "pip": Rival(
        "easy",
        "Likes to play his blue cards first, whatever the board.",
        "High boards early in a set are yours.",
        {blue_first: 0.5},
        rating=470,
    ),
    "dash": Rival(
        "easy",
        "Spends his best cards on the first three turns.",
        "Throw your worst at them, and win late.",
        {sprints: 0.5},
        slips=0.2,
        rating=660,
    ),
    "tuck": Rival(
        "normal",
        "Throws his worst card at the first turn of a set.",
        "Win it with a poor one.",
        {gives_up_the_first_turn: 0.85},
        slips=0.7,
        rating=800,
    ),
    "bruno": Rival(
        "normal",
        "Opens a set with his 7, 8 and 9, suitable or not.",
        "Low boards early on are yours.",
        {big_cards_first: 0.6},
        slips=0.2,
        rating=1000,
    ),
    "hazel": Rival(
        "normal",
        "Keeps her 1 and her 9 for later.",
        "Very high and very low boards are cheap early on.",
        {keeps_ones_and_nines: 0.9},
        slips=0.1,
        rating=1140,
    ),
    "jinx": Rival(
        "normal",
        "Often throws a turn away when she is ahead.",
        "That is the time to win with a poor card.",
        {coasts_when_ahead: 0.3},
        rating=1270,
    ),
    "sable": Rival(
        "expert",
        "Often gives up a board of 4, 5 or 6.",
        "Save your good cards for the others.",
        {shuns_the_middle: 0.3},
        slips=0.2,
        rating=1350,
    ),
    "octavia": Rival(
        "expert",
        "Learns your habits as you play, and has one of her own: she likes to open in black.",
        "Mix up your play, and test her on a low first board.",
        {opens_with_black: 0.8},
        rating=1400,
    ),
}
