"""Puts Presidents into words, for the terminal, the log and the result."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby

from game.core.cards import RANK_WORDS, plural
from game.core.options import Option, Value
from game.core.views import Event
from game.games.presidents.view import (
    Dealt,
    Gave,
    Gift,
    Passed,
    Played,
    PresidentsView,
    Result,
    RoundScored,
    TrickWon,
    WentOut,
)
from game.screens.base.game_ui import counted, figure
from game.screens.base.seat_names import Names

MOVE_HELP = (
    "Type the cards of a play, each as its rank and suit: 9C 9H, or 9C 3S with a wild three. "
    "'pass' passes. In the exchange, 'give 4C 5D' gives those cards."
)
PREFERENCES = {
    "last_role": Option(
        "Last in Presidents",
        "What the last two roles are called: Vice Ass and Ass, or Vice Beggar and Beggar.",
        ("Ass", "Beggar"),
    )
}
LAST_ROLE = re.compile(r"\bAss\b")
NUMBER_WORDS = {1: "one", **{int(rank): RANK_WORDS[rank] for rank in "23456789"}}
WINS = {"two": "with a two", "match": "with a match", "passes": "as the others passed"}


def reword(text: str, preferences: Mapping[str, Value]) -> str:
    return LAST_ROLE.sub(str(preferences["last_role"]), text)


def describe(view: PresidentsView, names: Names) -> str:
    lines = [f"Round {view.round} of {view.options.rounds}."]
    width = max(map(len, names))
    for seat, name in enumerate(names):
        size, role = view.hand_sizes[seat], view.roles[seat] if view.roles else ""
        cards = counted(size, "card") if size else "out"
        line = f"  {name:{width}}  {cards:>8}  total {figure(view.scores[seat]):>3}  {role}"
        lines.append(line.rstrip())
    if view.top and not view.over:
        play = play_name(len(view.top.cards), view.top.rank or "")
        lines.append(
            f"To beat: {play} ({' '.join(view.top.cards)}), from {names.inline(view.top.seat)}."
        )
    elif due := view.gift_due:
        gift = f"{counted(due.count, 'card')} for {names.inline(due.receiver)}"
        lines.append(f"{names[due.giver]} must choose {gift}.")
    elif not view.over:
        lines.append(f"{names[view.to_act[0]]} may lead any number of cards of one rank.")
    if view.hand:
        ranks = (" ".join(cards) for _, cards in groupby(view.hand, key=lambda card: card[0]))
        lines.append(f"Your hand: {'  '.join(ranks)}")
    return "\n".join(lines)


def narrate(event: Event, names: Names) -> str | None:
    match event:
        case Dealt(number, _, _, _):
            return f"Round {number} was dealt."
        case Gave(gift):
            cards = _each(gift.cards) if gift.cards else counted(gift.count, "card")
            return f"{gift_heading(gift, names)} {cards}."
        case Played(seat, cards, _):
            return f"{names[seat]} played {move_name(' '.join(cards))}."
        case Passed(seat):
            return f"{names[seat]} passed."
        case WentOut(seat, place, role):
            return f"{names[seat]} went out {ordinal(place)}, as {role}."
        case TrickWon(seat, by):
            return f"{names[seat]} won the trick {WINS[by]}."
        case RoundScored(result, _):
            return _scored(result, names)
    return None


def gift_heading(gift: Gift, names: Names) -> str:
    verb = "gave" if gift.chosen else "had to give"
    return f"{names[gift.giver]} {verb} {names.inline(gift.receiver)}"


def rank_played(cards: Sequence[str]) -> str:
    """Returns what cards that go together count as."""
    return next((card[0] for card in cards if card[0] != "3"), "A")


def play_name(count: int, rank: str) -> str:
    """Returns the name of a play, such as "an eight" or "two nines"."""
    if count == 1:
        return f"{'an' if rank in '8A' else 'a'} {RANK_WORDS[rank]}"
    return f"{NUMBER_WORDS.get(count, count)} {plural(rank)}"


def move_name(move: str) -> str:
    if move == "pass":
        return move
    cards = move.split()
    if cards[0] == "give":
        return f"give {_each(cards[1:])}"
    wilds = sum(card[0] == "3" for card in cards)
    return play_name(len(cards), rank_played(cards)) + f" ({wilds} wild)" * bool(wilds)


def ordinal(place: int) -> str:
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")


def ending(view: PresidentsView) -> str:
    return f"The highest total after {counted(view.round, 'round')} wins."


def _each(cards: Sequence[str]) -> str:
    """Names cards by rank alone, such as "a ten and a jack" or "two tens"."""
    ranks = Counter(card[0] for card in cards)
    return " and ".join(play_name(count, rank) for rank, count in ranks.items())


def _scored(result: Result, names: Names) -> str:
    places = (
        f"{names.inline(seat)} ({result.roles[seat]}, {result.points[seat]:+})"
        for seat in result.order
    )
    return f"Round {result.round} ended: {', '.join(places)}."
