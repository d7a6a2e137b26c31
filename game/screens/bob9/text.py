"""Puts BoB9 into words, for the terminal, the log and the prompts."""

from collections.abc import Iterable, Sequence

from game.core.views import Event
from game.games.bob9.cards import COLOURS, DEALT_IN_START_COLOUR
from game.games.bob9.moves import BLACK_COUNTS_DOWN_FROM
from game.games.bob9.view import (
    BoB9View,
    Dealt,
    Played,
    PutDown,
    Revealed,
    SetEnded,
    Turn,
    TurnedUp,
)
from game.screens.base.game_ui import counted
from game.screens.base.seat_names import Names

MOVE_HELP = """\
black7, blue3      put that card face down. With free choice: black7 on blue
Blue scores card + board, and black 20 - (card + board). Fewer points win the turn."""


def colour(card: str) -> str:
    return card[:-1]


def value(card: str) -> int:
    return int(card[-1])


def card_in(move: str) -> str:
    return move.split()[0]


def move_name(move: str) -> str:
    card, *rest = move.split()
    return " ".join([colour(card), str(value(card)), *rest])


def formula(on: str, card: int | str, board: int) -> str:
    total = f"{card} + {board}"
    return f"{BLACK_COUNTS_DOWN_FROM} - ({total})" if on == "black" else total


def sum_of(played: Played, board: int) -> str:
    return formula(played.on, value(played.card), board)


def listed(things: Iterable[object]) -> str:
    return ", ".join(map(str, things)) or "none"


def describe(view: BoB9View, names: Names) -> str:
    lines = [
        f"Set {view.set_number}, turn {len(view.turns) + 1}. Start colour: {view.start_colour}."
    ]
    for seat, side in enumerate(view.sides):
        extras = f"; extras {listed(side.extras)}" * bool(side.extras)
        lines.append(
            f"{names[seat]}: sets {view.scores[seat]:g}/{view.options.sets_to_win}, "
            f"turns won {side.turn_wins}; values left {listed(side.values)}{extras}"
            + "; card is down"
            * side.card_down
        )
    lines.append(f"Board: {view.board}. Still in the stack: {listed(view.stack)}.")
    if view.hand:
        lines.append(
            f"Your hand (points): {listed(_with_points(view, card) for card in view.hand)}"
        )
    return "\n".join(lines)


def moves_of(view: BoB9View, card: str) -> list[str]:
    return [f"{card} on {on}" for on in COLOURS] if view.options.free_choice else [card]


def _with_points(view: BoB9View, card: str) -> str:
    return f"{card} ({'/'.join(str(view.points(move)) for move in moves_of(view, card))})"


def narrate(event: Event, names: Names) -> str | None:
    match event:
        case Dealt(number):
            return f"Set {number} was dealt."
        case TurnedUp(number, board):
            return f"Turn {number}: the board showed {board}."
        case PutDown(seat):
            return f"{names[seat]} put a card down."
        case Revealed(turn):
            sums = (
                f"{name} played {move_name(played.card)}: "
                f"{sum_of(played, turn.board)} = {played.points}."
                for name, played in zip(names, turn.played, strict=True)
            )
            return f"{' '.join(sums)} {turn_verdict(turn.winners, names)}."
        case SetEnded(result) if result.winner is None:
            return f"Set {result.number} was drawn."
        case SetEnded(result) if result.winner is not None:
            extras = f", and took {listed(map(move_name, result.extras))}" * bool(result.extras)
            return f"{names[result.winner]} won set {result.number}{extras}."
    return None


def turn_verdict(winners: Sequence[int], names: Names) -> str:
    return "Equal: a win for both" if len(winners) > 1 else f"{names[winners[0]]} won the turn"


def outcome(turn: Turn, names: Names) -> str:
    fewer, more = sorted(played.points for played in turn.played)
    return f"{turn_verdict(turn.winners, names)}, with {counted(fewer, 'point')} against {more}."


def colours_left(view: BoB9View, seat: int) -> dict[str, int]:
    """Counts a seat's unplayed dealt cards by colour.

    Extras never have the start colour, so anyone can work this out.
    """
    spent = sum(colour(turn.played[seat].card) == view.start_colour for turn in view.turns)
    in_start = DEALT_IN_START_COLOUR - spent
    others = len(view.sides[seat].values) - in_start
    return {shade: in_start if shade == view.start_colour else others for shade in COLOURS}


def start_colour_rule(view: BoB9View) -> str:
    return (
        f"The start colour is {view.start_colour}: five of each player's nine cards are dealt in "
        "it. So you know how many of each colour are left, but not which they are."
    )
