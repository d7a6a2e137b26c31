"""Finds the moments of a finished game of Rai-Net, whose last view shows every card."""

from collections import Counter
from collections.abc import Iterator

from game.games.rainet.board import EXITS, SQUARES
from game.games.rainet.position import TO_END
from game.games.rainet.view import Kind, RaiNetView, Turn
from game.screens.base.seat_names import Names
from game.screens.base.story import DECISIVE, Moment

ORDINALS = {1: "first", 2: "second", 3: "third", 4: "fourth"}

Deed = tuple[str, str, float]
"""What a seat did, and the kind and weight of that moment."""


def moments(view: RaiNetView, names: Names) -> Iterator[Moment]:
    stacks = [iter(side.stack) for side in view.sides]
    stacked: Counter[tuple[int, Kind]] = Counter()
    for number, turn in enumerate(view.history, 1):
        deed = _terminal_card(turn)
        is_removal = "-" in turn.move and (turn.shown or turn.move.endswith("srv"))
        if is_removal and (card := next(stacks[turn.seat], None)) and card.kind:
            stacked[turn.seat, card.kind] += 1
            deed = _removal(turn, card.kind, stacked[turn.seat, card.kind])
        if deed:
            words, kind, weight = deed
            text = f"{names[turn.seat]} {words}."
            yield Moment((number,), f"Turn {number}", turn.seat, text, kind, weight)


def _terminal_card(turn: Turn) -> Deed | None:
    match turn.move.split():
        case ["check", square]:
            return f"checked {square}, and found a {turn.shown}", "check", 2
        case ["404", first, second, "swap"]:
            return f"really did swap {first} and {second}", "404", 5
        case ["404", first, second, "keep"]:
            return f"only pretended to swap {first} and {second}", "404", 6
    return None


def _removal(turn: Turn, kind: Kind, count: int) -> Deed:
    """Tells of the move that put a seat's card number `count` of this kind on its stack."""
    end, card = turn.move.partition("-")[2], f"a {ORDINALS.get(count, 'further')} {kind}"
    deed = f"ran {card} into the server" if end == "srv" else f"captured {card}, on {end}"
    if count == TO_END:
        return deed, "end", DECISIVE
    if end == "srv":
        return deed, "server", 4 + count
    if EXITS[turn.seat] >> SQUARES[end] & 1:
        return f"stopped a {kind} on the EXIT", "exit", 9 if kind == "link" else 6
    if kind == "virus":
        return f"took the bait on {end}: {card}", "virus", 3 + count
    return deed, "link", 2 + count
